package bot_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

// withSudokuPad is a setup that points the bot at a stand-in, which has one puzzle in both of the
// site's forms. The requests that it gets are sent to asked.
func withSudokuPad(asked chan<- *http.Request) func(*world) {
	return func(w *world) {
		saved, err := sudoku.ParseSavedGame(tapPuzzle)
		w.must(err)
		saved.Title, saved.Setter = "Tuesday's treat", "Ada"
		standIn := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
			asked <- r
			switch r.URL.Path {
			case "/api/puzzle/ada/slow":
				time.Sleep(2500 * time.Millisecond) // Longer than a first answer can wait.
				fallthrough
			case "/api/puzzle/ada/treat":
				io.WriteString(answer, strings.TrimPrefix(saved.Link(), "https://sudokupad.app/"))
			case "/api/puzzle/json":
				fmt.Fprintf(answer, "%s", saved.JSON())
			default:
				http.NotFound(answer, r)
			}
		}))
		w.t.Cleanup(standIn.Close)
		w.cfg.SudokuPadURL = standIn.URL
	}
}

func TestAShortLinkIsFetchedOnceWithNothingOfThePlayer(t *testing.T) {
	asked := make(chan *http.Request, 9)
	w := newWorld(t, withSudokuPad(asked))
	want, err := sudoku.Parse(tapPuzzle)
	w.must(err)
	for i, name := range []string{"ada/treat", "json", "ada/slow"} {
		p := w.player("Player 1").In(w.server.NewChannel(fmt.Sprint("room-", i)))
		p.Run("/sudoku new puzzle:https://sudokupad.app/" + name + "?setting-nogrid=1")
		w.settled(p.Channel, want)
		r := <-asked
		r.Header.Del("Accept-Encoding")
		if r.RequestURI != "/api/puzzle/"+name || fmt.Sprint(r.Header) != "map[User-Agent:[Sudokubot]]" || len(asked) > 0 {
			t.Errorf("asked for %s with %v, and %d more", r.RequestURI, r.Header, len(asked))
		}
	}
	if w.player("Player 2").Run("/sudoku new puzzle:" + tapPuzzle); len(asked) > 0 {
		t.Error("a whole puzzle caused a request")
	}
}

func TestShortLinksArePacedAndAFailureSaysWhatToSend(t *testing.T) {
	asked := make(chan *http.Request, 9)
	w := newWorld(t, withSudokuPad(asked))
	w.clock.Stop()
	const line = "/sudoku solve puzzle:https://sudokupad.app/missing"
	p := w.player("Player 1")
	for range 5 {
		whispers(t, p.Run(line).Message, "could not get", "long link")
	}
	whispers(t, p.Run(line).Message, "wait 20 seconds", "long link")
	whispers(t, w.player("Player 2").Run(line).Message, "could not get")
	w.clock.Advance(21 * time.Second)
	whispers(t, p.Run(line).Message, "could not get")
	if len(asked) != 7 {
		t.Errorf("%d requests, want 7", len(asked))
	}
}

func TestShortLinksAreOffByDefault(t *testing.T) {
	answer := newWorld(t).player("Player 1").Run("/sudoku new puzzle:https://sudokupad.app/ada/treat")
	whispers(t, answer.Message, "short link", "Send the long link")
}
