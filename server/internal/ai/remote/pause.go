package remote

import (
	"fmt"
	"time"

	"github.com/trace/trace/server/internal/jsonc"
)

// pauseLength is how long a host that took no connection is left alone.
const pauseLength = 10 * time.Minute

// Pauses is the circuit breaker. It is a file, so that it holds for all processes and across restarts. A nil one never pauses.
type Pauses struct{ Path string }

// A Pause is the error for a host that is left alone.
type Pause struct {
	Until time.Time `json:"until"`
	Cause string    `json:"cause"`
}

func (p *Pause) Error() string {
	return fmt.Sprintf("the provider could not be reached (%s), and is left alone until %s; embed_repo or `trace embed` tries it now", p.Cause, p.Until.Format(time.TimeOnly+" MST"))
}

func (p *Pauses) find(host string) *Pause {
	if p == nil {
		return nil
	}
	var pause *Pause
	if file, err := jsonc.Read(p.Path); err == nil {
		_ = file.Get(host).Decode(&pause) // A damaged file pauses nothing.
	}
	return pause
}

func (p *Pauses) begin(host string, cause error) {
	if p != nil {
		_ = jsonc.Update(p.Path, func(f *jsonc.File) error {
			return f.Set(Pause{time.Now().UTC().Add(pauseLength).Truncate(time.Second), cause.Error()}, host)
		})
	}
}

func (p *Pauses) end(host string) {
	if p.find(host) != nil {
		_ = jsonc.Update(p.Path, func(f *jsonc.File) error { return f.Delete(host) })
	}
}

// Paused returns a *Pause while the provider is to be left alone by work that nobody has asked for just now.
func (c *Client) Paused() error {
	if pause := c.Pauses.find(c.address.Host); pause != nil && time.Now().Before(pause.Until) && time.Until(pause.Until) <= pauseLength {
		return pause
	}
	return nil
}

// Resume ends the pause of the provider.
func (c *Client) Resume() { c.Pauses.end(c.address.Host) }
