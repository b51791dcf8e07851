// Package compiler asks the compilers that are installed what the resolver could not work out.
//
// A [Pass] learns targets for the open sites of a snapshot from language servers and SCIP indexes, and
// [Pass.Apply] returns a snapshot that has them as edges. What is learned is kept by the content of the
// files at both ends, so it holds until one of those changes. [Pass.Check] runs type checkers.
package compiler

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/spawn"
)

// Options configure a Pass. With the zero value it does nothing.
type Options struct {
	// CacheDir keeps what was learned of this project, and can be deleted at any time. If it is empty, nothing is kept on disk.
	CacheDir string
	// Trusted allows programs to be run in the project. Language servers and checkers run its code.
	Trusted bool
	// Env is the whole environment of those programs, and its PATH finds them.
	Env []string
	// LSP and SCIP each turn that source on.
	LSP  *LSPOptions
	SCIP *SCIPOptions
}

// LSPOptions say which language servers are asked. A zero number has its default.
type LSPOptions struct {
	// Servers replace or add to the usual ones, by language: "go", "python", "typescript", "rust", "csharp" or any other dialect.
	Servers map[string]Program
	// OnlyServers leaves out the usual ones that Servers does not name.
	OnlyServers bool
	// Concurrent bounds the servers that run at once, and InFlight the questions that each has yet to answer.
	Concurrent, InFlight int
	// Timeout bounds one [Pass.Ask].
	Timeout time.Duration
}

// SCIPOptions say which indexes are read.
type SCIPOptions struct {
	// Path is that of an index, absolute or from the root. It may be empty.
	Path string
	// Optional says that a Path that does not exist is nothing to warn of.
	Optional bool
	// Indexers make more, in [Pass.RunIndexers]. Each is given the path to write to in place of "{output}", or else after "--output".
	Indexers map[string]Program
	// Timeout bounds an indexer that has none of its own.
	Timeout time.Duration
}

// A Program is a language server or an indexer.
type Program struct {
	Command string
	Args    []string
	// Timeout is how long a server may be silent, or an indexer may run.
	Timeout time.Duration
	// Initialization is a server's initializationOptions.
	Initialization any
}

// ErrUntrusted says that a program would have to be run, and [Options.Trusted] is not set.
var ErrUntrusted = errors.New("the project is not trusted")

// A Pass holds what compilers have told of one project. It is safe for concurrent use.
type Pass struct {
	options Options
	site    spawn.Site
	// The ledger of a source that is off is nil.
	lsp, scip *ledger
	overlay   overlay

	asking, importing sync.Mutex
}

// New returns the pass of the project whose absolute, real path is root. It starts and reads nothing.
func New(root string, opts Options) *Pass {
	p := &Pass{options: opts, site: spawn.Site{Dir: root, Env: opts.Env}}
	if opts.LSP != nil {
		p.lsp = &ledger{tier: link.ByLSP, path: p.kept("lsp.json")}
	}
	if opts.SCIP != nil {
		p.scip = &ledger{tier: link.BySCIP, path: p.kept("scip.json")}
	}
	return p
}

// orDefault returns a number of the options, or what stands for it if it is not positive.
func orDefault[T ~int | ~int64](value, otherwise T) T { return cmp.Or(max(value, 0), otherwise) }

const defaultTimeout = 2 * time.Minute
