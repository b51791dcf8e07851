package graph_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang/all"
)

func TestUsesInTemplatesFollowEdits(t *testing.T) {
	p := testkit.New(t, "story.rb", "class Story\n  def score; end\nend\n", "a.erb", "<%= s.score %>\n")
	index, err := core.Open(p.Root, core.Options{Languages: all.Languages()})
	p.Must(err)
	defer index.Close()
	for _, step := range []struct {
		path, text string
		want       []graph.TemplateUse
	}{
		{"other.rb", "", []graph.TemplateUse{{Path: "a.erb", Line: 1}}},
		{"other.rb", "x = 1\n", []graph.TemplateUse{{Path: "a.erb", Line: 1}}},
		{"a.erb", "\n<%= s.score + s.score %>\n", []graph.TemplateUse{{Path: "a.erb", Line: 2}}},
		{"b.haml", "= score\n", []graph.TemplateUse{{Path: "a.erb", Line: 2}, {Path: "b.haml", Line: 1}}},
		{"a.erb", "score <% s.score", []graph.TemplateUse{{Path: "b.haml", Line: 1}}},
	} {
		p.Write(step.path, step.text)
		snapshot, err := index.Snapshot(t.Context())
		p.Must(err)
		score, err := snapshot.Lookup("Story.score")
		p.Must(err)
		if diff := cmp.Diff(step.want, score.InTemplates()); diff != "" {
			t.Errorf("after writing %q to %s: %s", step.text, step.path, diff)
		}
	}
}
