package core

import (
	"cmp"
	"runtime"

	"github.com/trace/trace/core/lang"
)

// The limits that apply when Options leaves them zero.
const (
	DefaultMaxFileSize = 4 << 20
	DefaultMaxFiles    = 2_000_000
)

// Options configure an Index. Every zero value is a good default, and the package
// reads no configuration file or environment variable by itself.
type Options struct {
	// DataDir holds the stored indexes and the compiled grammars. If it is empty, nothing is kept on disk.
	DataDir string
	// Languages are those to parse. Other text files are listed and can be read, but have no symbols.
	Languages []*lang.Language

	// Include, if not empty, holds the globs of the only files to select, and Exclude
	// those of files to leave out. They are relative to the root and may use ** and {a,b}.
	Include, Exclude []string
	// IgnoreDirectories adds folder names to the skip list.
	IgnoreDirectories []string
	// IgnorePatterns are read as lines that come before those of the root's .traceignore.
	IgnorePatterns []string
	// NoGitignore selects the files that git ignores, too.
	NoGitignore bool
	// GlobalGitignore is the path of the file that git calls core.excludesFile, if any.
	GlobalGitignore string
	// MaxFileSize is the size in bytes above which a file is skipped.
	MaxFileSize int64
	// MaxFiles is the number of selected files above which a project is refused.
	MaxFiles int

	// Workers bounds the goroutines that parse and link. Zero means one per processor.
	Workers int
	// Platform is the preferred build variant, as "os/arch". The default is the host's.
	Platform string

	// Watch makes the operating system report changes, so that Snapshot need not look
	// at every file. It suits long-lived processes, and never changes an answer.
	Watch bool
	// Progress is called as a refresh advances, by one goroutine at a time. It must not block.
	Progress func(Progress)
}

func (o Options) withDefaults() Options {
	o.MaxFileSize = cmp.Or(max(o.MaxFileSize, 0), DefaultMaxFileSize)
	o.MaxFiles = cmp.Or(max(o.MaxFiles, 0), DefaultMaxFiles)
	o.Workers = cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0))
	o.Platform = cmp.Or(o.Platform, runtime.GOOS+"/"+runtime.GOARCH)
	return o
}
