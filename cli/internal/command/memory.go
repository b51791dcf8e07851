package command

import (
	"os"
	"runtime"
	"runtime/debug"
)

// startingHeap is the size that the heap may reach before its first collection.
const startingHeap = 48 << 20

// delayFirstCollection spares a new process the many collections that it would run
// while its heap is small, nearly all of whose content is kept. After the first one
// the collector paces itself as usual.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const runtimeStartingHeap = 4 << 20 // at 100 percent
	usual := debug.SetGCPercent(100 * startingHeap / runtimeStartingHeap)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
