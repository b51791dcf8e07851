package redact_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trace/trace/core/redact"
)

// random makes up a secret, so that no scanner takes this file for a leak.
func random(alphabet string, length int) string {
	r := rand.New(rand.NewPCG(uint64(length), 1))
	secret := make([]byte, length)
	for i := range secret {
		secret[i] = alphabet[r.IntN(len(alphabet))]
	}
	return string(secret)
}

const (
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	mixed    = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	hex      = "0123456789abcdef"
)

func TestSecretsAreReplacedAndNothingElse(t *testing.T) {
	begin, end, line := "-----BEGIN RSA "+"PRIVATE KEY-----", "-----END RSA "+"PRIVATE KEY-----", random(mixed+"+/", 64)
	for _, c := range []struct{ form, secret string }{
		{`id = "§"`, "AKIA" + random(capitals, 16)},
		{`aws_secret_access_key = §`, random(mixed+"/", 40)},
		{`use(§)`, "ghp_" + random(mixed, 36)},
		{`use("§")`, "ghp_" + strings.Repeat("a", 36)},
		{`"§"`, "github_pat_" + random(mixed+"_", 82)},
		{`'§'`, "sk-ant-api03-" + random(mixed+"-_", 90)},
		{`§`, "sk_live_" + random(mixed, 24)},
		{`§`, "xoxb-123456789012-1234567890123-" + random(mixed, 24)},
		{`?key=§&q=1`, "AIza" + random(mixed, 35)},
		{`§`, "SG." + random(mixed, 22) + "." + random(mixed, 43)},
		{`It is §.`, "eyJ" + random(mixed, 33) + ".eyJ" + random(mixed, 60) + "." + random(mixed, 43)},
		{`postgres://app:§@db:5432/shop`, "swordfish"},
		{`"redis://:§@cache"`, "p@ss"},
		{`https://hooks.slack.com/services/§`, "T0/B0/" + random(mixed, 24)},
		{`Authorization: Bearer §`, random(mixed, 30)},
		{`password = "§"`, "hunter2"},
		{"1\tvariable \"db_password\" {\n2\t  type    = string\n3\t  default = \"§\"\n", "hunter2"},
		{"[db]\npassword = §\n", "hunter2"},
		{"[db]\n  user = me\n  password = §\n", "hunter2"},
		{"1\t[smtp \"work\"]\n2\t\tpassword = §\n", "hunter2"},
		{"variable \"db_password\" {\n  type    = string\n  default = \"§\"\n}\n", "hunter2"},
		{`"PASSWORD": "§",`, "Tr0ub4dor&3"},
		{`{\"password\": \"§\"}`, "Tr0ub4dor"},
		{`const dbPassword: string = '§';`, "correct-horse-9"},
		{`var apiKey string = "§"`, random(hex, 32)},
		{`token := "§"`, random(mixed, 24)},
		{`config["api_key"] = b"§"`, random(hex, 40)},
		{`'secret' => '§',`, random(mixed, 20)},
		{`os.getenv("API_TOKEN", "§")`, random(mixed, 32)},
		{`SECRET_KEY = "§"`, "django-insecure-" + random(mixed+"!@#$%^&*(-_=+)", 50)},
		{"  POSTGRES_PASSWORD: §\n", "s3cr3t!x"},
		{"export DB_PASSWORD=§\n", "hunter2"},
		{"Server=db;Password=§;", "hunter22"},
		{"ENV DB_PASSWORD §\n", "hunter2"},
		{`#define API_KEY "§"`, random(mixed, 24)},
		{`CREATE USER app WITH PASSWORD '§';`, "hunter2"},
		{`mysql --password § shop`, "hunter2"},
		{"[db]\npassword = §\n", "x7Kp2mQ9"},
		{"password: §\n", "Tr0ub4dor&3"},
		{"token: >-\n  §\n", random(mixed, 24)},
		{"- name: DB_PASSWORD\n  value: §\n", "hunter2"},
		{`<add key="ApiKey" value="§"/>`, random(mixed, 24)},
		{`<password>§</password>`, "hunter2"},
		{`{"auth": "§"}`, random(mixed, 22) + "=="},
		{"SECRET_KEY = (\n    \"§\"\n)", random(mixed, 24)},
		{"const apiKey =\n  '§';", random(mixed, 24)},
		{`API_TOKEN: Final[str] = "§"`, random(mixed, 24)},
		{`PASSWORD: str | None = "§"`, "hunter2"},
		{`secret := []byte("§")`, "hunter2"},
		{`DB_PASSWORD = os.getenv("DB") or "§"`, "hunter2"},
		{`const jwtSecret = process.env.JWT_SECRET || "§";`, "hunter2"},
		{`Set("Authorization", "token §")`, random(mixed, 24)},
		{`"app:§@tcp(db:3306)/shop"`, "swordfish"},
		{"//registry/:_authToken=§", random(hex, 36)},
		{begin + "\n§\n§\n" + end + "\nnext()", line},
		{"deploy.py:12: §\n", line},
		{"7: key = `" + begin + "\n8: §\n9: §", line},
		{`"` + begin + `\n§\n§\n` + end + `\n"`, line},
	} {
		text, want := strings.ReplaceAll(c.form, "§", c.secret), strings.ReplaceAll(c.form, "§", redact.Mark)
		if got := new(redact.Redactor).Text(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
		if again := new(redact.Redactor).Text(want); again != want {
			t.Errorf("a second pass changed %s to %s", want, again)
		}
	}
	if got := new(redact.Redactor).Text(begin + "\n" + line + "\nAb1=\n" + end); strings.Contains(got, "Ab1") {
		t.Errorf("the short last line is still there: %s", got)
	}
}

func TestOrdinaryCodeIsUntouched(t *testing.T) {
	for code := range strings.Lines(`token = lexer.next_token()
		def check_password(self, raw_password: str) -> bool:
		password = form.cleaned_data["password1"]
		authenticate(username=name, password=password1)
		password = password2
		user.password = self.password2
		{ password: password1, token: token2 }
		PASSWORD_FIELD = "password1"
		labels = {"password": "Password", "token": "csrfmiddlewaretoken", "secret": "Enter 1 secret"}
		fields = ("password", "password2")
		CSRF_SESSION_KEY = "_csrftoken"
		reset_url_token = "set-password"
		tok == token.IDENT || token == "int64"
		password: ${DB_PASSWORD}
		secret: "{{ vault_secret_1 }}"
		url = f"postgres://{user}:{password}@{host}/db"
		fmt.Sprintf("https://%s:%s@%s", user, password, host)
		http://localhost:8080/@scope/name
		npm_config_user_agent_string_value
		class="sk-fading-circle-container"
		if line == "-----BEGIN PRIVATE KEY-----" { return parsePrivateKeyFromBlock(rest) }
		Bearer authentication/authorization
		sum = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
		Secret: sha256.Sum256,
		password: Base64String;
		{"go/token", "\x03\x1f\x02\x01m\x04b7"},
		func TestServerKeepsHTTP2ConnectionsOpenAfterShutdownIsCalledTwiceNow(t *testing.T) {
		password = sha256Hash
		password = form.get("password1") or ""
		PASSWORD VARCHAR2(128) NOT NULL
		The SECRET_KEY base64-encoded here
		<label for="password">Password</label>
		fmt.Sprintf("%s:%s@tcp(%s)/db", user, password, host)
		token: Uint8Array`) {
		if got := new(redact.Redactor).Text(code); got != code {
			t.Errorf("got %s", got)
		}
	}
}

func TestPatternsKeepLineNumbers(t *testing.T) {
	r, err := redact.New([]string{`(?s)<<.*?>>`, `b+ c`, `x*`})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := r.Text("a <<b\nb>> d\nbb c"), "a [REDACTED]\n d\n[REDACTED]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := redact.New([]string{"a("}); err == nil || !strings.Contains(err.Error(), `"a("`) {
		t.Errorf("got %v, want an error that names the pattern", err)
	}
}

func FuzzLinesAreKept(f *testing.F) {
	for _, seed := range []string{"password='a1b2c3d4\n'", "-----BEGIN PRIVATE KEY-----\\", "ab://a:b@c", "token: b", "Bearer x", `"secret", "`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := new(redact.Redactor).Text(text); strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func Example() {
	r, _ := redact.New([]string{`ticket=(?P<secret>\d+)`})
	fmt.Println(r.Text(`connect("mysql://app:swordfish@db/shop?ticket=4711", token=token)`))
	// Output: connect("mysql://app:[REDACTED]@db/shop?ticket=[REDACTED]", token=token)
}

// BenchmarkText runs over the folder that TRACE_CORPUS names. With -v it shows each line that it changes.
func BenchmarkText(b *testing.B) {
	var all strings.Builder
	corpus := os.Getenv("TRACE_CORPUS")
	if corpus == "" {
		b.Skip("set TRACE_CORPUS to the folder of a project")
	}
	_ = filepath.WalkDir(corpus, func(path string, _ fs.DirEntry, _ error) error {
		text, _ := os.ReadFile(path)
		for line := range strings.Lines(new(redact.Redactor).Text(string(text))) {
			if at := strings.Index(line, redact.Mark); at >= 0 && testing.Verbose() {
				b.Logf("%s: %.100q", path, line[max(0, at-60):])
			}
		}
		all.Write(text)
		return nil
	})
	b.SetBytes(int64(all.Len()))
	for b.Loop() {
		new(redact.Redactor).Text(all.String())
	}
}
