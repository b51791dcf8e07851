package security

import (
	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/internal/taint"
)

// The rules.
var (
	SQLInjection = &finding.Rule{ID: "sql_injection", CWE: 89, Summary: "Untrusted input becomes part of an SQL statement.",
		Fix: "Pass values as bound parameters, and take names of columns from a fixed list."}
	XSS = &finding.Rule{ID: "xss", CWE: 79, Summary: "Untrusted input becomes part of a page.",
		Fix: "Escape it for HTML, or render it through a template that does."}
	CommandInjection = &finding.Rule{ID: "command_injection", CWE: 78, Summary: "Untrusted input becomes part of a command.",
		Fix: "Run a fixed program with a list of arguments, and no shell."}
	CodeInjection = &finding.Rule{ID: "code_injection", CWE: 94, Summary: "Untrusted input is run as code, as a template or as a serialised object.",
		Fix: "Read it with a parser of data, such as that of JSON."}
	PathTraversal = &finding.Rule{ID: "path_traversal", CWE: 22, Summary: "Untrusted input chooses a file.",
		Fix: "Take its base name, or resolve the path and check that it lies in the intended folder."}
	hardcodedSecrets = &finding.Rule{ID: "hardcoded_secrets", CWE: 798, Summary: "A credential is written in a file.",
		Fix: "Revoke it, and read the new one from the environment or a store of secrets."}
	insecureCrypto = &finding.Rule{ID: "insecure_crypto", CWE: 327, Summary: "Cryptography is broken or turned off.",
		Fix: "Use SHA-256, AES-GCM and, for passwords, Argon2 or bcrypt, and verify certificates."}
	OpenRedirect = &finding.Rule{ID: "open_redirect", CWE: 601, Summary: "Untrusted input chooses where a visitor is sent.",
		Fix: "Redirect to a fixed path, or check the target against a list."}
	SSRF = &finding.Rule{ID: "ssrf", CWE: 918, Summary: "Untrusted input chooses the host of a request.",
		Fix: "Fix the host in the code, or check it against a list."}
)

// ruleOf returns the rule of a class of flow, and its severity when input is known to take it.
func ruleOf(class taint.Class) (*finding.Rule, finding.Severity) {
	switch class {
	case taint.SQL:
		return SQLInjection, finding.Critical
	case taint.Command:
		return CommandInjection, finding.Critical
	case taint.Code:
		return CodeInjection, finding.Critical
	case taint.XSS:
		return XSS, finding.High
	case taint.Path:
		return PathTraversal, finding.High
	case taint.SSRF:
		return SSRF, finding.High
	case taint.Redirect:
		return OpenRedirect, finding.Medium
	}
	return insecureCrypto, finding.High
}
