// Command signatures writes the signature table of each language's standard
// library, and its licence, into core/lang. Run it from the core module after any
// change to an extractor or a grammar. It needs Go, npm and a JDK. Arguments name the
// folders to write, if not all.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/c"
	"github.com/trace/trace/core/lang/csharp"
	"github.com/trace/trace/core/lang/dart"
	"github.com/trace/trace/core/lang/golang"
	"github.com/trace/trace/core/lang/java"
	"github.com/trace/trace/core/lang/kotlin"
	"github.com/trace/trace/core/lang/php"
	"github.com/trace/trace/core/lang/python"
	"github.com/trace/trace/core/lang/rust"
	"github.com/trace/trace/core/lang/scala"
	"github.com/trace/trace/core/lang/swift"
	"github.com/trace/trace/core/lang/typescript"
	parsers "github.com/trace/trace/parsers-wasm"
)

// A library is the declaration files of a standard library.
type library struct {
	files   map[string]string // sources and manifests, by path
	licence string
}

// A table says where a language's library comes from.
type table struct {
	folder   string // below core/lang
	language *lang.Language
	load     func(cache string) (*library, error)
}

var tables = []table{
	{"c", c.Language, prelude("c", "std.hpp")},
	{"csharp", csharp.Language, prelude("csharp", "prelude.cs")},
	{"dart", dart.Language, prelude("dart", "prelude.dart")},
	{"swift", swift.Language, prelude("swift", "prelude.swift")},
	{"golang", golang.Language, loadGo},
	{"java", java.Language, loadJava},
	{"kotlin", kotlin.Language, prelude("kotlin", "prelude.kt", "prelude_coroutines.kt", "prelude_flow.kt", "prelude_compose.kt")},
	{"scala", scala.Language, prelude("scala", "prelude.scala")},
	{"php", php.Language, prelude("php", "prelude.php")},
	{"ruby", typescript.Language, prelude("ruby", "prelude.ts")},
	{"rust", rust.Language, prelude("rust", "std.rs")},
	{"python", python.Language, loadTypeshed},
	{"typescript", typescript.Language, loadTypeScript},
}

const defaultCache = "../.cache/signatures"

func main() {
	cache := flag.String("cache", defaultCache, "the `folder` that keeps downloads")
	sources := flag.String("sources", "", "also write the declaration files into this `folder`, to be read")
	flag.Parse()
	log.SetFlags(0)
	for _, t := range tables {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), t.folder) {
			continue
		}
		if err := t.write(*cache, *sources); err != nil {
			log.Fatalf("signatures: %s: %v", t.folder, err)
		}
	}
}

func (t table) write(cache, sources string) error {
	l, err := t.load(cache)
	if err != nil {
		return err
	}
	if sources != "" {
		if err := writeFiles(filepath.Join(sources, t.folder), l.files); err != nil {
			return err
		}
	}
	outputs, err := t.build(cache, l)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %d files, %d kB\n", t.folder, len(l.files), len(outputs[archiveName])/1000)
	return writeFiles(filepath.Join("lang", t.folder), outputs)
}

const archiveName = "signatures.zip"

// build returns the files that belong in the language's folder.
func (t table) build(cache string, l *library) (map[string]string, error) {
	runtime := parsers.NewRuntime(parsers.Options{CacheDir: filepath.Join(cache, "grammars")})
	defer runtime.Close()
	archive, err := pack(context.Background(), runtime.NewParser(), t.language, l.files)
	outputs := map[string]string{archiveName: archive}
	if l.licence != "" {
		outputs["signatures.LICENSE"] = l.licence
	}
	return outputs, err
}

func writeFiles(dir string, files map[string]string) error {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
