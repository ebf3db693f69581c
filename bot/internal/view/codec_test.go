package view

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// unpack decodes the payload of a custom ID.
func unpack[P any](id string) (P, error) {
	_, _, payload := SplitID(id)
	return Decode[P](payload)
}

// roundTrip fails unless p fits in a custom ID, even as a repeat, and comes back whole.
func roundTrip[P any](t *testing.T, route string, id game.ID, p P) {
	t.Helper()
	custom := customID(route, id, p) + repeatMark + repeatMark
	gotRoute, gotGame, _ := SplitID(custom)
	if got, err := unpack[P](custom); len(custom) > 100 || gotRoute != route || gotGame != id || err != nil || !reflect.DeepEqual(got, p) {
		t.Errorf("%s (%d characters) holds %+v, %v; want %+v", custom, len(custom), got, err, p)
	}
}

func TestTheLargestOfEveryPayloadFitsACustomIDAndComesBackWhole(t *testing.T) {
	const most, lastID = math.MaxInt32, math.MaxInt64
	var (
		full   game.Paste
		enter  = game.Enter{Seen: most, Confirmed: true}
		reopen game.Reopen
		offer  = Offer{Intent: Intent{UsePlay, play.AnyCell, game.Instant}, Scanned: true, Correcting: true, Picker: Picker{Area: 9, Spot: 9}, Fix: Fix{true, true, 9}}
		pad    = Pad{most, Picker{Area: 9, Spot: 9}, 9, true, true, true, true, true}
	)
	for c := range sudoku.NumCells {
		full.Entries[c], offer.Doubtful[c] = 9, true
		enter.Moves, reopen = append(enter.Moves, game.Move{Cell: c, Digit: 9}), append(reopen, c)
	}
	for _, paste := range []game.Paste{full, {Givens: sudoku.Grid{79: 3}, Entries: sudoku.Grid{80: 4}}, {Position: lastID}} {
		offer.Paste = paste
		question := play.Question{Cell: play.AnyCell, Stage: play.Result, Point: game.MaxHistory, Paste: paste, Outright: true}
		roundTrip(t, "offer", 0, offer)
		roundTrip(t, "ending", lastID, game.Ending{Verb: game.Replaced, Confirmed: true, Order: game.Order{Checking: game.Instant, Pasted: true, Paste: paste}})
		roundTrip(t, "step-share", lastID, HintPage{question, lastPage, true})
		roundTrip(t, "step-take", lastID, question)
		roundTrip(t, "study", 0, StudyPage{paste, 729, lastPage, true})
		roundTrip(t, "rules", lastID, RulesPage{paste, most, true})
	}
	for _, a := range []game.Action{
		enter, game.Enter{Moves: []game.Move{{Cell: 79}, {Cell: 80, Digit: 4}}}, reopen,
		game.Note{{Cell: 80, Clear: true, Add: sudoku.AllDigits, Remove: sudoku.AllDigits, Seen: most}}, game.FillNotes{Seen: most},
		game.Undo{Confirmed: true}, game.Redo{}, game.GoBack{To: most, Confirmed: true}, game.BackToCheckpoint{},
		game.TakeBack{Seat: most}, game.PutBack{Seat: 1},
	} {
		roundTrip(t, "take-back-yes", lastID, Act{a})
		roundTrip(t, "pad-act", lastID, PadAct{pad, a})
	}
	for _, variant := range generate.Variants() {
		roundTrip(t, "ending", lastID, game.Ending{Verb: game.Replaced, Order: game.Order{Level: logic.Master, Kind: generate.Kind{Size: 9, Variant: variant}, Checking: game.Clashes}})
	}
	for _, technique := range generate.PracticeTechniques() {
		roundTrip(t, "drill-step", 0, DrillPad{play.Drill{Technique: technique, Seed: most}, pad.Picker, true, lastPage, 9})
	}
	roundTrip(t, "ending", lastID, game.Ending{Verb: game.Replaced, Order: game.Order{Former: lastID}})
	roundTrip(t, "pad-prefer", lastID, PadPreferences{pad, game.Preferences{Style: game.Picture, Dark: true}})
	roundTrip(t, "round", 0, play.RoundOrder{Round: game.Round{Day: most, Name: strconv.FormatInt(lastID, 10)}, Resume: true})
	roundTrip(t, "turn-down", lastID, game.Request{Seat: most, Stamp: most})
	roundTrip(t, "standings", 0, StandingsPage{play.AllTime, true})
	roundTrip(t, "strike", 0, strconv.FormatUint(math.MaxUint64, 10))
	roundTrip(t, "help", 0, HelpPage{4, most})
}

// These stand in public messages, which outlive a release.
func TestTheButtonsOfBoardsAndCardsKeepTheirForm(t *testing.T) {
	for want, got := range map[string]string{
		"1:play:z":                 customID("play", 35, nil),
		"1:round:0:YCQ6xo9nhgCIbg": customID("round", 0, play.RoundOrder{Round: game.Round{Name: game.MiniDaily}}),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAButtonFromBeforeItsFieldsChangedIsRefused(t *testing.T) {
	id := customID("help", 0, HelpPage{1, 2})
	type HelpPage struct{ Page, Topic int }
	if p, err := unpack[HelpPage](id); err == nil {
		t.Errorf("it was read as %+v", p)
	}
}

func TestADamagedPayloadNeverReachesItsHandler(t *testing.T) {
	_, _, sound := SplitID(customID("step", 0, HintPage{}))
	if _, err := Decode[HintPage](sound); err != nil {
		t.Fatal("a sound payload was refused")
	}
	for _, payload := range []string{"", "0", "!", "-1", "0:0:0:0:0:0:0", "-" + sound, sound[1:], "1" + sound, sound + "0", strings.Repeat("Z", 58)} {
		if _, err := Decode[HintPage](payload); err == nil {
			t.Errorf("%q was taken for a hint", payload)
		}
	}
}

func TestAPayloadWithAnyCharacterChangedIsRefused(t *testing.T) {
	sound := pack(Act{game.Enter{Moves: []game.Move{{Cell: 40, Digit: 7}}, Seen: 1234}})
	for i := range sound {
		for _, other := range "ABQgw019-_" {
			damaged := sound[:i] + string(other) + sound[i+1:]
			if a, err := Decode[Act](damaged); err == nil && damaged != sound {
				t.Errorf("%s, which should be %s, was read as %+v", damaged, sound, a)
			}
		}
	}
}

func TestAValueOutOfRangeIsNeverReadAsAnother(t *testing.T) {
	for _, a := range []game.Action{
		game.Enter{Moves: []game.Move{{Cell: 1, Digit: 10}}}, game.Enter{Moves: []game.Move{{Cell: 90}}},
		game.FillNotes{Seen: 1 << 31}, game.GoBack{To: -1},
	} {
		if got, err := Decode[Act](pack(Act{a})); err == nil {
			t.Errorf("%+v was read as %+v", a, got)
		}
	}
}

func TestPackingLeavesTheCallersMovesAlone(t *testing.T) {
	moves := []game.Move{{Cell: 1, Digit: 2}, {Cell: 3, Digit: 4}}
	if pack(Act{game.Enter{Moves: moves[:1]}}); moves[1] != (game.Move{Cell: 3, Digit: 4}) {
		t.Errorf("they became %v", moves)
	}
}

func TestAMessagesCustomIDsDiffer(t *testing.T) {
	b := button("", "help", 0, HelpPage{Topic: 1})
	m := message("", row(b, b), row(b))
	ids := []string{m.Rows[0].Buttons[0].CustomID, m.Rows[0].Buttons[1].CustomID, m.Rows[1].Buttons[0].CustomID}
	for i, id := range ids {
		if page, err := unpack[HelpPage](id); err != nil || page.Topic != 1 || slices.Index(ids, id) != i {
			t.Errorf("%s of %q holds %+v, %v", id, ids, page, err)
		}
	}
}

// comesBack unpacks any data as a P, whatever its checksum, and fails unless that P comes back whole.
func comesBack[P any](t *testing.T, data []byte) {
	var p P
	c := codec{reading: true, data: data}
	c.value(reflect.ValueOf(&p).Elem())
	if got, err := unpack[P](customID("route", 0, p)); err != nil || !reflect.DeepEqual(got, p) {
		t.Errorf("got %+v, %v; want %+v", got, err, p)
	}
}

func FuzzCustomID(f *testing.F) {
	f.Add("1:/sudoku new:0")
	r := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		f.Add(fmt.Sprintf("%x%x%x%x%x", r.Uint64(), r.Uint64(), r.Uint64(), r.Uint64(), r.Uint64()))
	}
	f.Fuzz(func(t *testing.T, id string) {
		if route, _, _ := SplitID(id); strings.HasPrefix(route, "/") {
			t.Fatal("a button reaches a command")
		}
		unpack[PadAct](id)
		for _, check := range []func(*testing.T, []byte){
			comesBack[PadAct], comesBack[PadPreferences], comesBack[Offer], comesBack[HintPage], comesBack[StudyPage], comesBack[RulesPage],
			comesBack[DrillPad], comesBack[StandingsPage], comesBack[game.Ending], comesBack[play.RoundOrder],
		} {
			check(t, []byte(id))
		}
	})
}
