package git

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Commit returns the id of the commit that a revision names in the repository around folder. A date
// that names none, such as 2026-03-01 or 2026-03-01T12:00:00Z, stands for HEAD's line as it was then.
func Commit(ctx context.Context, folder, revision string) (string, error) {
	if strings.HasPrefix(revision, "-") {
		return "", fmt.Errorf("cannot find the revision %q: none starts with -", revision)
	}
	out, err := run(ctx, folder, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err == nil {
		return strings.TrimSpace(out), nil
	}
	repo, inRepository := Enclosing(folder)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case !inRepository:
		return "", fmt.Errorf("%s is not in a git repository, so it has no history", folder)
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("history needs the git program, which is not on PATH")
	}
	if _, headErr := run(ctx, folder, "rev-parse", "--quiet", "--verify", "HEAD"); headErr != nil {
		if exit, ok := errors.AsType[*exec.ExitError](headErr); ok && exit.ExitCode() == 1 {
			return "", errors.New("the git repository has no commit yet")
		}
	}
	if date, ok := parseDate(revision); ok {
		out, err = run(ctx, folder, "rev-list", "--max-count=1", "--first-parent", "--min-age="+strconv.FormatInt(max(date.Unix(), 0), 10), "HEAD", "--")
		if out != "" {
			return strings.TrimSpace(out), nil
		} else if err == nil {
			err = errors.New("no commit is that old")
		}
	}
	if repo.Boundary() != "" {
		return "", fmt.Errorf("cannot find the revision %q in this shallow clone; git fetch --unshallow brings the rest", revision)
	}
	return "", fmt.Errorf("cannot find the revision %q: %w", revision, err)
}

// parseDate takes a day without a time for its start, in UTC.
func parseDate(text string) (time.Time, bool) {
	for _, layout := range []string{time.DateOnly, time.RFC3339} {
		if date, err := time.Parse(layout, text); err == nil {
			return date, true
		}
	}
	return time.Time{}, false
}

// Boundary lists the commits whose parents a shallow clone lacks. For any other repository it is "".
func (r Repository) Boundary() string { return readSmall(filepath.Join(r.CommonDir, "shallow")) }

// Mailmap returns the text of the file that joins the names of one author.
func (r Repository) Mailmap() string { return readSmall(filepath.Join(r.Top, ".mailmap")) }
