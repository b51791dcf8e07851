// Package change edits files that belong to the user: it shows a diff, keeps a backup, and never overwrites another's edit.
package change

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/aymanbagabas/go-udiff"

	"github.com/trace/trace/server/internal/jsonc"
)

// A File is the content of a file as it was read, and as it is to be.
type File struct {
	Path string
	// Before and After are nil for a file that does not exist.
	Before, After []byte
}

// Open reads a file, which need not exist.
func Open(path string) (*File, error) {
	raw, err := Read(path)
	return &File{path, raw, raw}, err
}

// Read returns nil for a file that does not exist.
func Read(path string) ([]byte, error) {
	raw, err := jsonc.ReadBytes(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return raw, err
}

// Text decodes the content of a file by its byte order mark.
func Text(raw []byte) string {
	text, _ := jsonc.EncodingOf(raw).NewDecoder().Bytes(raw) // These decoders do not fail.
	return string(text)
}

// Digest identifies content.
func Digest(raw []byte) string { return fmt.Sprintf("%x", sha256.Sum256(raw)) }

// Edit changes the text that is to be, in the file's own encoding.
func (f *File) Edit(edit func(text string) (string, error)) error {
	old := Text(f.After)
	text, err := edit(old)
	if err != nil || text == old {
		return err
	}
	encoder := jsonc.EncodingOf(f.After).NewEncoder()
	if same, _ := encoder.String(old); same != string(f.After) {
		return fmt.Errorf("%s holds bytes that are not text in its encoding", f.Path)
	}
	text, err = encoder.String(text)
	f.After = append([]byte{}, text...)
	return err
}

// Changed reports whether there is anything to write.
func (f *File) Changed() bool { return !same(f.Before, f.After) }

func same(a, b []byte) bool { return bytes.Equal(a, b) && (a == nil) == (b == nil) }

// Diff has little context, since the lines around ours may hold other programs' secrets.
func (f *File) Diff() string {
	before := Text(f.Before)
	diff, _ := udiff.ToUnified(f.Path, f.Path, before, udiff.Lines(before, Text(f.After)), 1) // The edits are of this text.
	return diff
}

// Write copies what was there, if anything, to the file backup, and then replaces or removes the file.
func (f *File) Write(backup string) error {
	if f.Before != nil {
		if err := jsonc.WriteFile(backup, f.Before); err != nil {
			return fmt.Errorf("%s cannot be backed up: %w", f.Path, err)
		}
	}
	switch now, err := Read(f.Path); {
	case err != nil:
		return err
	case !same(now, f.Before):
		return fmt.Errorf("%s has changed since it was read; run the command again", f.Path)
	case f.After == nil:
		return os.Remove(f.Path)
	}
	return jsonc.WriteFile(f.Path, f.After)
}
