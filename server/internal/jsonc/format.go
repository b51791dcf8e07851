package jsonc

import "fmt"

// A Format is the version of one of our own files, which has it under "version". A file without one is of the first.
type Format int

// Read is [Read] for a file that must be of this format or an earlier one.
func (v Format) Read(path string) (*File, error) {
	file, err := Read(path)
	if err != nil {
		return nil, err
	}
	return file, v.check(file)
}

// Update is [Update] for such a file. Any other is left as it is.
func (v Format) Update(path string, change func(*File) error) error {
	return Update(path, func(file *File) error {
		if err := v.check(file); err != nil {
			return err
		}
		if err := change(file); err != nil || !file.Changed() {
			return err
		}
		return file.Set(v, "version")
	})
}

func (v Format) check(file *File) error {
	found := Format(1)
	if err := file.Get("version").Decode(&found); err != nil || found < 1 || found > v {
		return fmt.Errorf("%s is not in format %d: it needs a newer trace, and was left as it is", file.Path, v)
	}
	return nil
}
