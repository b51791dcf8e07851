package extract

import "github.com/trace/trace/core/internal/facts"

// TellLayout records something that decides which other files this one draws in. See facts.File.Told.
func (b *Builder) TellLayout(text string, at Node) {
	b.Member(Spec{Kind: facts.Alias, Flags: facts.ForLayout | facts.Local, Name: text, Whole: at, InFile: true})
}
