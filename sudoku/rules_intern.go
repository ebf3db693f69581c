package sudoku

import (
	"runtime"
	"sync"
	"weak"
)

// interned holds the one copy of each set of rules that is in use, by its setup
// in JSON. That is what lets == compare rules. Unused ones are collected.
var interned = struct {
	sync.Mutex
	bySetup map[string]weak.Pointer[built]
}{bySetup: make(map[string]weak.Pointer[built])}

// inUse returns the rules with a setup, or nil if nothing holds them.
func inUse(setup string) *built {
	interned.Lock()
	defer interned.Unlock()
	return interned.bySetup[setup].Value()
}

// intern returns the rules in use with a setup, which become b if there are none.
func intern(setup string, b *built) Rules {
	interned.Lock()
	defer interned.Unlock()
	if known := interned.bySetup[setup].Value(); known != nil {
		return Rules{known}
	}
	interned.bySetup[setup] = weak.Make(b)
	runtime.AddCleanup(b, func(setup string) {
		interned.Lock()
		defer interned.Unlock()
		if interned.bySetup[setup].Value() == nil {
			delete(interned.bySetup, setup)
		}
	}, setup)
	return Rules{b}
}
