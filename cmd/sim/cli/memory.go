package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector lets the heap grow between collections by 24 MB, and by 40% of what is in use. Battles and
// scripts keep little and leave much garbage, so Go's default would collect hundreds of times a second. The
// window keeps much, and the default would let its heap double. It runs again after each collection.
func tuneCollector() {
	const headroom, smallestHeap = 24 << 20, 4 << 20 // Go counts no heap as smaller
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(40 + int(100*headroom/max(live[0].Value.Uint64(), smallestHeap)))
	runtime.AddCleanup(new([64]byte), func(int) { tuneCollector() }, 0)
}
