package store

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// scribble sets everything that v holds to something other than zero.
func scribble(r *rand.Rand, v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(0, r.Int64()).UTC()))
	case v.Type() == reflect.TypeFor[sudoku.Rules]():
	case v.Type() == reflect.TypeFor[sudoku.Cell]():
		v.SetUint(1 + r.Uint64N(80))
	case v.CanInt():
		v.SetInt(1 + r.Int64N(1<<30))
	case v.CanUint():
		v.SetUint(1 + r.Uint64N(255))
	case v.Kind() == reflect.Bool:
		v.SetBool(r.IntN(4) > 0)
	case v.Kind() == reflect.String:
		v.SetString(time.Month(1 + r.IntN(12)).String())
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		scribble(r, v.Elem())
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			scribble(r, field)
		}
	default:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		}
		for i := range v.Len() {
			scribble(r, v.Index(i))
		}
	}
}

// A field that is added to a state, and not to the snapshot, fails here.
func TestASnapshotKeepsEveryField(t *testing.T) {
	for seed := range uint64(20) {
		var want, have game.State
		scribble(rand.New(rand.NewPCG(seed, 0)), reflect.ValueOf(&want).Elem())
		want.Unsaved, want.Design = nil, game.Design{}
		data := encode(&want)
		if err := decode(data, &have); err != nil || !reflect.DeepEqual(have, want) {
			t.Fatalf("seed %d: the state did not come back whole (%v)", seed, err)
		}
		wantError(t, decode(data[:len(data)-1-int(seed)*50], new(game.State)), "damaged")
	}
}

func FuzzDecode(f *testing.F) {
	played, _ := game.New(game.Shared, puzzle, noon).Apply(1, noon, game.Enter{Moves: answers[:3]})
	f.Add(encode(&played))
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second game.State
		if decode(data, &first) != nil {
			return
		}
		if err := decode(encode(&first), &second); err != nil || !bytes.Equal(encode(&first), encode(&second)) {
			t.Errorf("what was read does not read back (%v)", err)
		}
	})
}

func TestARacerWhoIsOutInFormat3IsDisqualified(t *testing.T) {
	stored := make([]byte, 18) // The format, and a player with only the flag "out" in their lane.
	stored[0], stored[15] = 3, 1<<3
	var p game.Player
	if err := unmarshal(stored, func(c *coder) { c.player(&p) }); err != nil || !p.Disqualified || p.Lane != (game.Lane{}) {
		t.Errorf("got %+v, %v", p, err)
	}
}
