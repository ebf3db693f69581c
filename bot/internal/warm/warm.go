// Package warm runs functions on goroutines that have been used before.
//
// A new goroutine has a small stack, and copies it each time that it must grow.
// For a move that costs as much CPU time as drawing the board.
package warm

import "time"

// linger is how long a goroutine waits for more work before it ends.
const linger = 100 * time.Millisecond

var work = make(chan func())

// Go runs f as a go statement would: at once, and without waiting for it.
func Go(f func()) {
	select {
	case work <- f:
	default:
		go serve(f)
	}
}

func serve(f func()) {
	f()
	for idle := time.NewTimer(linger); ; idle.Reset(linger) {
		select {
		case f = <-work:
			f()
		case <-idle.C:
			return
		}
	}
}
