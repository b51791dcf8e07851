// Package auth keeps the bearer tokens of the HTTP servers.
package auth

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/trace/trace/server/config"
)

// A Token lets a caller in.
type Token struct {
	Secret string
	// hint says how to get it.
	hint string
}

// Load returns the user's token, which it makes on first use. Remote callers
// have another, so that theirs never opens a server that trusts its caller.
func Load(settings *config.Settings, remote bool) (Token, error) {
	name, hint := "token", "`trace token` prints it"
	if remote {
		name, hint = "remote-token", "`trace token --remote` prints it on the server, and `trace serve --remote` reads it from TRACE_MCP_TOKEN"
	}
	if remote && settings.Token != "" { // A team's token must not open a member's own server.
		return Token{settings.Token, "it is the server's TRACE_MCP_TOKEN"}, nil
	} else if settings.DataDir == "" {
		return Token{}, config.ErrNoDataDir
	}
	path := filepath.Join(settings.DataDir, name)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = create(path); err == nil || errors.Is(err, fs.ErrExist) {
			data, err = os.ReadFile(path)
		}
	}
	secret := strings.TrimSpace(strings.TrimPrefix(string(data), "\uFEFF"))
	if err == nil && secret == "" {
		err = fmt.Errorf("%s is empty; delete it to get a new token", path)
	}
	return Token{secret, hint}, err
}

// create makes the file appear whole and private, unless another process is first.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".token-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = fmt.Fprintln(file, rand.Text())
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Link(file.Name(), path)
}

// Require answers 401 to a request that lacks the token.
func (t Token) Require(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(strings.TrimSpace(given)), []byte(t.Secret)) != 1 {
			w.Header().Set("WWW-Authenticate", `Bearer realm="trace"`)
			http.Error(w, `send the header "Authorization: Bearer TOKEN"; `+t.hint, http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}
