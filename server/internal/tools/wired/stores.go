package wired

import (
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetStateStores lists the stores of a user interface.
var GetStateStores = &tool.Tool{
	Name:        "get_state_stores",
	Description: "Which Zustand, Redux, Pinia and Svelte stores are there? The state, getters and actions of each, and how many files use it.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Design,
	When:    usesAny("zustand redux pinia svelte"),
	Handler: handle(getStateStores),
}

type storeSummary struct {
	answer.Location
	Library string   `json:"library"`
	State   []string `json:"state,omitempty"`
	Getters []string `json:"getters,omitempty"`
	Actions []string `json:"actions,omitempty"`
	Files   int      `json:"used_in_files"`
}

func getStateStores(_ context.Context, _ *tool.Env, w *wiring.Wiring, _ struct{}) (*answer.Answer, error) {
	var stores []storeSummary
	for _, s := range w.Stores {
		if !graph.IsTestPath(s.Path) {
			stores = append(stores, storeSummary{at(w, s.Site, joined(s.Library, s.ID)), s.Library, s.State, s.Getters, s.Actions, importers(w.At(s.Site))})
		}
	}
	if len(stores) == 0 {
		return nil, kind[storeSummary]{noun: "store", known: "Zustand, Redux Toolkit, Pinia and Svelte"}.none()
	}
	slices.SortStableFunc(stores, func(a, b storeSummary) int { return b.Files - a.Files })
	return answer.New(answer.List(section("stores", "stores"), stores, func(s storeSummary) (string, any) {
		s.Text = "its file is used by " + answer.Count(s.Files, "other")
		return s.String() + prefixed("\n  state: ", strings.Join(s.State, " ")) + prefixed("\n  getters: ", strings.Join(s.Getters, " ")) +
			prefixed("\n  actions: ", strings.Join(s.Actions, " ")), s
	})), nil
}

// importers counts the files that use the file of a store: most reach it through the actions and selectors beside it.
func importers(store graph.Symbol) int {
	file, _ := store.Snapshot().File(store.Path())
	return len(slices.CompactFunc(file.UsesOfFile(), func(a, b graph.Edge) bool { return a.From.Path() == b.From.Path() }))
}
