// Package terms turns source text into the terms that search ranks by.
package terms

import "github.com/trace/trace/core/internal/facts"

// An Extractor keeps its buffers from file to file. It serves one goroutine.
type Extractor struct{}

// Extract returns the terms of a file whose declarations and names are complete.
func (x *Extractor) Extract(source []byte, file *facts.File) []facts.Term { return nil }
