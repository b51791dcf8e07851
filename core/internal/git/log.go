package git

import (
	"context"
	"strconv"
	"strings"
)

// An Entry is one commit of a log.
type Entry struct {
	ID, Parent, Author, Subject string
	// Time is when it was committed, in Unix seconds.
	Time    int64
	Changes []Change
}

// A Change is what a commit did to one file.
type Change struct {
	// Path is the file's name after the commit, and From the one before, if that was another.
	Path, From string
	// Before and After are the ids of its contents. One is empty if the file was added or deleted.
	Before, After string
	// Added and Deleted count lines.
	Added, Deleted int32
}

// Log lists up to limit of the commits that lead to head, merges aside, children first. It leaves Changes empty.
func Log(ctx context.Context, folder, head string, limit int) (entries []Entry, err error) {
	out, err := run(ctx, folder, "rev-list", "--no-merges", "--date-order", "--encoding=UTF-8", "--max-count="+strconv.Itoa(limit),
		"--format=%H%x00%P%x00%ct%x00%aN%x00%s", head, "--")
	for line := range strings.Lines(out) {
		if fields := strings.SplitN(strings.TrimSuffix(line, "\n"), "\x00", 5); len(fields) == 5 {
			seconds, _ := strconv.ParseInt(fields[2], 10, 64)
			entries = append(entries, Entry{ID: fields[0], Parent: fields[1], Author: fields[3], Subject: fields[4], Time: seconds})
		}
	}
	return entries, err
}

// Diff fills in the Changes of the entries, for the files in folder and by their paths from there.
func Diff(ctx context.Context, folder string, entries []*Entry) error {
	var ids strings.Builder
	byID := make(map[string]*Entry, len(entries))
	for _, e := range entries {
		ids.WriteString(e.ID + "\n")
		byID[e.ID] = e
	}
	cmd := command(ctx, folder, "diff-tree", "--stdin", "-r", "-z", "--root", "--relative", "--raw", "--numstat", "--no-abbrev",
		"--find-renames", "--ignore-submodules", "--no-ext-diff", "--no-textconv")
	cmd.Stdin = strings.NewReader(ids.String())
	out, err := output(cmd, "diff-tree")
	if err != nil {
		return explain(ctx, folder, err)
	}
	// After its id, a commit has a record ":mode mode id id status" and the paths for each file, and then its counts of lines.
	e, counted := new(Entry), 0
	for words := records(out); len(words) > 0; {
		word, size := words[0], 1
		if about := strings.Fields(word); strings.HasPrefix(word, ":") && len(about) == 5 && len(words) > 2 {
			c := Change{Path: words[1], Before: objectID(about[2]), After: objectID(about[3])}
			if size = 2; about[4][0] == 'R' {
				c.From, c.Path, size = words[1], words[2], 3
			}
			e.Changes = append(e.Changes, c)
		} else if counts := strings.SplitN(word, "\t", 3); len(counts) == 3 && counted < len(e.Changes) {
			added, _ := strconv.ParseInt(counts[0], 10, 32) // A binary file has "-".
			deleted, _ := strconv.ParseInt(counts[1], 10, 32)
			e.Changes[counted].Added, e.Changes[counted].Deleted, counted = int32(added), int32(deleted), counted+1
			if counts[2] == "" {
				size = 3
			}
		} else if next := byID[word]; next != nil {
			e, counted = next, 0
		}
		words = words[min(size, len(words)):]
	}
	return nil
}

func objectID(id string) string {
	if strings.Trim(id, "0") == "" {
		return ""
	}
	return id
}
