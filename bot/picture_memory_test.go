package bot_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/draw"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

// BenchmarkHeavyPictures reports the bot's peak memory while members send it the largest pictures
// that it reads, several at once and each padded to the limit on files. Run it with -benchtime 1x.
func BenchmarkHeavyPictures(b *testing.B) {
	givens, err := sudoku.Parse(plainPuzzle)
	sandboxtest.Must(b, err)
	var small, photo, deep bytes.Buffer
	sandboxtest.Must(b, render.PNG(&small, render.View{Givens: givens}))
	board, err := png.Decode(&small)
	sandboxtest.Must(b, err)
	enlarged := func(to draw.Image) image.Image {
		draw.NearestNeighbor.Scale(to, to.Bounds(), board, board.Bounds(), draw.Src, nil)
		return to
	}
	sandboxtest.Must(b, jpeg.Encode(&photo, enlarged(image.NewRGBA(image.Rect(0, 0, 8160, 6144))), nil))
	sandboxtest.Must(b, png.Encode(&deep, enlarged(image.NewRGBA64(image.Rect(0, 0, 3600, 3600)))))
	files := [][]byte{photo.Bytes(), deep.Bytes()}
	for name := range strings.FieldsSeq(os.Getenv("SUDOKU_TEST_PICTURES")) { // For kinds that Go cannot write.
		file, err := os.ReadFile(name)
		sandboxtest.Must(b, err)
		files = append(files, file)
	}

	l := &load{b: b, sb: sandboxtest.New(b, unhurried)}
	l.bot = startProcess(b, l.sb, "GOMEMLIMIT=300MiB") // As the run command sets it.
	sandboxtest.Must(b, l.sb.WaitReady())
	for i, file := range files {
		padded := sandbox.File("picture", append(file, make([]byte, scan.MaxBytes-len(file))...))
		var senders sync.WaitGroup
		answers := make([]string, 4)
		for j := range answers {
			sender := l.newcomer()
			senders.Go(func() {
				answer, _ := sender.Do(sandbox.Slash("/sudoku solve", sandbox.Upload("file", padded)))
				answers[j], _, _ = strings.Cut(answer.Content, "\n")
			})
		}
		senders.Wait()
		if b.Logf("%q", answers); i == 0 && !strings.Contains(strings.Join(answers, ""), "how I read") {
			b.Error("the phone's photo was not read")
		}
	}
	l.reportPeakMemory()
}
