package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Reason says why an action was refused.
type Reason string

// The reasons. Each lists the fields of [Refusal] that it sets.
const (
	Ended         Reason = "ended"
	TooLate       Reason = "too_late"
	IsGiven       Reason = "given"           // Cell, Digit.
	OffBoard      Reason = "off_board"       // Cell, Other: the board's last.
	DigitTooHigh  Reason = "digit_too_high"  // Cell, Digit: the highest.
	BreaksClue    Reason = "breaks_clue"     // Cell, Digit, Breach, Rules.
	NamedTwice    Reason = "named_twice"     // Cell.
	ClashGiven    Reason = "clash_given"     // Cell, Digit, Other.
	ClashEntry    Reason = "clash_entry"     // Cell, Digit, Other.
	ClashMoves    Reason = "clash_moves"     // Cell, Digit, Other: both in the one action.
	Mistake       Reason = "mistake"         // Cell, Digit.
	AlreadyYours  Reason = "already_yours"   // Cell, Digit.
	GotThereFirst Reason = "got_there_first" // Cell, Digit, Seat.
	AlreadyEmpty  Reason = "already_empty"   // Cell.
	Unseen        Reason = "unseen"          // Cell.
	Theirs        Reason = "theirs"          // Cell, Digit, Seat: needs a confirming tap.
	IsFilled      Reason = "filled"          // Cell, Digit.
	NoChange      Reason = "no_change"
	NothingToUndo Reason = "nothing_to_undo"
	NothingToRedo Reason = "nothing_to_redo"
	Overtaken     Reason = "overtaken"
	WouldClash    Reason = "would_clash" // Cell, Digit, Other: all that an undo or redo would put back clashes.
	WouldBreak    Reason = "would_break" // As WouldClash, with the fields of BreaksClue.
	NoSuchPoint   Reason = "no_such_point"
	NoCheckpoint  Reason = "no_checkpoint"
	NotAPlayer    Reason = "not_a_player"
	HistoryFull   Reason = "history_full"
	WrongImport   Reason = "wrong_import" // Cell, Digit.
	SawSolution   Reason = "saw_solution"
	NotAModerator Reason = "not_a_moderator"
	Unconfirmed   Reason = "unconfirmed"
	NeedsSecond   Reason = "needs_second" // Seat: whose request now stands.
	NotASecond    Reason = "not_a_second"
	Lapsed        Reason = "lapsed"
	Outdated      Reason = "outdated" // Cell: written in since the request was made.
	CannotRestore Reason = "cannot_restore"
	IsLockedOut   Reason = "locked_out"
	NotPlayed     Reason = "not_played"
	NotAThird     Reason = "not_a_third"
	NoActions     Reason = "no_actions"
	NotRacing     Reason = "not_racing"
	NotStarted    Reason = "not_started"
	RaceFull      Reason = "race_full"
	OutOfRace     Reason = "out_of_race"
	RaceDone      Reason = "race_done"
)

// A Refusal is the rules' answer to an action that they do not allow.
type Refusal struct {
	Reason      Reason
	Cell, Other sudoku.Cell
	Digit       sudoku.Digit
	Breach      *sudoku.Breach
	Rules       sudoku.Rules // Those that Breach is of.
	Seat        Seat
	User        User // Who holds Seat. Only [Game.Apply] knows.
}

func (r Refusal) Error() string { return fmt.Sprintf("refused: %s", r.Reason) }

// Counts reports whether an action that ended with err has left a new state to keep. So it has without an error, and with
// the refusals that count a mistake, drop from its stack an action that cannot be reversed, or make a request.
func Counts(err error) bool {
	r, _ := errors.AsType[Refusal](err)
	return err == nil || slices.Contains([]Reason{Mistake, Overtaken, WouldClash, WouldBreak, NeedsSecond}, r.Reason)
}

// Admits refuses a cell that is not on the puzzle's board, or digits that it does not use.
func (p *Puzzle) Admits(c sudoku.Cell, digits sudoku.Digits) error {
	switch last := p.Rules.Size() - 1; {
	case !p.Rules.Has(c):
		return Refusal{Reason: OffBoard, Cell: c, Other: sudoku.CellAt(last, last)}
	case digits&sudoku.AllDigits&^p.Rules.Digits() != 0:
		return Refusal{Reason: DigitTooHigh, Cell: c, Digit: sudoku.Digit(last + 1)}
	}
	return nil
}

// RefusedFor reports whether err is a [Refusal] for the given reason.
func RefusedFor(err error, reason Reason) bool {
	r, ok := errors.AsType[Refusal](err)
	return ok && r.Reason == reason
}
