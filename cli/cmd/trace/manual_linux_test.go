package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

var (
	commandStart = regexp.MustCompile(`^([A-Z_]+=\S+ )*((bin/)?trace|make|go (test|run)) `)
	choices      = regexp.MustCompile(`\S+\|\S+`)
)

// examples returns the page's blocks of shell, and the commands in its sentences, tables and synopses.
func (p page) examples() (scripts, usages []string) {
	spans := captures(codeSpan.String(), p.prose)
	for _, b := range p.blocks {
		switch prompted := captures(`(?m)^\$ (.*)`, b.text); {
		case prompted != nil:
			scripts = append(scripts, strings.Join(prompted, "\n"))
		case strings.Contains(b.text, " [-"):
			spans = append(spans, strings.Split(b.text, "\n")...)
		case slices.Contains([]string{"sh", "bash", "shell", "console"}, b.language) || b.language == "" && commandStart.MatchString(b.text):
			scripts = append(scripts, b.text)
		}
	}
	for _, span := range spans {
		if span = strings.NewReplacer("\n", " ", `\|`, "|").Replace(span); commandStart.MatchString(span) {
			usages = append(usages, spellOut(span)...)
		}
	}
	return scripts, usages
}

// spellOut gives every option in brackets, and one command for each of a|b.
func spellOut(usage string) (commands []string) {
	if strings.ContainsAny(usage, `'"`) {
		return []string{usage}
	}
	usage = strings.NewReplacer("[", "", "]", "", "/...", "/...", "...", "").Replace(usage)
	list := choices.FindString(usage)
	for choice := range strings.SplitSeq(list, "|") {
		commands = append(commands, strings.Replace(usage, list, choice, 1))
	}
	return commands
}

// A reader types the commands of one page into a shell, in the project of testdata/manual.txtar.
type reader struct {
	*machine
	dir string
	// address is that of the last server that the reader started.
	address string
	// collector is the URL of one that takes any spans.
	collector string
	stops     []func()
}

// The commands for make and go build and test this project, so of those it only checks that all they name exists.
func TestCommandsOfTheManualRun(t *testing.T) {
	t.Parallel()
	fixture, err := txtar.ParseFile("../../../testdata/manual.txtar")
	if err != nil {
		t.Fatal(err)
	}
	pages := manual(t)
	var shown []string
	for _, p := range pages {
		scripts, usages := p.examples()
		shown = slices.Concat(shown, usages, strings.Split(strings.Join(scripts, "\n"), "\n"))
	}
	if len(shown) < 100 {
		t.Fatalf("found only %d commands", len(shown))
	}
	seen := map[string]bool{}
	for _, p := range pages {
		scripts, usages := p.examples()
		for _, span := range usages {
			// The start of a longer command is only its name.
			if !seen[span] && !slices.ContainsFunc(shown, func(longer string) bool { return strings.HasPrefix(longer, span+" ") }) {
				scripts = append(scripts, span)
			}
			seen[span] = true
		}
		if scripts != nil {
			t.Run(path.Base(p.name), func(t *testing.T) {
				t.Parallel()
				newReader(t, fixture).follow(scripts)
			})
		}
	}
}

func newReader(t *testing.T, fixture *txtar.Archive) *reader {
	r := &reader{machine: newMachine(t, `"runtime": {"otlp": {"port": 0}}`)}
	r.dir = filepath.Join(r.home, "code", "shop")
	for _, file := range fixture.Files {
		r.write(r.home, file.Name, string(file.Data))
	}
	r.commit(r.dir)
	r.certify(r.home)
	r.check(saveModel(filepath.Join(r.home, "model"), []string{"password,hashed"}))
	chat := newChatMock([]string{`{"action": "answer", "input": "In pay.py:1."}`}, filepath.Join(r.home, "heard"))
	t.Cleanup(chat.Close)
	r.write(r.home, "chat.json", chatSettings(chat.URL))
	collector := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	t.Cleanup(collector.Close)
	r.collector = collector.URL
	r.env = append(r.env, "OTEL_EXPORTER_OTLP_ENDPOINT="+r.collector, "TRACE_MCP_DAEMON_PORT=0", "HF_HUB_OFFLINE=1", "BROWSER=true", "SSL_CERT_FILE=cert.pem", "GITHUB_STEP_SUMMARY=summary.md")
	return r
}

const howToAdd = `Every command of the manual is run. If this one is right, then in testdata/manual.txtar give its placeholders
a value under "blanks", add what must come before it under "preparations", or add the file that it needs.
If it is only named as one that trace lacks, list it under "foreign". A program other than trace must be let in by reader.exec in manual_linux_test.go.`

// follow runs each script with the first settings, after the preparations that apply to it, and with the blanks filled in.
func (r *reader) follow(scripts []string) {
	const settingsFile = ".trace/.config.json"
	settings, foreign := r.read(r.home, settingsFile), strings.Split(r.read(r.home, "foreign"), "\n")
	for _, shown := range scripts {
		if slices.Contains(foreign, shown) {
			continue
		}
		r.write(r.home, settingsFile, settings)
		script, prepared := shown, ""
		for line := range strings.Lines(r.read(r.home, "preparations")) {
			if pattern, commands, _ := strings.Cut(line, "\t"); regexp.MustCompile(pattern).MatchString(shown) {
				prepared += commands
			}
		}
		for line := range strings.Lines(r.read(r.home, "blanks")) {
			pattern, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			script = regexp.MustCompile(pattern).ReplaceAllLiteralString(script, value)
		}
		r.Log(script)
		if out, err := r.shell(prepared + script); err != nil {
			r.Errorf("the manual shows\n%s\nwhich failed: %v\n%s\n%s", shown, err, out, howToAdd)
		}
		for _, stop := range r.stops {
			stop()
		}
		r.address, r.stops = "", nil
	}
}

func (r *reader) shell(script string) (string, error) {
	file, err := syntax.NewParser().Parse(strings.NewReader("set -eo pipefail\n"+script), "")
	if err != nil {
		return "", err
	}
	for _, statement := range file.Stmts {
		statement.Background = false // A server is left running anyway.
	}
	out, err := os.CreateTemp(r.home, "output")
	r.check(err)
	defer out.Close()
	shell, err := interp.New(interp.Dir(r.dir), interp.Env(expand.ListEnviron(r.env...)), interp.StdIO(nil, out, out),
		interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc { return r.exec }))
	r.check(err)
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	err = shell.Run(ctx, file)
	return r.read(out.Name()), err
}

var (
	serves    = regexp.MustCompile(`^trace (serve-http|ui|traces intake|daemon run)\b`)
	listening = regexp.MustCompile(`127\.0\.0\.1:\d+|daemon has started`)
)

// answers holds what is typed when a command asks.
var answers = map[string]string{"init": "\ny\n", "uninstall": "y\n"}

func (r *reader) exec(ctx context.Context, words []string) error {
	shell := interp.HandlerCtx(ctx)
	var env []string
	for name, variable := range shell.Env.Each {
		if variable.Exported {
			env = append(env, name+"="+variable.String())
		}
	}
	switch words[0] {
	case "make":
		return r.checkMake(words[1:])
	case "go":
		return r.checkGo(words[1:], env)
	case "curl":
		if _, err := exec.LookPath("curl"); err != nil {
			r.Log("curl is not installed")
			return nil
		}
		words = append(words, "--fail")
	case "trace", "git", "cp", "grep":
	default:
		return fmt.Errorf("the test does not know the program %s", words[0])
	}
	for i := range words {
		words[i] = strings.Replace(words[i], "://server", "://"+r.address, 1)
	}
	for _, word := range slices.Concat(words, env) {
		isOurs := strings.HasSuffix(word, r.collector) || r.address != "" && strings.Contains(word, r.address)
		if (strings.Contains(word, "://") || strings.HasPrefix(word, "git@")) && !isOurs {
			return fmt.Errorf("%s is not a server of this test", word)
		}
	}
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Env = shell.Dir, env
	if serves.MatchString(strings.Join(words, " ")) {
		return r.serve(cmd)
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = shell.Stdin, shell.Stdout, shell.Stderr
	if typed, asks := answers[words[min(1, len(words)-1)]]; asks {
		cmd.Stdin = strings.NewReader(typed)
	}
	if slices.Contains(words, "serve") || slices.Contains(words, "mcp") {
		cmd.Stdin, cmd.Stdout = strings.NewReader(`{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-06-18"}}`+"\n"), nil
		if out, err := cmd.Output(); err != nil || !strings.Contains(string(out), "serverInfo") {
			return fmt.Errorf("%v gave no handshake: %s", words, out)
		}
		return nil
	}
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%v: %w", words, err)
	}
	return nil
}

// serve returns once the server has said that it listens.
func (r *reader) serve(cmd *exec.Cmd) error {
	out, err := cmd.StderrPipe()
	r.check(err)
	cmd.Stdout = cmd.Stderr
	r.check(cmd.Start())
	r.stops = append(r.stops, func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	said := ""
	for lines := bufio.NewScanner(out); lines.Scan(); said += lines.Text() {
		if r.address = listening.FindString(lines.Text()); r.address != "" {
			go func() { _, _ = io.Copy(io.Discard, out) }()
			return nil
		}
	}
	return fmt.Errorf("%v ended: %s", cmd.Args, said)
}

// checkMake fails unless the targets, the variables and the choices of the benchmark exist.
func (r *reader) checkMake(args []string) error {
	folder := "."
	if args[0] == "-C" {
		folder, args = args[1], args[2:]
	}
	makefile, bench := source(r.T, path.Join(folder, "Makefile")), source(r.T, goFiles(r.T, "scripts/bench")...)
	for _, arg := range args {
		name, value, isVariable := strings.Cut(arg, "=")
		if isVariable && !strings.Contains(makefile, "$("+name) || !isVariable && !strings.Contains(makefile, "\n"+name+":") {
			return fmt.Errorf("the Makefile has no %s", name)
		}
		for _, choice := range captures(`([a-z][\w-]*)`, value) {
			if name == "BENCH" && choice != "help" && !strings.Contains(bench, `"`+choice+`"`) {
				return fmt.Errorf("the benchmark has no %s", choice)
			}
		}
	}
	return nil
}

// checkGo fails unless the packages exist, with the tests, benchmarks, flags and variables that are named.
func (r *reader) checkGo(args, env []string) error {
	code := ""
	for _, arg := range args {
		if strings.HasPrefix(arg, "./") {
			files := goFiles(r.T, arg)
			if files == nil {
				return fmt.Errorf("there is no package %s", arg)
			}
			for _, file := range files {
				if text := source(r.T, file); slices.Contains(args, "real") || !strings.HasPrefix(text, "//go:build real") {
					code += text
				}
			}
		}
	}
	for _, variable := range env {
		if name, _, _ := strings.Cut(variable, "="); name != "PWD" && !slices.Contains(r.env, variable) && !strings.Contains(code, `"`+name+`"`) {
			return fmt.Errorf("nothing there reads %s", name)
		}
	}
	for i, arg := range args {
		switch kind := map[string]string{"-run": "Test", "-bench": "Benchmark", "-fuzz": "Fuzz"}[arg]; {
		case kind != "" && args[i+1] != "^$" && args[i+1] != "-":
			tops, _, _ := strings.Cut(args[i+1], "/")
			for pattern := range strings.SplitSeq(tops, "|") {
				if !slices.ContainsFunc(captures(`(?m)^func (`+kind+`\w*)`, code), regexp.MustCompile(pattern).MatchString) {
					return fmt.Errorf("%s %s matches nothing", arg, pattern)
				}
			}
		case kind == "" && strings.HasPrefix(arg, "-") && !strings.Contains(" - -v -tags -timeout -benchtime -benchmem -fuzztime -count ", " "+arg+" "):
			if !regexp.MustCompile(`flag\.\w+\((&\w+, )?"` + arg[1:] + `"`).MatchString(code) {
				return fmt.Errorf("there is no flag %s", arg)
			}
		}
	}
	return nil
}
