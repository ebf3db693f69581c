package view

import (
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// payloads makes an empty payload of each kind, under the longest route that carries it.
// A user's ID, which is Discord's to bound, is left out.
var payloads = map[string]func() Payload{
	"enter":      func() Payload { return new(Entry) },
	"ending":     func() Payload { return new(Ending) },
	"step-share": func() Payload { return new(HintPage) },
	"study":      func() Payload { return new(StudyPage) },
	"reopen":     func() Payload { return new(Cells) },
	"drill-answer": func() Payload {
		return &DrillAnswer{DrillPad: DrillPad{Drill: play.Drill{Technique: logic.DynamicForcingChain}, picker: picker{area: 1, spot: 1}}}
	},
	"rules":      func() Payload { return new(RulesPage) },
	"path":       func() Payload { return new(PathPage) },
	"help":       func() Payload { return new(HelpPage) },
	"pad-typed":  func() Payload { return new(Pad) },
	"pad-put":    func() Payload { return new(PadEntry) },
	"pad-prefer": func() Payload { return new(PadPreferences) },
	"pad-mark":   func() Payload { return new(PadMark) },
	"round":      func() Payload { return new(Round) },
	"standings":  func() Payload { return new(StandingsPage) },
}

func decoded(route string, fields []string) (Payload, bool) {
	p := payloads[route]()
	return p, Decode(fields, p) == nil
}

// roundTrip fails unless p fits in a custom ID and comes back whole.
func roundTrip(t *testing.T, route string, p Payload) {
	t.Helper()
	id := customID(route, math.MaxInt64, p)
	gotRoute, gotGame, fields := SplitID(id)
	if got, ok := decoded(route, fields); len(id) > 100 || gotRoute != route || gotGame != math.MaxInt64 || !ok || !reflect.DeepEqual(got, p) {
		t.Fatalf("%s (%d characters) holds %+v, want %+v", id, len(id), got, p)
	}
}

// The IDs are in messages that outlive a release, so these must never change.
func TestCustomIDsKeepTheirForm(t *testing.T) {
	var givens, entries sudoku.Grid
	givens[79], entries[80] = 3, 4
	for want, p := range map[string]Payload{
		"1:enter:z:c:1:g":     &Entry{Seen: 12, Confirmed: true, Moves: []game.Move{{Cell: 79}, {Cell: 80, Digit: 4}}},
		"1:ending:z:0:5:3:0:": &Ending{Confirmed: true, Order: play.Order{Level: logic.Hard, Checking: game.Instant}},
		"1:ending:z:0:2:18":   &Ending{Order: play.Order{Pasted: true, Paste: play.Paste{Givens: givens, Entries: entries}}},
		"1:ending:z:3:0:10":   &Ending{Kind: play.Restore, Former: 36},
		"1:help:z:3:1:2":      &HelpPage{3, 1, 2},
	} {
		route := strings.Split(want, ":")[1]
		if got := customID(route, 35, p); got != want {
			t.Errorf("%+v is written %s, want %s", p, got, want)
		}
		roundTrip(t, route, p)
	}
}

// A random walk over fields, among them the largest that any codec takes, meets each payload's worst case.
func TestEveryPayloadFitsACustomIDAndComesBackWhole(t *testing.T) {
	tokens := []string{"0", "1", "2", "3", "9", "29", strconv.FormatInt(anyCount, 36), strconv.FormatInt(math.MaxInt64, 36)}
	for _, base := range []int64{10, 11, 19} {
		n := new(big.Int).Exp(big.NewInt(base), big.NewInt(81), nil)
		tokens = append(tokens, n.Sub(n, big.NewInt(1)).Text(62), n.Div(n, big.NewInt(7)).Text(62))
	}
	for route, empty := range payloads {
		r := rand.New(rand.NewPCG(1, 2))
		_, _, fields := SplitID(customID(route, 0, empty()))
		worst := slices.Clone(fields)
		for range 3000 {
			next := slices.Clone(fields)
			for range 2 {
				next[r.IntN(len(next))] = tokens[r.IntN(len(tokens))]
			}
			p, ok := decoded(route, next)
			if !ok {
				continue
			}
			roundTrip(t, route, p)
			fields = next
			for i := range worst {
				if len(next[i]) > len(worst[i]) {
					worst[i] = next[i]
				}
			}
		}
		id := customID(route, math.MaxInt64, nil) + ":" + strings.Join(worst, ":")
		if t.Logf("%s: at most %d characters", route, len(id)); len(id) > 100 {
			t.Errorf("%s is too long", id)
		}
	}
}

func TestADamagedPayloadNeverReachesItsHandler(t *testing.T) {
	if Decode(strings.Split("0:0:0:0:0:0:0", ":"), new(HintPage)) != nil {
		t.Fatal("a sound payload was refused")
	}
	for _, args := range []string{
		"", "0:0:0:0:0:0", "0:0:0:0:0:0:0:0", "3:0:0:0:0:0:0", "0:-1:0:0:0:0:0", "0:0:2a:0:0:0:0",
		"0:0:0:0:0:0:-1", "0:0:0:0:0:0:", "0:0:0:0:0:0:!", "0:0:0:0:0:0:" + strings.Repeat("Z", 58),
	} {
		if Decode(strings.Split(args, ":"), new(HintPage)) == nil {
			t.Errorf("%q was taken for a hint", args)
		}
	}
}

func FuzzCustomID(f *testing.F) {
	for route, empty := range payloads {
		f.Add(customID(route, game.ID(1), empty()))
	}
	f.Add("1:/sudoku new:0")
	f.Fuzz(func(t *testing.T, id string) {
		route, _, fields := SplitID(id)
		if strings.HasPrefix(route, "/") {
			t.Fatal("a button reaches a command")
		}
		if payloads[route] == nil {
			return
		}
		if p, ok := decoded(route, fields); ok {
			roundTrip(t, route, p)
		}
	})
}
