package refactor

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/search"
)

// lookOutside accounts for the places that spell the name in files that are not linked with the family's.
func (v *survey) lookOutside() {
	inTemplates := v.subject.InTemplates()
	for _, use := range inTemplates {
		v.doubt(use.Path, use.Line, "a template that may name it")
	}
	for _, line := range v.elsewhere {
		if v.isBoundBy(line) {
			v.doubt(line.Path, line.Number, "settings that may name it")
		} else if isCoined(v.old) && !slices.Contains(inTemplates, graph.TemplateUse{Path: line.Path, Line: line.Number}) {
			v.mention(line.Path, line.Number, "text")
		}
	}
	v.doubtSkipped()
}

// isBoundBy reports whether a line gives a framework on the JVM a class by its whole name, or a member of a class that its file gives so.
func (v *survey) isBoundBy(line search.Line) bool {
	if !isOnJVM(v.subject) || !wordlist.Has(".xml .fxml .properties .factories .imports .yml .yaml", path.Ext(line.Path)) {
		return false
	}
	text, _ := v.snapshot.Text(line.Path)
	return slices.ContainsFunc(v.family, func(s graph.Symbol) bool {
		if !v.isMember {
			return strings.Contains(text.Line(line.Number), s.Decl().Unit.Facts.Package+"."+v.old)
		}
		isValue := func(form string) bool {
			return strings.Contains(text.Line(line.Number), strings.Replace(form, "%", v.old, 1))
		}
		return slices.ContainsFunc([]string{`"%"`, `'%'`, `"#%"`, `{%}`, `{%,`}, isValue) &&
			strings.Contains(text.String(), s.Decl().Unit.Facts.Package+"."+holderOf(s).Name())
	})
}

// maxSkipped bounds the size of a skipped file that is searched. A larger one is doubtful unread.
const maxSkipped = 256 << 20

// doubtSkipped doubts the code that spells the name and was too large to index, or was taken for binary.
func (v *survey) doubtSkipped() {
	disk := files.Disk{Root: v.snapshot.Checkout().Root, MaxFileSize: maxSkipped}
	for _, skip := range v.subject.Unindexed() {
		raw, err := disk.Read(skip.Path, nil)
		text := string(bytes.ReplaceAll(raw, []byte{0}, nil)) // So UTF-16 without a mark spells a name in ASCII too.
		for at := range v.language.occurrences(text, v.old, 0, uint32(len(text))) {
			v.doubt(skip.Path, 1+strings.Count(text[:at], "\n"), "the file is not indexed: "+skip.Reason)
			break
		}
		if err != nil {
			v.doubt(skip.Path, 1, "it cannot be read")
		}
	}
}
