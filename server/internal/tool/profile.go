package tool

import (
	"context"
	"slices"
	"strings"
)

// A Profile is what is known of a kind of client.
type Profile struct {
	Name string
	// Own names the client's tools for reading and searching, and Edit its tool for edits.
	Own, Edit string
	// Hides are the tools that it has one like.
	Hides []string
	// Summaries is set if it shows a person the blocks of an answer that are marked for them.
	Summaries bool

	// marks are the words in its name by which it is recognised.
	marks []string
}

func profiles() []Profile {
	hides := []string{"search_text", "discover_hermes_sessions"}
	return []Profile{
		{Name: "claude-code", marks: []string{"claude-code", "claude code"}, Own: "Grep, Glob and Read", Edit: "Edit", Hides: hides, Summaries: true},
		{Name: "codex", marks: []string{"codex"}, Own: "rg, find and cat in the shell", Edit: "apply_patch", Hides: hides},
		{Name: "cursor", marks: []string{"cursor"}, Own: "grep, codebase search and read_file", Hides: hides},
		{Name: "vscode", marks: []string{"vscode", "visual studio code"}, Own: "grep_search, file_search and read_file", Hides: hides},
	}
}

// Profile returns that of the client of a call, or the one that the settings force.
func (s *Session) Profile(ctx context.Context) Profile {
	setting, client := s.Settings.Tools.ClientProfile, ""
	if c := ClientOf(ctx); c != nil && (setting == "auto" || setting == "") {
		client = strings.ToLower(c.Name())
	}
	for _, p := range profiles() {
		if p.Name == setting || slices.ContainsFunc(p.marks, func(mark string) bool { return strings.Contains(client, mark) }) {
			return p
		}
	}
	return Profile{Name: "generic", Own: "grep and reading whole files", Summaries: strings.Contains(client, "claude")}
}
