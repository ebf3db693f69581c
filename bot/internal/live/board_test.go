package live

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/store"
)

func init() { editGap = 10 * time.Millisecond }

// The store's migration of released boards writes this form too.
func TestTheStoredFormOfABoard(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]Board{
		"10 5 100 1 zh-TW 0 1000 2000 a-b_c.d": {
			ID: "10", Channel: "5", Message: "100", Original: true, Locale: "zh-TW",
			Created: time.UnixMilli(1000), edited: time.UnixMilli(2000), Token: "a-b_c.d",
		},
		"11 5  0  1 3000 0 ": {ID: "11", Channel: "5", Files: true, Created: time.UnixMilli(3000), edited: time.UnixMilli(0)},
	} {
		if have := boardOf(store.Message{Text: text}, ""); have != want || want.Encode() != text {
			t.Errorf("%q reads as %+v, and is written as %q", text, have, want.Encode())
		}
	}
}
