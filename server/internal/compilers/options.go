package compilers

import (
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/compiler"
	"github.com/trace/trace/server/config"
)

func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }

func options(s *config.Settings, root string) compiler.Options {
	o := compiler.Options{CacheDir: core.CacheFolder(s.DataDir, root), Trusted: s.Trusted, Env: s.Environ}
	if s.LSP.Enabled {
		o.LSP = &compiler.LSPOptions{
			Servers: map[string]compiler.Program{}, OnlyServers: !s.LSP.AutoDetect,
			Concurrent: s.LSP.Concurrent, InFlight: s.LSP.BatchSize, Timeout: milliseconds(s.LSP.TimeoutMS),
		}
		for language, server := range s.LSP.Servers {
			program := compiler.Program{Command: server.Command, Args: server.Args, Timeout: milliseconds(server.TimeoutMS)}
			if len(server.Initialization) > 0 {
				program.Initialization = server.Initialization
			}
			o.LSP.Servers[language] = program
		}
	}
	if s.SCIP.Enabled {
		o.SCIP = &compiler.SCIPOptions{Path: s.SCIP.IndexPath, Indexers: map[string]compiler.Program{}, Timeout: milliseconds(s.SCIP.TimeoutMS)}
		if o.SCIP.Path == "" && s.SCIP.AutoDetect {
			o.SCIP.Path, o.SCIP.Optional = "index.scip", true
		}
		for name, indexer := range s.SCIP.Indexers {
			o.SCIP.Indexers[name] = compiler.Program{Command: indexer.Command, Args: indexer.Args, Timeout: milliseconds(indexer.TimeoutMS)}
		}
	}
	return o
}
