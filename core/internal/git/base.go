package git

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// MergeBase returns the last commit that a revision shares with base. An empty base stands for the default branch.
func MergeBase(ctx context.Context, folder, base, revision string) (string, error) {
	tip, err := Commit(ctx, folder, revision)
	if err != nil {
		return "", err
	}
	other, err := baseCommit(ctx, folder, base)
	if err != nil {
		return "", err
	}
	out, err := run(ctx, folder, "merge-base", other, tip)
	if err != nil {
		return "", fmt.Errorf("%s shares no commit with its base, or the clone is shallow: %w", revision, err)
	}
	return strings.TrimSpace(out), nil
}

func baseCommit(ctx context.Context, folder, base string) (string, error) {
	if base != "" {
		return Commit(ctx, folder, base)
	}
	for _, usual := range []string{"refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master"} {
		if commit, err := Commit(ctx, folder, usual); err == nil {
			return commit, nil
		}
	}
	return "", errors.New("there is no origin/HEAD, main or master to compare with; name the base")
}
