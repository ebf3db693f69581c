package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// startDemo runs the demo command until the test ends, or until interrupt is called.
func startDemo(t *testing.T, args ...string) (url string, interrupt func() outcome) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	printed, out := io.Pipe()
	ended := make(chan outcome, 1)
	go func() {
		defer out.Close()
		log, status := sudokubotTo(ctx, out, "", append([]string{"demo", "--addr", "127.0.0.1:0"}, args...)...)
		ended <- outcome{"", log, status}
	}()
	interrupt = sync.OnceValue(func() outcome {
		cancel()
		printed.Close()
		return <-ended
	})
	t.Cleanup(func() {
		if log := interrupt().log; t.Failed() {
			t.Logf("log:\n%s", log)
		}
	})
	line, _ := bufio.NewReader(printed).ReadString('\n')
	if url = regexp.MustCompile(`http://\S+`).FindString(line); url == "" {
		t.Fatalf("the demo gave no address: %q", line)
	}
	return url, interrupt
}

func TestDemoServesItsPageAndKeepsNothing(t *testing.T) {
	newHost(t).settings("not settings at all")
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	url, interrupt := startDemo(t)
	page, err := http.Get(url)
	sandboxtest.Must(t, err)
	if page.Body.Close(); page.StatusCode != http.StatusOK {
		t.Errorf("the page is %s", page.Status)
	}
	wantOutcome(t, interrupt(), outcome{})
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

// typeInDemo has Player 1 send a command in a kind of channel, and returns what they then see, as JSON.
func typeInDemo(t *testing.T, url, channel, line string) string {
	t.Helper()
	answer, err := http.Post(url+"/api/Player%201/"+channel+"/send", "application/json", strings.NewReader(fmt.Sprintf(`{"text":%q}`, line)))
	sandboxtest.Must(t, err)
	defer answer.Body.Close()
	seen, err := io.ReadAll(answer.Body)
	sandboxtest.Must(t, err)
	return string(seen)
}

func TestDemoKeepsItsGamesInAFile(t *testing.T) {
	newHost(t)
	url, interrupt := startDemo(t, "--db", "demo.db")
	for _, channel := range []string{"channel", "dm"} {
		typeInDemo(t, url, channel, "/sudoku new puzzle:"+easyPuzzle)
		typeInDemo(t, url, channel, "/sudoku move A2 8")
	}
	wantOutcome(t, interrupt(), outcome{})

	url, interrupt = startDemo(t, "--db", "demo.db")
	for _, channel := range []string{"dm", "channel"} {
		typeInDemo(t, url, channel, "/sudoku move A3 3")
		if seen, want := typeInDemo(t, url, channel, "/sudoku export"), easySolution[:3]+easyPuzzle[3:]; !strings.Contains(seen, want) {
			t.Errorf("%s: want %s in %s", channel, want, seen)
		}
	}
	wantOutcome(t, interrupt(), outcome{})
}

func TestDemoRefusesARealBotsDatabase(t *testing.T) {
	h := newHost(t)
	stop := h.start()
	h.player.Run("/sudoku new")
	stop()
	if got := sudokubot(t.Context(), "", "demo", "--addr", "127.0.0.1:0", "--db", "sudoku.db"); got.status != exitMisuse || !strings.Contains(got.log, "real server") {
		t.Errorf("got %+v", got)
	}
}
