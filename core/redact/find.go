package redact

import "strings"

// A Form is how a secret was recognised.
type Form int

// The forms, least certain first.
const (
	// Encoded is a line that looks like part of a key, with no header above it.
	Encoded Form = iota
	// Named is a value that its name or its place, as in a URL, shows to be secret.
	Named
	// Token is that of a well-known service.
	Token
	// PrivateKey is one line of a key under its header.
	PrivateKey
)

// A Secret is the bytes from Start to End of a text.
type Secret struct {
	Start, End int
	Form       Form
}

// Find returns the secrets of the built-in forms, in the order of the text.
func Find(text string) (secrets []Secret) {
	for _, s := range findKnown(text) {
		form, before := Named, text[max(s.start-longestGap, 0):s.start]
		switch {
		case strings.Contains(before, "PRIVATE KEY-----") && !strings.Contains(before, "-----END"):
			form = PrivateKey
		case len(secrets) > 0 && secrets[len(secrets)-1].Form == PrivateKey && s.start-secrets[len(secrets)-1].End < shortestToken:
			form = PrivateKey
		case isLetter(text[s.start]) && !strings.HasPrefix(text[s.start:], "eyJ") && s.end-s.start >= shortestToken && token(text, s.start, skip(text, s.start, isWordByte)) == s:
			form = Token
		case keyLine(text, s.start) == s && !strings.ContainsAny(before[strings.LastIndexByte(before, '\n')+1:], "=:"):
			form = Encoded
		}
		secrets = append(secrets, Secret{s.start, s.end, form})
	}
	return secrets
}
