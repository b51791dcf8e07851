package redact_test

import (
	"strings"
	"testing"

	"github.com/trace/trace/core/redact"
)

func TestAnIndentedSettingIsHiddenAndAnAssignmentIsNot(t *testing.T) {
	var r redact.Redactor
	for _, text := range []string{
		"    password = hunter2", "database {\n\tpassword = hunter2\r\n}", "12\t  db_password = hunter2\n",
		"app.conf:3:  password = hunter2", "a:\n  password = hunter2\nb:\n  password = hunter2\n",
	} {
		if got, want := r.Text(text), strings.ReplaceAll(text, "hunter2", redact.Mark); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
	if got := r.Text("  password = pass123"); got != "  password = "+redact.Mark {
		t.Error(got)
	}
	for _, code := range []string{
		"def f(hunter2):\n    password = hunter2\n", "\tsecond2 := read()\n\tpassword = second2", "    password = password2", "    password = value1",
		"    secret = sha256", "    secret = md5_hash", "    password = form.field1", "    password = first1 + rest", "    self.password = other1",
		"    password = decode64(text)", "    password = $typed1", "    password = typed1;", "    password = typed1,", "    password = None", "\tFILTER_PASS = 0x0000ff",
	} {
		if got := r.Text(code); got != code {
			t.Errorf("%q became %q", code, got)
		}
	}
}
