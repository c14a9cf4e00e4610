package cli

import "runtime/debug"

// ballast makes the heap look larger. It is never touched, so it takes no memory itself.
var ballast []byte

// tuneCollector lets the heap grow between collections by 26 MB, and by 40% of what is in use. Battles and
// scripts keep little and leave much garbage, so Go's default would collect hundreds of times a second. The
// window keeps much, and the default would let its heap double.
func tuneCollector() {
	ballast = make([]byte, 64<<20)
	debug.SetGCPercent(40)
}
