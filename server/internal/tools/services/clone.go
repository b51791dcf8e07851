package services

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/server/config"
)

const (
	cloneTimeout = 5 * time.Minute
	// cloneDepth is the history that get_contract_versions gets.
	cloneDepth = "200"
)

// clone returns the folder, under the data folder, of a repository's branch or tag. One that is there already is not fetched again.
func clone(ctx context.Context, settings *config.Settings, address, ref string) (string, error) {
	parsed, err := url.Parse(address)
	isURL := err == nil && (parsed.Scheme == "https" && parsed.User == nil || parsed.Scheme == "ssh" && !strings.Contains(parsed.User.String(), ":"))
	if !isURL && (!strings.HasPrefix(address, "git@") || strings.Contains(address, "://")) {
		return "", errors.New("git_url must be https://HOST/PATH, ssh://USER@HOST/PATH or git@HOST:PATH, with no password or token in it")
	} else if settings.DataDir == "" {
		return "", config.ErrNoDataDir
	}
	parent := filepath.Join(settings.DataDir, "subprojects")
	folder := filepath.Join(parent, fmt.Sprintf("%s-%.4x", repositoryName(address), sha256.Sum256([]byte(address+"#"+ref))))
	if !settings.Reaches(folder) {
		return "", errors.New("a clone would lie outside the allowed roots; clone it into one, and give repo_path")
	} else if _, err := os.Stat(folder); err == nil {
		return folder, nil
	} else if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	partial, err := os.MkdirTemp(parent, ".clone-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(partial)
	args := []string{"clone", "--quiet", "--depth", cloneDepth}
	if ref != "" {
		args = append(args, "--branch="+ref)
	}
	ctx, cancel := context.WithTimeout(ctx, cloneTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, "git", append(args, "--", address, partial)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = parent, append(slices.Clone(settings.Environ), "GIT_TERMINAL_PROMPT=0"), time.Second
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("git clone: %w: %.500s", err, strings.TrimSpace(string(out)))
	}
	return folder, os.Rename(partial, folder)
}

func repositoryName(address string) string {
	address = strings.TrimSuffix(strings.TrimRight(address, "/"), ".git")
	return address[strings.LastIndexAny(address, `/:\`)+1:]
}
