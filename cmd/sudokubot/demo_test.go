package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"regexp"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

func TestDemoServesItsPageAndKeepsNothing(t *testing.T) {
	newHost(t).settings("not settings at all")
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	ended := make(chan outcome, 1)
	go func() {
		defer out.Close()
		log, status := sudokubotTo(ctx, out, "", "demo", "--addr", "127.0.0.1:0")
		ended <- outcome{"", log, status}
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	page, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line))
	sandboxtest.Must(t, err)
	if page.Body.Close(); page.StatusCode != http.StatusOK {
		t.Errorf("the page is %s", page.Status)
	}
	interrupt()
	wantOutcome(t, <-ended, outcome{})
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
