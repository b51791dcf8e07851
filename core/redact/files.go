package redact

import "strings"

// IsEnvFile reports whether a file of this name, or an editor's copy of one, holds environment variables.
func IsEnvFile(name string) bool {
	name = strings.Trim(strings.ToLower(name), "~#")
	switch name {
	case ".envrc", ".flaskenv", ".dev.vars", "env.bak", "env.backup", "env.old", "env.orig", "env.save", "env.local", "env.production":
		return true
	}
	return strings.HasSuffix(name, ".env") || strings.HasPrefix(name, ".env.") || strings.HasPrefix(name, ".env-") || strings.HasPrefix(name, ".env_")
}
