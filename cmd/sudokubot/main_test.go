package main

import (
	"context"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

const (
	easyPuzzle   = "2..4...5.4958....6..6..58.4...31..82.78...31.13..58...6.17..5..3....6271.5...4..3"
	easySolution = "283461759495873126716295834564317982978642315132958467621739548349586271857124693"
	// shifted is a full grid whose second row is its first, moved along by a box.
	shifted = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
)

var (
	manySolutions = strings.Repeat(".", 18) + shifted[18:]
	clashing      = "33" + strings.Repeat(".", 79)
	noSolution    = "12345678." + "........9" + strings.Repeat(".", 63)
)

type outcome struct {
	out, log string
	status   int
}

// sudokubot runs the command line in this process.
func sudokubot(ctx context.Context, stdin string, args ...string) outcome {
	var out strings.Builder
	log, status := sudokubotTo(ctx, &out, stdin, args...)
	return outcome{out.String(), log, status}
}

func sudokubotTo(ctx context.Context, out io.Writer, stdin string, args ...string) (string, int) {
	var log strings.Builder
	root := newRoot()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(out)
	root.SetErr(&log)
	status := execute(ctx, root)
	return log.String(), status
}

func lines(each ...string) string { return strings.Join(each, "\n") + "\n" }

func wantOutcome(t *testing.T, got, want outcome) {
	t.Helper()
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestMisuseIsNamedAndExitsWith2(t *testing.T) {
	for args, cause := range map[string]string{
		"slove":                            "solve",
		"-- solve":                         `"solve"`,
		"-":                                `"-"`,
		"demo --addr bad":                  "--addr",
		"solve --fast":                     "--fast",
		"solve --algorithm quick":          "fast, backtrack, fewest",
		"solve --format pdf":               "line, grid, pretty, png",
		"solve --jobs 0":                   "--jobs",
		"solve --output=":                  "--output",
		"solve --watch --algorithm fast":   "--watch",
		"generate --size 5":                "4, 6, 9",
		"generate --variant fog":           "killer",
		"generate --size 4 --level master": "4x4",
		"generate --variant killer --format grid": "only digits",
		"generate --size 6 --technique x-wing":    "--technique",
		"count --limit 0":                         "--limit",
		"count --format grid":                     "--format",
		"generate -n -1":                          "-n",
		"generate 5":                              `"5"`,
		"generate --level evil":                   "easy, medium",
		"generate -n 2 --format png":              "one puzzle",
		"grids --first 0":                         "--first",
		"grids -n 209018881 --first 9":            "only 209018880",
		"grids -n 2000000000 --method random":     "only 1881169920",
		"explain --lang fr":                       "zh-CN",
		"help nope":                               `"nope"`,
		"grids -n 0x10":                           "a whole number",
		"grids --seed 99999999999999999999":       "too large",
		"solve -j 9223372036854775808":            "too large",
		"version now":                             `"now"`,
	} {
		if got := sudokubot(t.Context(), "", strings.Fields(args)...); got.status != exitMisuse || got.out != "" || !strings.Contains(got.log, cause) {
			t.Errorf("%s: got %+v, want misuse that names %s", args, got, cause)
		}
	}
}

func TestLeadingZeroIsNotOctal(t *testing.T) {
	wantOutcome(t, sudokubot(t.Context(), "", "grids", "-n", "010", "--seed", "010", "-j", "08"), sudokubot(t.Context(), "", "grids", "-n", "10", "--seed", "10"))
}

func TestHelpOnACommand(t *testing.T) {
	for args, want := range map[string]string{"help": "Available Commands", "help grids": "--first"} {
		if got := sudokubot(t.Context(), "", strings.Fields(args)...); got.status != exitOK || !strings.Contains(got.out, want) {
			t.Errorf("%s: got %+v, want %s", args, got, want)
		}
	}
}

func TestVersion(t *testing.T) {
	if got := sudokubot(t.Context(), "", "version"); got.status != exitOK || !strings.HasPrefix(got.out, "sudokubot ") {
		t.Errorf("got %+v", got)
	}
}

type brokenOutput struct{ error }

func (w brokenOutput) Write([]byte) (int, error) { return 0, w.error }

func TestClosedPipeIsQuietButFullDiskIsNot(t *testing.T) {
	if log, status := sudokubotTo(t.Context(), brokenOutput{syscall.EPIPE}, "", "grids", "-n", "100000000"); log != "" || status != exitOK {
		t.Errorf("closed pipe: status %d, log %q", status, log)
	}
	if log, status := sudokubotTo(t.Context(), brokenOutput{syscall.ENOSPC}, "", "grids"); !strings.Contains(log, "no space") || status != exitFailure {
		t.Errorf("full disk: status %d, log %q", status, log)
	}
}

func TestOutputFile(t *testing.T) {
	t.Chdir(t.TempDir())
	input := lines(easyPuzzle[1:], easyPuzzle)
	os.WriteFile("in", []byte(input), 0o666)
	os.Link("in", "alias")
	holds := func(name, want string) {
		t.Helper()
		if got, _ := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}

	wantOutcome(t, sudokubot(t.Context(), "", "solve", "in", "-o", "out"), outcome{"", "in:1: 80 cells, want 81\n", exitFailure})
	answers := lines(invalid, easySolution)
	holds("out", answers)

	if got := sudokubot(t.Context(), "", "solve", "in", "missing", "-o", "out"); got.status != exitFailure || !strings.Contains(got.log, "missing") {
		t.Errorf("missing input: got %+v", got)
	}
	holds("out", answers)

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	wantOutcome(t, sudokubot(interrupted, "", "grids", "-n", "100000000", "-o", "out"), outcome{"", "sudokubot: interrupted\n", exitFailure})
	holds("out", answers)

	if got := sudokubot(t.Context(), "", "solve", "in", "-o", "alias"); got.status != exitMisuse {
		t.Errorf("output over input: got %+v", got)
	}
	holds("in", input)
}
