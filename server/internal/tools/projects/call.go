package projects

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/index"
	"github.com/trace/trace/server/registry"
)

// CallProjectTool runs a tool on another project.
var CallProjectTool = &tool.Tool{
	Name:        "call_project_tool",
	Description: "What does another project's code say? Runs one tool that only reads on a project of list_projects, and returns its answer as it is.",
	Scope:       tool.Global, Effect: tool.Relays,
	Tokens:  tool.MaxTokens, // The tool that is called has a budget of its own.
	Handler: tool.Handle(callProjectTool),
}

type callInput struct {
	Project string      `json:"project" arg:"required" doc:"root or name"`
	Tool    string      `json:"tool" arg:"required"`
	Args    tool.Object `json:"args" also:"arguments"`
}

func callProjectTool(ctx context.Context, env *tool.Env, in callInput) (*answer.Answer, error) {
	catalog := env.Session.Host.Catalog
	if t := catalog.Tool(in.Tool); t == nil {
		return nil, refusal("unknown_tool", in, "unknown tool %q%s", in.Tool, tool.DidYouMean(in.Tool, slices.Values(catalog.Names())))
	} else if t.Effect != tool.Reads {
		return nil, refusal("not_read_only", in, "%s can change things or call other tools, and another project can only be read", in.Tool)
	}
	session, err := sessionOn(env, in)
	if err != nil {
		return nil, err
	}
	if in.Args == nil {
		in.Args = tool.Object{}
	}
	if env.Output.JSON {
		in.Args["output_format"] = "json"
	}
	result := session.CallWithin(ctx, in.Tool, in.Args, env.Output.Budget/tool.BytesPerToken-1)
	if result.IsError {
		return nil, errors.New(result.Text)
	}
	a := answer.New(answer.Field("", result.Text, json.RawMessage(result.Text)))
	a.JSON = result.JSON
	return a, nil
}

// sessionOn returns a session on a project that the user has opened to callers.
func sessionOn(env *tool.Env, in callInput) (*tool.Session, error) {
	root, isListed := listedFolder(env, in.Project)
	if !isListed {
		p, err := registry.Of(env.Settings).Find(in.Project)
		if err != nil {
			return nil, refusal("unknown_project", in, "%v; list_projects has the roots, and the user can add one with `trace add`", err)
		}
		root = p.Root
	}
	if !env.Settings.Reaches(root) {
		return nil, refusal("unknown_project", in, "%s is outside the allowed roots", in.Project)
	}
	switch {
	case env.Session.IsIndexed(root) || isListed && env.Session.Host.Catalog.Tool(in.Tool) == index.Reindex:
	case isListed:
		return nil, refusal("not_indexed", in, "%s has no index; index_codebase makes one", root)
	default:
		return nil, refusal("not_indexed", in, "%s has no index, or its folder is missing; the user can run `trace add %s`", root, root)
	}
	session, err := env.Session.On(root)
	if err != nil {
		return nil, refusal("invalid_config", in, "%v", err)
	}
	return session, nil
}

// listedFolder returns the real path of a project in a folder that TRELIX_ALLOWED_REPO_ROOTS lists. It needs no entry in the registry.
func listedFolder(env *tool.Env, path string) (root string, ok bool) {
	if env.Session.Remote || !filepath.IsAbs(path) || !config.IsWithin(path, filepath.SplitList(env.Settings.Federation.AllowedRoots)...) {
		return "", false
	}
	root, err := core.FindRoot(path)
	return root, err == nil && root == config.RealPath(path)
}

// refusal returns an error whose text is JSON, in the shape that trace-mcp's callers expect.
func refusal(code string, in callInput, format string, args ...any) error {
	text, _ := json.Marshal(tool.Args{"error": tool.Args{ // It holds only strings.
		"code": code, "message": fmt.Sprintf(format, args...), "data": tool.Args{"project": in.Project, "tool": in.Tool},
	}})
	return errors.New(string(text))
}
