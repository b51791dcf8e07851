package redact

import "strings"

const shortestToken = 20

// tokenPrefixes start the tokens of well-known services. Each is followed by a long random string.
var tokenPrefixes = [...]string{
	"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "glrt-", "gldt-", // GitHub, GitLab
	"sk-", "sk_live_", "sk_test_", "rk_live_", "rk_test_", "whsec_", "gsk_", "xai-", "pplx-", "hf_", "r8_", // models, Stripe
	"xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xapp-", // Slack
	"AIza", "GOCSPX-", "npm_", "pypi-", "dckr_pat_", "dop_v1_", "shpat_", "shpss_", "lin_api_", "sbp_", "sntrys_", "AGE-SECRET-KEY-",
}

// token returns the span of a service's token or a JSON web token that starts with the word from start to end.
func token(text string, start, end int) span {
	word := text[start:end]
	switch {
	case word == "SG" || strings.HasPrefix(word, "eyJ"): // three parts with dots between
		end = skip(text[:min(len(text), start+longestValue)], start, isDotted)
		if whole := strings.TrimRight(text[start:end], "."); strings.Count(whole, ".") >= 2 && len(whole) >= 2*shortestToken && contains(whole, isDigit) {
			return span{start, start + len(whole)}
		}
	case strings.HasPrefix(word, "AKIA") || strings.HasPrefix(word, "ASIA"):
		if len(word) == shortestToken && skip(word, 0, func(c byte) bool { return isUpper(c) || isDigit(c) }) == len(word) {
			return span{start, end}
		}
	default:
		for _, prefix := range &tokenPrefixes {
			if word[0] == prefix[0] && strings.HasPrefix(word, prefix) && isTokenBody(word[len(prefix):]) {
				return span{start, end}
			}
		}
	}
	return span{}
}

// isTokenBody tells what follows the prefix of a token from the rest of a name such as npm_config_user_agent.
func isTokenBody(body string) bool {
	const longPart = 16
	for part := range strings.FieldsFuncSeq(body, func(r rune) bool { return r == '_' || r == '-' }) {
		if len(part) >= 2*longPart || len(part) >= longPart && (contains(part, isDigit) || contains(part, isUpper)) {
			return true
		}
	}
	return len(body) >= longPart && (looksRandom(body) || isDigit(body[0]))
}

// appendPrivateKey appends the lines of a private key whose header goes on at text[at:], and returns
// where the key ends. It takes only the encoded data, so quotes and line numbers around that stay.
func appendPrivateKey(secrets []span, text string, at int) ([]span, int) {
	const longestLabel, shortestLine, longestBreak = 40, 16, 400
	label, _, ok := strings.Cut(text[at:min(len(text), at+longestLabel)], "-----")
	if !ok || !strings.Contains(label, "PRIVATE KEY") {
		return secrets, at
	}
	at += len(label) + len("-----")
	last, lines := span{}, 0
	for i := at; i < len(text) && i < at+longestBreak; {
		end := skip(text, i, isBase64)
		switch run := text[i:end]; {
		case strings.HasPrefix(text[i:], "-----"):
			if lines > 0 && last.start >= at && contains(text[last.start:last.end], isLetter) {
				secrets = append(secrets, last) // the last line may be short
			}
			return secrets, i
		case text[i] == '\\':
			end = i + len(`\n`)
		case len(run) >= shortestLine && (lines > 0 || contains(run, isDigit) || len(run) >= 2*shortestLine || strings.HasPrefix(run, "MI")):
			secrets, lines, at = append(secrets, span{i, end}), lines+1, end
		case len(run) >= 2 && contains(run, isLetter):
			last = span{i, end}
		}
		i = max(end, i+1)
	}
	return secrets, at
}

// keyLine returns a full line of an encoded key whose first word starts at text[start:].
// A search can show such a line without the header above it.
func keyLine(text string, start int) span {
	const pemWidth, sshWidth = 64, 70
	const mostSigns = 3 // before the first word
	if last := start + pemWidth - mostSigns - 1; last >= len(text) || !isBase64(text[last]) {
		return span{}
	}
	for sign := 0; sign < mostSigns && start > 0 && (text[start-1] == '+' || text[start-1] == '/'); sign++ {
		start--
	}
	if start > 0 && text[start-1] > ' ' && !isQuote(text[start-1]) && text[start-1] != ':' {
		return span{}
	}
	end := skip(text[:min(len(text), start+sshWidth+1)], start, isBase64)
	if line := text[start:end]; (len(line) == pemWidth || len(line) == sshWidth) && (end == len(text) || !isDotted(text[end])) &&
		contains(line, isUpper) && contains(line, isLower) && changesOften(line) {
		return span{start, end}
	}
	return span{}
}

// inURL returns the secret of a URL whose host starts at text[at:]: a password, or the path of a webhook.
func inURL(text string, at int) span {
	rest := text[at:min(len(text), at+longestValue)]
	for _, hook := range [...]string{"hooks.slack.com/services/", "discord.com/api/webhooks/"} {
		if path, ok := strings.CutPrefix(rest, hook); ok {
			if end := skip(path, 0, func(c byte) bool { return isWordByte(c) || c == '/' }); end >= shortestToken {
				return span{at + len(hook), at + len(hook) + end}
			}
		}
	}
	authority := rest[:skip(rest, 0, func(c byte) bool { return c > ' ' && c != '/' && c != ',' && !isQuote(c) })]
	colon, host := strings.IndexByte(authority, ':'), strings.LastIndexByte(authority, '@')
	if colon < 0 || host <= colon+1 || isPlaceholder(authority[colon+1:host]) {
		return span{}
	}
	return span{at + colon + 1, at + host}
}

// inAddress returns the password of MySQL's user:password@tcp(host), whose @ is at text[at].
func inAddress(text string, at int) span {
	start := at
	for start > max(at-longestGap, 0) && text[start-1] > ' ' && text[start-1] != ':' && !isQuote(text[start-1]) {
		start--
	}
	if start == 0 || start == at || text[start-1] != ':' || text[start] == '/' || isPlaceholder(text[start:at]) {
		return span{}
	}
	return span{start, at}
}

// isScheme reports whether a word names the scheme of an Authorization header. The common words do so only at the start of a value.
func isScheme(before, word string) bool {
	return word == "Bearer" || word == "Basic" || (word == "bearer" || word == "token" || word == "Token") &&
		(strings.HasSuffix(before, ": ") || before != "" && isQuote(before[len(before)-1]))
}

// afterScheme returns the credentials of an Authorization header.
func afterScheme(text string, at int) span {
	start := skip(text, at, isBlank)
	end := skip(text, start, func(c byte) bool { return isDotted(c) || isBase64(c) })
	if value := text[start:end]; start > at && len(value) >= 16 && looksRandom(value) {
		return span{start, end}
	}
	return span{}
}
