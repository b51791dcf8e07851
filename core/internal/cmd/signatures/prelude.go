package main

import (
	"os"
	"path/filepath"
)

// prelude loads a library that is declaration files of our own, in a language's folder.
func prelude(folder string, names ...string) func(string) (*library, error) {
	return func(string) (*library, error) {
		files := map[string]string{}
		for _, name := range names {
			text, err := os.ReadFile(filepath.Join("lang", folder, name))
			if err != nil {
				return nil, err
			}
			files[name] = string(text)
		}
		return &library{files: files}, nil
	}
}
