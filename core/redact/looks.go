package redact

import (
	"slices"
	"strings"
)

// A nameKind says how surely a name holds a secret, and so how secret its value must look.
type nameKind int

const (
	plainName nameKind = iota
	keyName            // a key or a token: its value must look generated
	passwordName
)

// The last words of the names of secrets.
var (
	passwordWords = []string{"password", "passwd", "passphrase", "_pwd", "_pass", "secret", "secret_key", "secretkey", "secret-key", "secret_key_base"}
	keyWords      = []string{
		"token", "apikey", "api_key", "api-key", "accesskey", "access_key", "access-key", "privatekey", "private_key",
		"accountkey", "signingkey", "signing_key", "encryptionkey", "encryption_key", "masterkey", "master_key",
		"auth_key", "app_key", "license_key", "credential", "credentials", "_auth", "pwd",
	}
)

// endings has a bit for the last three letters of each of those, in any case. It rules out nearly every name.
var endings = func() (bits [32][32]uint32) {
	for _, word := range slices.Concat(passwordWords, keyWords) {
		end := word[len(word)-3:]
		bits[end[0]%32][end[1]%32] |= 1 << (end[2] % 32)
	}
	return bits
}()

// kindOf goes by the last word of a name, so that token_type and password_field are plain.
func kindOf(name string) nameKind {
	n := len(name)
	for n > 0 && (name[n-1] == '_' || isDigit(name[n-1])) {
		n--
	}
	if name = name[:n]; n < 3 || endings[name[n-3]%32][name[n-2]%32]>>(name[n-1]%32)&1 == 0 {
		return plainName
	}
	ends := func(word string) bool { return n >= len(word) && strings.EqualFold(name[n-len(word):], word) }
	switch {
	case slices.ContainsFunc(passwordWords, ends):
		return passwordName
	case slices.ContainsFunc(keyWords, ends) || strings.HasSuffix(name, "_KEY"):
		return keyName
	}
	return plainName
}

func isSecretValue(value string, kind nameKind) bool {
	const shortestPassword, shortestKey = 6, 12
	if len(value) < shortestPassword || strings.ContainsAny(value, " \t") || strings.Contains(value, `\x`) || isPlaceholder(value) || strings.Contains(value, "://") {
		return false
	}
	if len(value) >= shortestKey && looksRandom(value) {
		return true
	}
	// People's passwords have a digit or a sign, which labels, paths and the names of settings lack.
	return kind == passwordName && contains(value, isLetter) && !strings.ContainsAny(value[:1], "/.^#") && !strings.Contains(value, `\`) &&
		(contains(value, isDigit) || strings.ContainsAny(value, "!@#$%&*")) && !mentionsPassword(value)
}

// mentionsPassword tells the name of a form's field, as in {"password": "new_password1"}, from a weak password.
func mentionsPassword(value string) bool {
	return kindOf(value) != plainName && skip(value, 0, func(c byte) bool { return isLower(c) || c == '_' }) == len(value)-1
}

// isPlaceholder reports whether a value stands for a secret that is elsewhere.
func isPlaceholder(value string) bool {
	first, last := value[0], value[len(value)-1]
	switch {
	case strings.Contains(value, "${") || strings.Contains(value, "{{") || strings.Contains(value, "#{") || strings.Contains(value, Mark):
	case first == '{' && last == '}', first == '<' && last == '>', first == '[' && last == ']':
	case first == '%' && (len(value) == len("%s") || value[1] == '(' || last == '%'):
	case first == '$' && (last == ')' || skip(value, 1, func(c byte) bool { return isLetter(c) || c == '_' }) == len(value)):
	case strings.Trim(value, "*xX.") == "":
	default:
		return strings.EqualFold(value, "password") || value == "pass"
	}
	return true
}

// isBarePassword tells PASSWORD=hunter2 and password: s3cr3t! from the argument password=password1.
func isBarePassword(name, value, after string) bool {
	if after != "" && (after[0] == ',' || after[0] == ')') || !isSecretValue(value, passwordName) || isExpression(value) {
		return false
	}
	return !contains(name, isLower) || after == "" || after[0] != ';' || !isLower(name[0])
}

// isExpression reports whether a bare value reads as names joined by dots, or as the name of a secret.
func isExpression(value string) bool {
	return kindOf(value) != plainName && !looksRandom(value) ||
		strings.Contains(value, ".") && !isDigit(value[0]) && len(value) < 2*shortestToken && skip(value, 0, isDotted) == len(value)
}

func looksRandom(s string) bool {
	return changesOften(s) || len(s) >= 32 && contains(s, isDigit) && skip(s, 0, isBase64) == len(s) && !strings.Contains(s, "/")
}

// changesOften reports whether a string changes between small letters, capitals and digits more often than words do.
func changesOften(s string) bool {
	changes, count := 0, 0
	for i := range len(s) {
		c := s[i]
		if !isLetter(c) && !isDigit(c) {
			continue
		}
		count++
		if i == 0 {
			continue
		}
		switch before := s[i-1]; {
		case isDigit(c) && isLetter(before), isLetter(c) && isDigit(before), isUpper(c) && isLower(before):
			changes++
		case !isLetter(before) && !isDigit(before) && !strings.ContainsRune("_-./:", rune(before)):
			changes++
		}
	}
	if !contains(s, isDigit) {
		return count >= shortestToken && changes*10 >= count*3
	}
	return changes >= 3 && changes*5 >= count
}
