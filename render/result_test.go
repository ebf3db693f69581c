package render_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/render"
)

func resultPicture(t *testing.T, result render.Result) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := render.ResultPNG(&file, result); err != nil || file.Len() > 20_000 {
		t.Errorf("%+v: %d bytes, %v", result, file.Len(), err)
	}
	return file.Bytes()
}

func TestAResultShowsEachFactWithoutColour(t *testing.T) {
	files := make(map[string][]byte)
	for name, result := range map[string]render.Result{
		"empty":         {},
		"an order":      {Boxes: []int{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"another order": {Boxes: []int{1, 0, 2, 3, 4, 5, 6, 7, 8}},
		"a minute":      {Time: time.Minute},
		"an hour":       {Time: time.Hour},
		"streak":        {Streak: 1},
		"assisted":      {Assisted: true},
		"date":          {Date: time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)},
		"dark":          {Theme: render.Dark},
	} {
		files[name] = resultPicture(t, result)
	}
	checkDistinctWithoutColour(t, files)
}

func TestAResultIgnoresWhatIsOutOfRange(t *testing.T) {
	odd := render.Result{Boxes: []int{-1, 9}, Time: -time.Hour, Streak: -1}
	if !bytes.Equal(resultPicture(t, odd), resultPicture(t, render.Result{})) {
		t.Error("got something other than the empty result")
	}
	if !bytes.Equal(resultPicture(t, render.Result{Time: 1000 * time.Hour}), resultPicture(t, render.Result{Time: 100*time.Hour - time.Second})) {
		t.Error("a very long time does not show as 99:59:59")
	}
}
