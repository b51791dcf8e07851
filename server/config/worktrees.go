package config

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/trace/trace/server/internal/jsonc"
)

// MainCheckout returns the checkout of which root is a linked worktree, or "".
func MainCheckout(root string) string {
	raw, _ := jsonc.ReadBytes(filepath.Join(root, ".git"))
	gitDir, ok := strings.CutPrefix(strings.TrimSpace(string(raw)), "gitdir: ")
	if !filepath.IsAbs(gitDir) {
		gitDir = filepath.Join(root, gitDir)
	}
	worktrees := filepath.Dir(filepath.Clean(gitDir))
	if common := filepath.Dir(worktrees); ok && filepath.Base(worktrees) == "worktrees" && filepath.Base(common) == ".git" {
		return RealPath(filepath.Dir(common))
	}
	return ""
}

// Worktrees returns the linked worktrees whose main checkout is root.
func Worktrees(root string) (linked []string) {
	folder := filepath.Join(root, ".git", "worktrees")
	entries, _ := os.ReadDir(folder) // Most have none.
	for _, e := range entries {
		raw, _ := os.ReadFile(filepath.Join(folder, e.Name(), "gitdir"))
		link := strings.TrimSpace(string(raw))
		if !filepath.IsAbs(link) {
			link = filepath.Join(folder, e.Name(), link)
		}
		if worktree := RealPath(filepath.Dir(link)); MainCheckout(worktree) == root {
			linked = append(linked, worktree)
		}
	}
	return linked
}
