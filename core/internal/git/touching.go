package git

import (
	"context"
	"strconv"
	"strings"
	"time"
)

// A Revision is one commit of a file's history.
type Revision struct {
	ID, Subject string
	Time        time.Time
}

// Touching returns up to limit of the first parents of HEAD that changed any of the paths, the latest first.
func Touching(ctx context.Context, folder string, limit int, paths ...string) (revisions []Revision, err error) {
	args := []string{"log", "--first-parent", "--no-show-signature", "--no-follow", "-z", "--format=%H %ct %s", "-n", strconv.Itoa(limit), "--"}
	for _, path := range paths {
		args = append(args, ":(literal)"+path)
	}
	out, err := run(ctx, folder, args...)
	for _, record := range records(out) {
		if fields := strings.SplitN(record, " ", 3); len(fields) == 3 {
			seconds, _ := strconv.ParseInt(fields[1], 10, 64)
			revisions = append(revisions, Revision{fields[0], fields[2], time.Unix(seconds, 0).UTC()})
		}
	}
	return revisions, explain(ctx, folder, err)
}
