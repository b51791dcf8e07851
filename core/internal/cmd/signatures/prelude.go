package main

import (
	"os"
	"path/filepath"
)

// prelude loads a library that is one declaration file of our own, in a language's folder.
func prelude(folder, name string) func(string) (*library, error) {
	return func(string) (*library, error) {
		text, err := os.ReadFile(filepath.Join("lang", folder, name))
		return &library{files: map[string]string{name: string(text)}}, err
	}
}
