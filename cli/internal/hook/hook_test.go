package hook

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trace/trace/server"
)

func TestSecretsAreFoundInCommands(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, ".env"), []byte("API_KEY=1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, commands := range map[bool][]string{
		true: {"cat .env", `cat ".e"'nv'`, "echo $(tail -n 3 prod.env)", "grep KEY <.env", "bash -lc 'cd x; sed -n 1,3p .env'", "rg -g '.env*' KEY", "sudo /bin/cat $HOME/.env",
			"grep -e KEY -- .env.production", "if true; then cat .env*; fi", "awk 1 .env", "sed '' .env", `echo "$(<.env)"`, "env LC_ALL=C grep KEY .env",
			"timeout 5s cat .env", "sudo -n cat .env", "cat .envrc", "cat env.bak", "cat .env-prod", "git show HEAD:.env", "git log -p -- app/.env", `find . -name .env -exec cat {} \;`,
			"grep -rn api_key .", `grep -R "x\|API_KEY"`, "grep -r --exclude=*.js KEY ."},
		false: {"cat .env.example", "grep .env .gitignore", "rg process.env src", "cp .env.example .env", "echo cat .env", "source .env && make", "cat >.env <<E\nA=1\nE",
			"sed -i s/a/b/ .env", "find . -name .env", "rg -g '!.env' KEY", "cat .env/lib/site.py", "cat example.env", "cat .env-example",
			"sed -Ei s/a/b/ .env", "sed --in-place s/a/b/ .env", "sed -n /.env/p README", "sed", "awk --version", "env A=1",
			"git log -- .env", "git rm --cached .env", "git diff -- . ':!.env'", "find . -name .env -exec ls {} +", "find . -exec", "git", "git grep KEY", "rg KEY",
			"grep -rn absent .", "grep -rl KEY .", "grep -r --exclude='*.env*' KEY .", "grep -r --include=*.go KEY ."},
	} {
		for _, command := range commands {
			if looks, _ := looksOf(command, dir); (secretIn(looks) != "") != want {
				t.Errorf("%s: %+v", command, looks)
			}
		}
	}
}

func TestARecursiveSearchReachesNestedSecrets(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"apps/[id]/web/.env.local", ".cache/.env", "node_modules/lib/.env"} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("KEY="+name), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for want, commands := range map[bool][]string{
		true: {"grep -rn web .", "grep -r web apps", "grep -r web *", "grep -r web 'apps/[id]'", "cd apps && grep -R web", "grep -rv absent apps", "grep -r cache",
			"grep -r --exclude-dir=.cache web .", "rg -uu web", "rg --hidden --no-ignore web"},
		false: {"grep -r absent .", "grep -r cache *", "grep -r --exclude-dir=web web .", "grep -r --exclude-dir apps web", "grep -r lib .", "grep -rl web .",
			"grep -r --include='*.go' web .", "grep web apps", "rg web", "rg -uu -g '!.env*' web"},
	} {
		for _, command := range commands {
			if looks, _ := looksOf(command, dir); (secretIn(looks) != "") != want {
				t.Errorf("%s: %+v", command, looks)
			}
		}
	}
}

type panicking struct{}

func (panicking) Read([]byte) (int, error) { panic("broken") }

func TestAPanicSaysNothing(t *testing.T) {
	var out strings.Builder
	if Run(t.Context(), nil, server.Client{}, "guard", io.MultiReader(strings.NewReader("{"), panicking{}), &out); out.Len() > 0 {
		t.Error(out.String())
	}
}

func TestAShortenedFileKeepsItsLineNumbers(t *testing.T) {
	got := compress(strings.Repeat("a\nb\n", 50)+"fatal: x\nsame\nsame\n"+strings.Repeat("c\nd\n", 50), true, 0)
	for _, want := range []string{"b\n[… lines 25-100]\nline 101: fatal: x\nline 102: same\n[1 more times]\n", "line 203: d\n"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
