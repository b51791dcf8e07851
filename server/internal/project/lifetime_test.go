package project

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core"
)

func TestTrimUnloadsTheLeastRecentlyUsedThatHaveNoClient(t *testing.T) {
	var pool Pool
	dir := t.TempDir()
	defer pool.Close()
	for _, name := range []string{"held", "old", "gone", "recent", "latest"} {
		err := os.Mkdir(filepath.Join(dir, name), 0o700)
		var p *Project
		if err == nil {
			p, err = pool.Get([]string{filepath.Join(dir, name)}, core.Options{})
		}
		if err == nil {
			_, err = p.Snapshot(t.Context())
		}
		if err != nil {
			t.Fatal(err)
		}
		if name == "held" {
			p.holders++ // Hold would also use it.
		}
		time.Sleep(20 * time.Millisecond) // Some clocks are coarse.
	}
	os.Remove(filepath.Join(dir, "gone"))
	for _, step := range []struct {
		after time.Duration
		want  []string
	}{
		{-time.Minute, []string{"latest", "recent", "old", "held"}},
		{surplusIdle, []string{"latest", "recent", "held"}},
		{time.Hour, []string{"held"}},
	} {
		pool.Trim(time.Now().Add(step.after), Bound{Idle: time.Hour, Count: 2}, Bound{})
		var got []string
		for _, l := range pool.Loaded() {
			got = append(got, filepath.Base(l.Root))
		}
		if diff := cmp.Diff(step.want, got); diff != "" {
			t.Errorf("after %s: %s", step.after, diff)
		}
	}
}

func TestLinkedWorktreesHaveABoundOfTheirOwn(t *testing.T) {
	var pool Pool
	dir := t.TempDir()
	defer pool.Close()
	for _, name := range []string{"plain", "linked"} {
		root := filepath.Join(dir, name)
		err := os.Mkdir(root, 0o700)
		if err == nil && name == "linked" {
			err = os.WriteFile(filepath.Join(root, ".git"), []byte("gitdir: ../main/.git/worktrees/linked\n"), 0o600)
		}
		var p *Project
		if err == nil {
			p, err = pool.Get([]string{root}, core.Options{})
		}
		if err == nil {
			_, err = p.Snapshot(t.Context())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	pool.Trim(time.Now().Add(time.Hour), Bound{}, Bound{Idle: time.Minute})
	if left := pool.Loaded(); len(left) != 1 || filepath.Base(left[0].Root) != "plain" {
		t.Errorf("%+v", left)
	}
}
