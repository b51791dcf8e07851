package observe

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Since returns the time that "90m", "24h", "7d", a date or an RFC 3339 time stands for. For "" it is the zero time.
func Since(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	if days, err := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 16); err == nil && strings.HasSuffix(text, "d") {
		return time.Now().Add(-time.Duration(days) * day), nil
	}
	if ago, err := time.ParseDuration(text); err == nil && ago >= 0 {
		return time.Now().Add(-ago), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if at, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return at, nil
		}
	}
	return time.Time{}, fmt.Errorf("since must be such as 30m, 24h, 7d, 2027-01-31 or 2027-01-31T09:00:00Z, not %q", text)
}
