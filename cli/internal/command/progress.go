package command

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server"
)

// showProgress returns a context whose indexing draws a bar on stderr, if that
// is a terminal, and the function that erases the bar.
func showProgress(cmd *cobra.Command) (ctx context.Context, done func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return cmd.Context(), func() {}
	}
	b := &bar{drawn: time.Now()}
	return server.WithProgress(context.WithValue(cmd.Context(), barKey{}, b), b.draw), b.erase
}

// barKey holds the bar of a context, for the progress that a daemon reports.
type barKey struct{}

const (
	barWidth = 30
	// barInterval is the least time between two drawings. So work that is quicker draws nothing.
	barInterval = 60 * time.Millisecond
)

// A bar is one line of a terminal, drawn again and again.
type bar struct {
	mu     sync.Mutex
	drawn  time.Time
	length int
}

func (b *bar) draw(p core.Progress) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if p.Phase == core.Idle || time.Since(b.drawn) < barInterval {
		return
	}
	line := string(p.Phase)
	if p.Total > 0 {
		filled := strings.Repeat("=", barWidth*min(p.Done, p.Total)/p.Total)
		line = fmt.Sprintf("%-8s [%-*s] %d/%d", p.Phase, barWidth, filled, p.Done, p.Total)
	}
	b.drawn, b.length = time.Now(), max(b.length, len(line))
	fmt.Fprintf(os.Stderr, "\r%-*s", b.length, line)
}

func (b *bar) erase() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.length > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", b.length, "")
	}
}
