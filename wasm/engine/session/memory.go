package session

import "runtime"

// collectAfter frees what a step left behind, if it worked on a large text. On
// WebAssembly's one thread the collector lags far behind a busy goroutine, and
// the heap never shrinks.
func collectAfter(size int) {
	const large = 8_000_000
	if size > large {
		runtime.GC()
	}
}
