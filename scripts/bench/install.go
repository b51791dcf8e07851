package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// once fills a folder, unless an earlier run finished doing so.
func once(dir string, fill func() error) error {
	stamp := dir + ".done"
	if _, err := os.Stat(stamp); err == nil {
		return nil
	}
	log.Printf("fetching %s", filepath.Base(dir))
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	if err := fill(); err != nil {
		return err
	}
	return os.WriteFile(stamp, nil, 0o644)
}

// setUp runs a tool in the user's own environment, which says how to reach registries, and returns its output.
func setUp(ctx context.Context, dir string, env []string, command ...string) (string, error) {
	var problems bytes.Buffer
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, &problems
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, out, &problems)
	}
	return strings.TrimSpace(string(out)), nil
}

// An installer returns a program's binary, and the PATH to run it with.
type installer func(ctx context.Context, cache string) (binary, path string, err error)

// fromNPMBinary installs a package with its install scripts off, and then compiles the native modules named.
func fromNPMBinary(spec, command string, native ...string) installer {
	return func(ctx context.Context, cache string) (string, string, error) {
		node, err := nodePrefix(ctx, cache)
		if err != nil {
			return "", "", err
		}
		path := filepath.Join(node, "bin") + string(os.PathListSeparator) + os.Getenv("PATH")
		dir := filepath.Join(cache, "peers", strings.NewReplacer("@", "", "/", "-").Replace(spec))
		npm := func(args ...string) error {
			_, err := setUp(ctx, cache, []string{"PATH=" + path}, append([]string{filepath.Join(node, "bin", "npm"), "--prefix", dir}, args...)...)
			return err
		}
		return filepath.Join(dir, "node_modules", ".bin", command), path, once(dir, func() error {
			if err := npm("install", "--ignore-scripts", "--no-audit", "--no-fund", spec); err != nil || native == nil {
				return err
			}
			return npm(append([]string{"rebuild", "--build-from-source", "--nodedir=" + node}, native...)...)
		})
	}
}

// nodePrefix returns where Node.js 22, which the peers need, is installed with its headers.
func nodePrefix(ctx context.Context, cache string) (string, error) {
	const locate = `process.version.startsWith("v22.") ? path.resolve(process.execPath, "../..") : ""`
	if prefix, err := setUp(ctx, "", nil, "node", "--print", locate); err == nil && prefix != "" {
		return prefix, nil
	}
	dir := filepath.Join(cache, "node-22")
	return dir, once(dir, func() error {
		if _, err := setUp(ctx, "", nil, "micromamba", "create", "--yes", "--prefix", dir, "--override-channels", "--channel", "conda-forge", "nodejs=22"); err != nil {
			return fmt.Errorf("put Node.js 22 or micromamba on the PATH: %w", err)
		}
		return nil
	})
}
