package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"regexp"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// startDemo runs the demo command until the test ends, or until interrupt is called.
func startDemo(t *testing.T) (url string, interrupt func() outcome) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	printed, out := io.Pipe()
	ended := make(chan outcome, 1)
	go func() {
		defer out.Close()
		log, status := sudokubotTo(ctx, out, "", "demo", "--addr", "127.0.0.1:0")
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
