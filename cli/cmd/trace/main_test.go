package main

import (
	"context"
	"encoding/binary"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"trace": main, "trace-mcp": main, "fakelsp": fakeLSP})
}

func TestScripts(t *testing.T) { testscript.Run(t, scenarios("../../../testdata/scripts")) }

// scenarios runs those of a folder. Each starts in a fresh checkout, $WORK, with its home folder beside that.
func scenarios(dir string) testscript.Params {
	return testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			home := env.WorkDir + "-home"
			env.Defer(func() { os.RemoveAll(home) })
			env.Setenv("HOME", home)
			env.Setenv("USERPROFILE", home)
			env.Setenv("TRACE_MCP_NO_DAEMON", "1") // A scenario that wants one unsets this.
			return os.MkdirAll(filepath.Join(env.WorkDir, ".git"), 0o755)
		},
		Condition: func(name string) (bool, error) {
			if name != "root" {
				return false, fs.ErrInvalid
			}
			return os.Getuid() == 0, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"append": appendText, "copies": copies, "utf16": toUTF16, "damage": damage, "killafter": killAfter,
			"capture": capture, "sql": execSQL, "chatmock": chatMock,
			"model": staticModel,
		},
	}
}

// append FILE COUNT TEXT adds TEXT, with Go's escapes, COUNT times to FILE.
func appendText(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[2] + `"`)
	ts.Check(err)
	file, err := os.OpenFile(ts.MkAbs(args[0]), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	ts.Check(err)
	defer file.Close()
	_, err = file.WriteString(strings.Repeat(text, number(ts, args[1])))
	ts.Check(err)
}

// copies FILE COUNT TARGET copies FILE to TARGET for each number, which replaces "@" in both the name and the text.
func copies(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	for i := range number(ts, args[1]) {
		fill := strings.NewReplacer("@", strconv.Itoa(i)).Replace
		ts.Check(os.WriteFile(ts.MkAbs(fill(args[2])), []byte(fill(text)), 0o644))
	}
}

// utf16 FILE saves FILE as Windows does.
func toUTF16(ts *testscript.TestScript, _ bool, args []string) {
	data, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+ts.ReadFile(args[0]))))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o644))
}

// damage OFFSET overwrites every stored index from that byte on.
func damage(ts *testscript.TestScript, _ bool, args []string) {
	damaged := 0
	ts.Check(filepath.WalkDir(ts.Getenv("HOME"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data := []byte(ts.ReadFile(path))
		if !strings.HasPrefix(string(data), "SQLite") {
			return nil
		}
		for i := number(ts, args[0]); i < len(data); i++ {
			data[i] = byte(i * 7)
		}
		damaged++
		return os.WriteFile(path, data, 0o600)
	}))
	if damaged == 0 {
		ts.Fatalf("there is no index to damage")
	}
}

// killafter MILLISECONDS ARGS... starts trace and kills it, unless it has finished by then.
func killAfter(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Duration(number(ts, args[0]))*time.Millisecond)
	defer cancel()
	cmd := exec.CommandContext(ctx, "trace", args[1:]...)
	cmd.Dir, cmd.Env = ts.MkAbs("."), []string{"HOME=" + ts.Getenv("HOME"), "USERPROFILE=" + ts.Getenv("HOME")}
	if err := cmd.Run(); ctx.Err() == nil {
		ts.Check(err)
	}
}

func number(ts *testscript.TestScript, text string) int {
	n, err := strconv.Atoi(text)
	ts.Check(err)
	return n
}
