package history

import (
	"time"

	"github.com/trace/trace/agents/internal/walk"
)

// readTime leaves t as it is unless the value is a time.
func readTime(w *walk.Walker, t *time.Time) {
	var read time.Time
	if read.UnmarshalText(w.Bytes()) == nil {
		*t = known(read)
	}
}

// known returns t in UTC, or the zero time if JSON cannot hold it: no cursor past it could be stored.
func known(t time.Time) time.Time {
	if t = t.UTC(); t.Year() < 0 || t.Year() > 9999 {
		return time.Time{}
	}
	return t
}

func fromSeconds(seconds float64) time.Time { return known(time.UnixMilli(int64(seconds * 1000))) }
