package meta

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetPresetInfo tells what the list of a session holds, and why.
var GetPresetInfo = &tool.Tool{
	Name:        "get_preset_info",
	Description: "Which tools does this session have? Its preset and client profile, and the tools that are active, deferred or blocked.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Core &^ tool.Minimal,
	Handler: tool.Handle(getPresetInfo),
}

func getPresetInfo(ctx context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	session, profile := env.Session, env.Session.Profile(ctx)
	a := answer.Record(map[string]string{"active_preset": session.Preset().String(), "client_profile": profile.Name})
	a.Add(
		names("active", session.Tools(profile, tool.Listed)),
		names("deferred", session.Tools(profile, tool.Deferred, tool.Hidden)),
		names("blocked", session.Tools(profile, tool.Blocked)),
		presets(),
	)
	return a, nil
}

func names(key string, tools []*tool.Tool) answer.Part { return words(key, tool.NamesOf(tools)) }

func presets() answer.Part { return words("presets", tool.PresetNames[:]) }

func words(key string, list []string) answer.Part {
	return answer.Field(key, fmt.Sprintf("%s: %s", key, cmp.Or(strings.Join(list, " "), "none")), list)
}
