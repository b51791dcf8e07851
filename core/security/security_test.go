package security_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/security"
)

func open(t *testing.T, p testkit.Project) func() *graph.Snapshot {
	index := indexed.Open(p)
	return func() *graph.Snapshot {
		s, err := index.Snapshot(t.Context())
		p.Must(err)
		return s
	}
}

func scan(t *testing.T, s *graph.Snapshot) (findings []finding.Finding, lines []string) {
	findings, coverage, err := security.Scan(t.Context(), s)
	if err != nil || len(coverage.Cut) > 0 && !slices.Contains(coverage.Cut, "deep.js") {
		t.Fatal(err, coverage.Cut)
	}
	for _, f := range findings {
		verdict := "flaw"
		if strings.Contains(f.Message, "no untrusted source") {
			verdict = "suspect"
		}
		lines = append(lines, fmt.Sprintf("%s:%d %s %s", f.Path, f.Line, verdict, f.Rule.ID))
	}
	slices.Sort(lines)
	return findings, lines
}

// A fixture marks each line that must be found with "flaw RULE" or "suspect RULE", and its twin with "fixed RULE".
func TestEachRuleInEachLanguage(t *testing.T) {
	marker := regexp.MustCompile(`(?://|#) (flaw|fixed|suspect) (\w+)$`)
	for _, language := range []string{"javascript", "typescript", "python", "php", "go", "java"} {
		t.Run(language, func(t *testing.T) {
			p := testkit.New(t)
			archive, err := txtar.ParseFile(filepath.Join("testdata", language+".txtar"))
			p.Must(err)
			var want []string
			marked := map[string]bool{}
			for _, file := range archive.Files {
				p.Write(file.Name, string(file.Data))
				for i, line := range strings.Split(string(file.Data), "\n") {
					if m := marker.FindStringSubmatch(line); m != nil {
						if marked[m[1]+m[2]] = true; m[1] != "fixed" {
							want = append(want, fmt.Sprintf("%s:%d %s %s", file.Name, i+1, m[1], m[2]))
						}
					}
				}
			}
			slices.Sort(want)
			findings, got := scan(t, open(t, p)())
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
			for rule := range strings.FieldsSeq("sql_injection xss command_injection code_injection path_traversal hardcoded_secrets insecure_crypto open_redirect ssrf") {
				if !marked["flaw"+rule] || !marked["fixed"+rule] {
					t.Errorf("%s lacks a flaw or its twin", rule)
				}
			}
			if !slices.ContainsFunc(findings, func(f finding.Finding) bool { return len(f.Steps) > 0 && f.Steps[0].Path != f.Path }) {
				t.Error("no flow crosses files")
			}
			if strings.Contains(fmt.Sprint(findings), "Tr0ub4dor") {
				t.Error("a finding has the secret")
			}
		})
	}
}

func TestABlanketEscapeHelpsOnlyBetweenQuotes(t *testing.T) {
	p := testkit.New(t, "start.php", "<?php\narray_walk_recursive($_GET, 'escape_sql');\n$copy = array_map('addslashes', $_POST);\n", "page.php", `<?php
mysql_query("SELECT a FROM t WHERE b = '" . $_GET['b'] . "'");
mysql_query("SELECT a FROM t WHERE b = " . $_GET['b']);
mysql_query("SELECT a FROM t WHERE b = '" . stripslashes($_GET['b']) . "'");
mysql_query("SELECT a FROM t WHERE b = '" . $_POST['b'] . "'");
`)
	snapshot := open(t, p)
	want := []string{"page.php:3 flaw sql_injection", "page.php:4 flaw sql_injection", "page.php:5 flaw sql_injection"}
	for _, edit := range []string{"a.php", "b.php"} {
		p.Write(edit, "")
		if _, got := scan(t, snapshot()); !slices.Equal(got, want) {
			t.Errorf("found %q", got)
		}
	}
	p.Write("start.php", "")
	if _, got := scan(t, snapshot()); len(got) != len(want)+1 {
		t.Errorf("found %q without the escape", got)
	}
}

func TestAWriteToASuperglobalIsNoSource(t *testing.T) {
	p := testkit.New(t, "a.php", "<?php\n$_POST['a'] = 1;\nsystem($_POST['a']);\nsystem($_POST['b']);\n")
	if findings, got := scan(t, open(t, p)()); !slices.Equal(got, []string{"a.php:4 flaw command_injection"}) || len(findings[0].Steps) > 0 {
		t.Errorf("found %+v", findings)
	}
}

func TestAnEditToACalleeChangesTheFinding(t *testing.T) {
	p := testkit.New(t,
		"app.py", "from flask import request\nfrom tools import run\ndef view():\n    run(request.args['a'])\n",
		"tools.py", "import os\ndef run(a):\n    os.system(a)\n",
		"other.py", "def f(): pass\n")
	snapshot := open(t, p)
	if _, got := scan(t, snapshot()); !slices.Equal(got, []string{"tools.py:3 flaw command_injection"}) {
		t.Errorf("found %q", got)
	}
	p.Write("tools.py", "import os, shlex\ndef run(a):\n    os.system('ls ' + shlex.quote(a))\n")
	if _, got := scan(t, snapshot()); got != nil {
		t.Errorf("found %q after the fix", got)
	}
	flows, coverage, err := security.Flows(t.Context(), snapshot(), security.FlowOptions{})
	if p.Must(err); len(flows) != 1 || !flows[0].Sanitized || coverage.Files != 3 || coverage.Parsed != 2 {
		t.Errorf("got %+v in %+v, want one sanitized flow and one file left unparsed", flows, coverage)
	}
}

func TestAFileWithNoFindingIsReadAgainWhenWhatItCallsChanges(t *testing.T) {
	p := testkit.New(t,
		"app.py", "from flask import request\nfrom a import one\ndef view():\n    one(request.args['a'])\n",
		"a.py", "from b import two\ndef one(x):\n    two(x)\n",
		"b.py", "def two(x):\n    print(x)\n",
		"c.py", "from d import name\nfrom flask import request\ndef view():\n    request.args\n    open(name())\n",
		"d.py", "def name():\n    return 'a'\n")
	snapshot := open(t, p)
	if _, got := scan(t, snapshot()); got != nil {
		t.Errorf("found %q", got)
	}
	p.Write("other.py", "")
	if _, coverage, _ := security.Scan(t.Context(), snapshot()); coverage.Parsed != 0 {
		t.Errorf("parsed %d files after an edit elsewhere", coverage.Parsed)
	}
	p.Write("b.py", "def two(x):\n    eval(x)\n", "d.py", "from flask import request\ndef name():\n    return request.args['a']\n")
	if _, got := scan(t, snapshot()); !slices.Equal(got, []string{"b.py:2 flaw code_injection", "c.py:5 flaw path_traversal"}) {
		t.Errorf("found %q after the edits", got)
	}
}

func TestRecursionAndDeepNestingEnd(t *testing.T) {
	deep := strings.Repeat("for (const a of x) { x = [x, a];\n", 60) + strings.Repeat("}", 60)
	p := testkit.New(t, "deep.js", "function f(x) { "+deep+" return g({x}) }\nfunction g(x) { return f([x]) }\n"+
		"function h(req, res) {\n eval(req.query.a); f(req.query.b) }\n")
	if _, got := scan(t, open(t, p)()); !slices.Equal(got, []string{"deep.js:64 flaw code_injection"}) {
		t.Errorf("found %q", got)
	}
}

// Every cut of a fixture is broken in its own way.
func TestBrokenSourceIsScanned(t *testing.T) {
	p := testkit.New(t)
	names, err := filepath.Glob("testdata/*.txtar")
	p.Must(err)
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		p.Must(err)
		for _, file := range archive.Files {
			for cut := 40; cut+9 < len(file.Data); cut += 211 {
				p.Write(fmt.Sprintf("%d/%s", cut, file.Name), string(file.Data[:cut])+string(file.Data[cut+9:]))
			}
		}
	}
	if findings, _ := scan(t, open(t, p)()); len(findings) == 0 {
		t.Error("found nothing in what is left")
	}
}

func TestSecretsAreRankedByForm(t *testing.T) {
	token, key := "ghp_"+strings.Repeat("a1B2c3", 6), "-----BEGIN RSA PRIVATE "+"KEY-----\n"+strings.Repeat(strings.Repeat("MIa1B2c3", 8)+"\n", 5)+"-----END RSA PRIVATE KEY-----\n"
	p := testkit.New(t, "ci.yml", "a: 1\ntoken: "+token+"\n", "deploy/id.pem", key, "app.properties", "db.password=!s3cr3t!x!s3cr3t!x!s3cr3t\n",
		"README.md", "password = 's3cr3t!x'\n", "tests/keys.py", "t = '"+token+"'\n", "b.py", "password = 'changeme123'\n# password = 's3cr3t!x'\n",
		"doc.py", "def f():\n    \"\"\"Call it so:\n    f(password='s3cr3t!x')\n    \"\"\"\nINI = \"\"\"\npassword='s3cr3t!x'\n\"\"\"\ncolumns = {'password': 'VARCHAR(255)'}\n",
		"up.sh", "put --secret_key=\"$S3_SECRET_KEY\"\ngit clone https://me:x-access-token@git.host.io/a.git\n")
	findings, _ := scan(t, open(t, p)())
	var got []string
	for _, f := range findings {
		got = append(got, fmt.Sprint(f.Path, ":", f.Line, " ", f.Severity, f.Text))
	}
	if diff := cmp.Diff([]string{"ci.yml:2 critical", "deploy/id.pem:2 critical", "app.properties:1 high", "doc.py:6 medium"}, got); diff != "" {
		t.Error(diff)
	}
}
