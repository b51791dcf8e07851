package parsers

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// keptMemory is how far an instance may have grown and still be kept for the next
// file. Ordinary code of up to about 400 KB stays below it.
const keptMemory = 16 << 20

// A Parser parses files in any grammar, one at a time. Only one goroutine at a
// time may use it.
type Parser struct {
	runtime   *Runtime
	instances map[*Grammar]*instance
	tree      *Tree // the last one returned
}

// NewParser returns a Parser. It takes memory for a grammar on first use, outside
// Go's heap, and holds it until the Parser or the Runtime is closed.
func (r *Runtime) NewParser() *Parser {
	return &Parser{runtime: r, instances: map[*Grammar]*instance{}}
}

// Parse returns the tree of src, which is UTF-8 with or without a byte order mark.
// Syntax errors and invalid bytes give a tree too; see [Tree.HasErrors]. The tree
// refers to src, and is valid until the next Parse or Close.
//
// An error, whether [ErrTimeout], [ErrMemory], that of ctx or a crash of the
// grammar's code, costs this file only.
func (p *Parser) Parse(ctx context.Context, grammar *Grammar, src []byte) (*Tree, error) {
	p.runtime.busy.RLock()
	defer p.runtime.busy.RUnlock()
	p.invalidateTree()
	tree, err := p.parse(ctx, grammar, src)
	if err != nil {
		return nil, fmt.Errorf("parse %s: %w", grammar.name, err)
	}
	p.tree, tree.grammar = tree, grammar
	return tree, nil
}

func (p *Parser) parse(ctx context.Context, grammar *Grammar, src []byte) (*Tree, error) {
	if err := p.runtime.usable(ctx); err != nil {
		return nil, err
	}
	if len(src) > p.runtime.options.MemoryLimit {
		return nil, ErrMemory
	}
	instance, err := p.instance(grammar)
	if err != nil {
		return nil, err
	}
	tree, err := instance.parse(ctx, src, p.runtime.options.Timeout)
	if err != nil {
		// The module stopped at an arbitrary point, so its memory means nothing now.
		return nil, errors.Join(err, p.discard(grammar))
	}
	if instance.memory.growth() > keptMemory {
		// A WASM memory cannot shrink, and a new instance is cheap beside such a file.
		tree.records = slices.Clone(tree.records)
		return tree, p.discard(grammar)
	}
	return tree, nil
}

// Close frees the Parser's memory, and so makes its last Tree invalid.
func (p *Parser) Close() error {
	p.runtime.busy.RLock()
	defer p.runtime.busy.RUnlock()
	return p.release()
}

func (p *Parser) instance(grammar *Grammar) (*instance, error) {
	if instance := p.instances[grammar]; instance != nil {
		return instance, nil
	}
	module, err := p.runtime.module(grammar)
	if err != nil {
		return nil, err
	}
	instance, err := newInstance(module, p.runtime.options.MemoryLimit)
	if err != nil {
		return nil, err
	}
	p.instances[grammar] = instance
	p.runtime.mutex.Lock()
	defer p.runtime.mutex.Unlock()
	p.runtime.parsers[p] = struct{}{}
	return instance, nil
}

func (p *Parser) discard(grammar *Grammar) error {
	defer delete(p.instances, grammar)
	return p.instances[grammar].close()
}

func (p *Parser) release() error {
	p.invalidateTree()
	var errs []error
	for grammar := range p.instances {
		errs = append(errs, p.discard(grammar))
	}
	p.runtime.mutex.Lock()
	defer p.runtime.mutex.Unlock()
	delete(p.runtime.parsers, p)
	return errors.Join(errs...)
}

// invalidateTree makes a late use of the last tree an ordinary panic, rather than
// a read of another file's nodes or of memory that is no longer mapped.
func (p *Parser) invalidateTree() {
	if p.tree != nil {
		p.tree.records = nil
		p.tree = nil
	}
}
