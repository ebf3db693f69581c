package play

import "github.com/sudokubot/sudokubot/internal/store"

// A Denial is a refusal that comes from outside a game's rules.
// Its text names a message under "refusal" in the catalogues.
type Denial string

// The denials that any use case may return. Others stand beside their use case.
const (
	ErrNoGame   Denial = "no_game"
	ErrOldGame  Denial = "old_game"
	ErrBusy     Denial = "busy"
	ErrComplete Denial = "complete"
)

func (d Denial) Error() string { return "denied: " + string(d) }

// ErrRepeated is returned for a request that has been applied before. It changed nothing this time.
var ErrRepeated = store.ErrRepeated

// ErrRefusedBefore is the [ErrRepeated] of a request that was refused the first time.
var ErrRefusedBefore = store.ErrRefusedBefore
