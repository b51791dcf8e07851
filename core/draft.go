package core

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
)

// Draft returns the graph that base would become if some files had other texts, and writes nothing.
// A nil text stands for a file that is gone. Manifests are taken to say what they said before.
func (x *Index) Draft(ctx context.Context, base *graph.Snapshot, texts map[string][]byte) (*graph.Snapshot, error) {
	checkout, change := base.Checkout(), link.Change{Workers: x.options.Workers}
	checkout.Paths = slices.DeleteFunc(slices.Clone(checkout.Paths), func(path string) bool { _, ok := texts[path]; return ok })
	w := x.reader.shop.hire()
	defer x.reader.shop.release(w, len(texts))
	for _, path := range slices.Sorted(maps.Keys(texts)) {
		if texts[path] == nil {
			change.Remove = append(change.Remove, path)
			continue
		}
		checkout.Paths = append(checkout.Paths, path)
		if d := x.reader.dialectOf(path); d != nil {
			w.buffer = append(w.buffer[:0], texts[path]...)
			f, err := w.extract(ctx, d, w.buffer)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			change.Put = append(change.Put, d.source(path, f))
		}
	}
	slices.Sort(checkout.Paths)
	checkout.ReadInto = func(path string, buffer []byte) ([]byte, error) {
		text, isDrafted := texts[path]
		if !isDrafted {
			return base.Checkout().ReadInto(path, buffer)
		} else if text == nil {
			return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
		}
		return slices.Clone(text), nil
	}
	program, err := base.Program().Update(ctx, change)
	if err != nil {
		return nil, err
	}
	return graph.New(base, program, checkout), nil
}
