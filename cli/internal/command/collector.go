package command

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// startingHeap is the size that the heap may reach before its first collection.
	startingHeap = 48 << 20
	// leastSlack is how much a heap that is larger may always grow between collections.
	leastSlack = 96 << 20
)

// paceCollector spares a new process the many collections that it would run while its heap
// is small, nearly all of whose content is kept. Nor does it let a large heap double, as Go would.
// A graph is mostly arrays without pointers, so a collection costs only what else there is to scan.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		const runtimeStartingHeap = 4 << 20 // at 100 percent
		paceUntilCollection(100 * startingHeap / runtimeStartingHeap)
	}
}

func paceUntilCollection(percent int) {
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
		metrics.Read(heap)
		live, slack := heap[0].Value.Uint64(), max(heap[1].Value.Uint64(), leastSlack)
		paceUntilCollection(int(1 + 99*slack/max(live, slack)))
	}, struct{}{})
}
