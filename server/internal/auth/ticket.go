package auth

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"
	"time"
)

// TicketLife is how long a ticket may wait to be used.
const TicketLife = 10 * time.Minute

// Ticket returns what a browser can exchange for the token, once. It stands in for the
// token in a URL, which other users see among the processes and the browser keeps in its history.
func (t Token) Ticket(now time.Time) string {
	return t.sign(fmt.Sprintf("%d.%s", now.UnixMilli(), rand.Text()))
}

func (t Token) sign(claim string) string {
	mac := hmac.New(sha256.New, []byte(t.Secret))
	mac.Write([]byte(claim))
	return fmt.Sprintf("%s.%.16x", claim, mac.Sum(nil))
}

// A Gate takes tickets. It is safe for concurrent use.
type Gate struct {
	Token Token
	// Opened is when it began. It refuses older tickets, which an earlier gate may have taken.
	Opened time.Time

	mu   sync.Mutex
	used map[string]time.Time
}

// Take reports whether a ticket is good, and if so spends it.
func (g *Gate) Take(ticket string, now time.Time) bool {
	claim := ticket[:max(strings.LastIndexByte(ticket, '.'), 0)]
	stamp, _, _ := strings.Cut(claim, ".")
	issued, _ := strconv.ParseInt(stamp, 10, 64) // One without a time is too old.
	expires := time.UnixMilli(issued).Add(TicketLife)
	if !hmac.Equal([]byte(ticket), []byte(g.Token.sign(claim))) || issued < g.Opened.UnixMilli() || now.After(expires) {
		return false
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	maps.DeleteFunc(g.used, func(_ string, expires time.Time) bool { return now.After(expires) })
	if _, spent := g.used[ticket]; spent {
		return false
	} else if g.used == nil {
		g.used = map[string]time.Time{}
	}
	g.used[ticket] = expires
	return true
}
