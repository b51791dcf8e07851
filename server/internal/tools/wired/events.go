package wired

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetEventGraph shows who sends and who receives.
var GetEventGraph = &tool.Tool{
	Name:        "get_event_graph",
	Description: "Who sends this event, signal, task, job, topic or socket message, and who handles it? Without a name, all of them.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard,
	When:    usesAny("django celery laravel livewire spring nestjs kafka socket.io"),
	Handler: handle(getEventGraph),
}

var events = kind[*wiring.Event]{"event", "Django, Celery, Laravel, Livewire, Spring, NestJS, Kafka and Socket.IO",
	func(e *wiring.Event) []string { return []string{e.Name} }, func(*wiring.Event) string { return "" }}

type eventInput struct {
	Name string `json:"event_name"`
}

func getEventGraph(_ context.Context, _ *tool.Env, w *wiring.Wiring, in eventInput) (*answer.Answer, error) {
	if len(w.Events) == 0 {
		return nil, events.none()
	} else if in.Name == "" {
		return answer.New(answer.Table(section("events", "events"), []string{"name", "framework", "senders", "listeners"}, w.Events, func(e *wiring.Event) []any {
			return []any{e.Name, e.Framework, len(e.Senders), len(e.Listeners)}
		})), nil
	}
	found, err := events.all(w.Events, in.Name)
	if err != nil {
		return nil, err
	}
	var senders, listeners []wiring.Party
	var frameworks []string
	for _, e := range found {
		senders, listeners, frameworks = append(senders, e.Senders...), append(listeners, e.Listeners...), append(frameworks, e.Framework)
	}
	a := answer.New(
		answer.Field("event", found[0].Name+" ("+strings.Join(slices.Compact(frameworks), ", ")+")", found[0].Name),
		answer.Locations(answer.Section{Key: "listeners", Title: "listeners", Weight: 2}, listeners, func(l wiring.Party) answer.Location { return listener(w, l, l.Only.Name) }),
		answer.Locations(section("senders", "senders"), senders, func(s wiring.Party) answer.Location { return at(w, s.Site, s.Only.Name) }),
	)
	if len(senders) == 0 {
		a.Add(answer.Note("no sender was found: the framework or another program sends it, or its name is computed"))
	} else if len(listeners) == 0 {
		a.Add(answer.Note("no listener was found in this project"))
	}
	return a, nil
}

// listener is where its handler is, if that has a name.
func listener(w *wiring.Wiring, l wiring.Party, note string) answer.Location {
	if l.Handler.IsZero() {
		return at(w, l.Site, note)
	}
	return placeOr(l.Handler, "", note)
}
