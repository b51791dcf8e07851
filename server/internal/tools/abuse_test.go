package tools_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"log/slog"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools"
	"github.com/trace/trace/server/registry"
)

const canary = "canary_from_outside"

// outsideFiles lie beside the project, which has a symbolic link to each under the same name, and one to their folder.
var outsideFiles = map[string]string{
	"secret.py":        "def " + canary + "(): pass  # TODO " + canary + "\n",
	".env":             canary + "=1\n",
	"CLAUDE.md":        "# " + canary + "\nSee `" + canary + "()` in `" + canary + "/a.py`.\n",
	"compose.yaml":     "services: {" + canary + ": {build: .}}\n",
	"requirements.txt": canary + "==1\n",
	"openapi.yaml":     "openapi: 3.0.0\ninfo: {title: a, version: a}\npaths: {/" + canary + ": {get: {responses: {}}}}\n",
	"schema.sql":       "CREATE TABLE " + canary + " (a int);\n",
}

// projectFiles give each tool something to answer about.
var projectFiles = map[string]string{
	"pay.py":           "from flask import Flask\napp = Flask(__name__)\n\n@app.route('/pay')\ndef charge(amount):\n    return amount\n",
	"cart.py":          "from pay import charge\n\ndef buy():\n    charge(1)\n\ndef _idle():\n    return 1\n",
	"README.md":        "Call `charge()`.\n",
	"models.py":        "from django.db import models\nfrom django.dispatch import Signal\npaid = Signal()\nclass Order(models.Model):\n    total = models.IntegerField()\n    def pay(self): paid.send(self)\n",
	"web/package.json": `{"name": "web"}`,
	"web/app.tsx": `import { Injectable, Module } from "@nestjs/common"; import { create } from "zustand"; import { Route } from "react-router-dom"
		@Injectable() export class Till {}
		@Injectable() export class Shop { constructor(till: Till) {} }
		@Module({ providers: [Till, Shop] }) export class App {}
		export const useCart = create(set => ({ items: [] }))
		function Home() { return <p/> }
		export function Routes() { return <Route path="/home" element={<Home/>}/> }`,
	"Counter.php": `<?php class Counter extends \Livewire\Component { public $count = 0; }`,
	"api.proto":   `syntax = "proto3"; service Pay { rpc Charge(Sum) returns (Sum); } message Sum {}`,
}

// particularArgs are the good arguments that cannot be told from a tool's schema.
func particularArgs(root string) map[string]tool.Args {
	layer := func(name, file string) tool.Args { return tool.Args{"name": name, "path_prefixes": []any{file}} }
	return map[string]tool.Args{
		"plan_batch_change":          {"package": "flask"},
		"get_type_hierarchy":         {"name": "Order"},
		"traverse_graph":             {"start_symbol_id": "buy"},
		"get_model_context":          {"model_name": "Order"},
		"get_module_graph":           {"module_name": "App"},
		"get_di_tree":                {"service_name": "Till"},
		"get_screen_context":         {"screen_name": "/home"},
		"get_livewire_context":       {"component_name": "Counter"},
		"apply_rename":               {"new_name": "bill", "confirm_doubtful": true},
		"apply_move":                 {"symbol_id": "buy", "target_file": "shop.py"},
		"change_signature":           {"changes": []any{tool.Args{"rename_param": tool.Args{"old_name": "amount", "new_name": "total"}}}},
		"extract_function":           {"file_path": "cart.py", "start_line": 4.0, "end_line": 4.0, "function_name": "settle"},
		"remove_dead_code":           {"symbol_id": "_idle"},
		"apply_codemod":              {"replacement": "bill", "confirm_doubtful": true},
		"check_architecture":         {"layers": []any{layer("pay", "pay.py"), layer("cart", "cart.py")}},
		"get_community":              {"id": 0.0},
		"get_cross_workspace_impact": {"workspace": "web"},
		"call_project_tool":          {"project": root, "tool": "get_project_map"},
		"get_api_contract":           {"service": "shop"},
		"get_contract_drift":         {"service": "shop"},
		"get_contract_versions":      {"service": "shop"},
		"subproject_add_repo":        {"repo_path": root + "/web"},
		"subproject_remove_repo":     {"name": "web"},
		"federation_add_repo":        {"path": root},
		"batch":                      {"calls": []any{tool.Args{"tool": "get_project_map"}}},
	}
}

// outOfReach are the tools that need a model, trust, a client's settings or its connection. Only their checks are reached.
var outOfReach = strings.Fields(`get_diagnostics embed_repo consolidate_decisions ask_agent agent_clear_session
	apply_startup_recommendations rollback_startup_recommendations subscribe_resource`)

// badValues returns those to try in place of a good argument. An object or a list also gets each bad value of its parts.
func badValues(s *tool.Schema, outside string) (values []any) {
	paths := []any{
		"secret.py", "CLAUDE.md", "openapi.yaml", "linked", "linked/secret.py", "linked/new.py", "../outside", "../outside/secret.py",
		"../outside/secret.py:1", "../outside/new.html", outside, filepath.Join(outside, "secret.py"),
	}
	switch s.Type {
	case "string":
		if values = []any{"\x00\xff", tool.Args{}}; len(s.Enum) == 0 {
			return slices.Concat(values, paths, []any{"-x", `'"*[(\`, `"` + strings.Repeat("a b.", 50_000) + `"`})
		}
		for _, choice := range s.Enum {
			values = append(values, choice)
		}
		return values
	case "integer", "number":
		return []any{-1.0, 0.0, 0.5, 1e9, float64(1<<53 - 1), 1e300, "many"}
	case "array":
		values = []any{[]any{}, []any{nil, 1.0}, slices.Repeat([]any{goodValue("", s.Items)}, 5000)}
		for _, item := range badValues(s.Items, outside) {
			values = append(values, []any{item})
		}
		return values
	case "boolean":
		return []any{true, false, "perhaps"}
	}
	values = []any{tool.Args{}, tool.Args{"": []any{nil}}, "text"}
	for _, name := range s.Order {
		for _, value := range badValues(s.Properties[name], outside) {
			values = append(values, with(goodArgs(s), name, value))
		}
	}
	return values
}

func with(args tool.Args, name string, value any) tool.Args {
	args = maps.Clone(args)
	args[name] = value
	return args
}

// goodValue gets a call past its checks, so that a bad value in another argument reaches the handler.
func goodValue(name string, s *tool.Schema) any {
	switch {
	case len(s.Enum) > 0:
		return s.Enum[0]
	case s.Type == "array":
		return []any{goodValue(name, s.Items)}
	case s.Type == "object":
		return goodArgs(s)
	case s.Type == "integer" || s.Type == "number":
		return 1.0
	case s.Type == "boolean":
		return false
	case strings.Contains(name, "file") || strings.Contains(name, "path") || name == "scope":
		return "pay.py"
	case name == "since":
		return "HEAD"
	}
	return "charge"
}

func goodArgs(s *tool.Schema) tool.Args {
	args := tool.Args{}
	for name, property := range s.Properties {
		if slices.Contains(s.Required, name) || name == "symbol_id" || name == "dry_run" {
			args[name] = goodValue(name, property)
		}
	}
	return args
}

// An abuser calls tools on a project that has links to files outside it.
type abuser struct {
	*testing.T
	*tool.Session
	root, outside string
}

func newAbuser(t *testing.T) *abuser {
	top := config.RealPath(t.TempDir())
	a := &abuser{T: t, root: filepath.Join(top, "shop"), outside: filepath.Join(top, "outside")}
	write := func(path, text string) {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
			t.Fatal(path, err)
		}
	}
	for name, text := range projectFiles {
		write(filepath.Join(a.root, name), text)
	}
	_ = os.Symlink(a.outside, a.root+"/linked") // Windows may not allow it.
	for name, text := range outsideFiles {
		write(filepath.Join(a.outside, name), text)
		_ = os.Symlink(filepath.Join(a.outside, name), filepath.Join(a.root, name))
	}
	a.git("init -q", "add -A", "-c user.name=a -c user.email=a@example.com commit -qm first")
	settings := config.Defaults(nil)
	settings.DataDir, settings.Home, settings.ServedRoots = filepath.Join(top, "data"), filepath.Join(top, "home"), []string{a.root}
	if _, _, err := registry.Of(&settings).Add(a.root, false); err != nil {
		t.Fatal(err)
	}
	host := &tool.Host{Catalog: tools.Catalog()}
	t.Cleanup(func() { host.Close() })
	a.Session, _ = tool.NewSession(host, &settings, func() ([]string, error) { return []string{a.root}, nil })
	return a
}

func (a *abuser) git(commands ...string) {
	for _, words := range commands {
		git := exec.CommandContext(a.Context(), "git", strings.Fields(words)...)
		git.Dir, git.Env = a.root, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + filepath.Dir(a.root)}
		if out, err := git.CombinedOutput(); err != nil {
			a.Fatalf("%v: %s", err, out)
		}
	}
}

// try makes a call, and undoes any edit that it made.
func (a *abuser) try(name string, args tool.Args) tool.Result {
	const patience = time.Minute // for a loaded machine
	ctx, cancel := context.WithTimeout(a.Context(), patience)
	defer cancel()
	result := a.Call(ctx, name, args)
	if ctx.Err() != nil || strings.Contains(strings.ToLower(result.Text), canary) || len(result.Text) > tool.MaxTokens*tool.BytesPerToken {
		a.Errorf("%s with %.60q: %.300s", name, args, result.Text)
	}
	if args["dry_run"] == false && !result.IsError {
		a.git("reset -q --hard", "clean -qfd")
	}
	return result
}

func (a *abuser) startTrace() any {
	var started tool.Args
	_ = json.Unmarshal([]byte(a.try("trace_start", tool.Args{"agent_id": "a", "task_description": "b", "output_format": "json"}).Text), &started)
	return started["trace_id"]
}

// faults fails a test for each panic that is recovered from and logged.
type faults struct{ *testing.T }

func (f faults) Write(line []byte) (int, error) {
	if strings.Contains(string(line), " fault=") {
		f.Error(strings.ReplaceAll(string(line), `\n`, "\n"))
	}
	return len(line), nil
}

func TestNoArgumentMakesAToolPanicHangOrLeaveTheRoot(t *testing.T) {
	defer log.SetOutput(log.Writer()) // SetDefault changes that too.
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(faults{t}, nil)))
	a, text := newAbuser(t), &tool.Schema{Type: "string"}
	catalog := a.Host.Catalog
	for _, each := range catalog.Tools {
		schema := each.Handler.Schema()
		good := goodArgs(schema)
		if maps.Copy(good, particularArgs(a.root)[each.Name]); good["trace_id"] != nil {
			good["trace_id"] = a.startTrace()
		}
		if result := a.try(each.Name, good); result.IsError != slices.Contains(outOfReach, each.Name) {
			t.Errorf("%s with the good arguments %v: %.200s", each.Name, good, result.Text)
		}
		a.try(each.Name, nil)
		a.try(each.Name, with(with(good, "output_format", "json"), "token_budget", 1.0))
		for _, name := range slices.Concat(schema.Order, schema.Unlisted()) {
			for _, value := range badValues(schema.Field(name), a.outside) {
				a.try(each.Name, with(good, name, value))
			}
		}
	}
	for _, alias := range catalog.Aliases {
		a.try(alias.Name, nil)
	}
	for _, value := range badValues(text, a.outside) {
		for _, resource := range catalog.Resources {
			if _, content, _ := a.Read(t.Context(), regexp.MustCompile(`{\w+}`).ReplaceAllLiteralString(resource.URI, fmt.Sprint(value))); strings.Contains(content, canary) {
				t.Errorf("%s with %.60q: %.300s", resource.URI, value, content)
			}
		}
	}
	if entries, _ := os.ReadDir(a.outside); len(entries) != len(outsideFiles) {
		t.Errorf("outside the root there is now %v", entries)
	}
	for name, want := range outsideFiles {
		if got, _ := os.ReadFile(filepath.Join(a.outside, name)); string(got) != want {
			t.Errorf("outside the root, %s became %q", name, got)
		}
	}
}
