package setup

import "github.com/trace/trace/server/internal/document"

// editJSON returns a text as edit leaves it.
func editJSON(path, text string, edit func(d document.JSON) error) (string, error) {
	d, err := document.ParseJSON(path, text)
	if err == nil {
		err = edit(d)
	}
	if err != nil {
		return "", err
	}
	return string(d.Bytes()), nil
}

// undoJSON is editJSON for an edit that also looks at the file as we first found it.
func undoJSON(path, text, original string, edit func(d, was document.JSON) error) (string, error) {
	was, err := document.ParseJSON(path, original)
	if err != nil {
		return "", err
	}
	return editJSON(path, text, func(d document.JSON) error { return edit(d, was) })
}

// prune deletes a value, and then the containers that it leaves empty, unless the original had them.
func prune(d, original document.Document, path ...string) error {
	err := d.Delete(path...)
	above := path[:len(path)-1]
	if err != nil || len(above) == 0 || !isEmpty(d.Value(above...)) {
		return err
	}
	siblings, _ := original.Value(above[:len(above)-1]...).(map[string]any)
	if _, had := siblings[above[len(above)-1]]; had { // In YAML it may have held only comments.
		return nil
	}
	return prune(d, original, above...)
}

func isEmpty(value any) bool {
	return value == nil || document.Equal(value, []any{}) || document.Equal(value, struct{}{})
}
