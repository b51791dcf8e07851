package command

import (
	"os"
	"path/filepath"
	"strings"
)

// absolute returns a path from where the user stands as one that means the same to a tool.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil && path != "" {
		return full
	}
	return path
}

// ifPresent is absolute for a word that may be a path, and leaves any other.
func ifPresent(word string) string {
	if _, err := os.Stat(word); err != nil {
		return word
	}
	return absolute(word)
}

// fromHere makes a word absolute that names a path from the working directory, with or without a line or a
// symbol after it. Tools start relative paths at the project's root. A word without a dot or a slash is a name.
func fromHere(word string) string {
	path, _, _ := strings.Cut(word, ":")
	if _, err := os.Stat(path); err != nil || filepath.IsAbs(word) || !strings.ContainsAny(path, `./\`) {
		return word
	}
	return absolute(path) + word[len(path):]
}
