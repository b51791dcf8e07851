package taint

import "github.com/trace/trace/core/graph"

func (a *analysis) findHandlers(*graph.Snapshot) error { return nil }
