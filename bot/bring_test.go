package bot_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

const solveThis = "Solve this sudoku"

var downloads = []sandbox.Route{sandbox.Download}

// screenshot returns a picture of a puzzle with some cells filled in.
func screenshot(t *testing.T, givens, progress sudoku.Grid) sandbox.Attachment {
	t.Helper()
	var picture bytes.Buffer
	sandboxtest.Must(t, render.PNG(&picture, render.View{Givens: givens, Entries: game.Without(progress, givens)}))
	return sandbox.File("screenshot.png", picture.Bytes())
}

func textFile(text string) sandbox.Attachment { return sandbox.File("puzzle.txt", []byte(text)) }

func sendFile(p sandboxtest.Player, line string, file sandbox.Attachment) sandbox.Message {
	return p.Run(line, sandbox.Upload("file", file)).Message
}

// pressEach presses buttons in turn, each in the answer to the one before.
func pressEach(p sandboxtest.Player, m sandbox.Message, labels ...string) sandbox.Message {
	for _, label := range labels {
		m = p.Press(m, label).Message
	}
	return m
}

func TestAPictureIsShownBeforeItIsUsed(t *testing.T) {
	w := newWorldAlone(t)
	p := w.player("Player 1")
	givens := plainWith(t)
	progress, wrong := givens, blanks(givens)[0]
	progress[wrong] = solve(t, givens)[wrong]%9 + 1
	file := screenshot(t, givens, progress)

	var reading sandbox.Message
	for _, command := range []string{"solve", "hint", "new checking:clashes"} {
		reading = sendFile(p, "/sudoku "+command, file)
		whispers(t, reading, "how I read your picture", "is an entry")
		showsGrid(t, reading, progress)
	}
	if len(w.general.Messages()) > 0 {
		t.Error("a game began before its reading was confirmed")
	}
	w.restart() // The buttons hold all that they need.
	check := pressEach(p, reading, "Check")
	whispers(t, check, "wrong")
	if check.ID == reading.ID {
		t.Error("the check took the reading's place")
	}
	showsGrid(t, pressEach(p, reading, "Solution"), solve(t, givens))

	reading = pressEach(p, reading, "Fix a cell", "A1–C3", wrong.String()+"="+progress[wrong].String(), "Blank")
	showsGrid(t, reading, givens)
	whispers(t, pressEach(p, reading, "Hint"), "Hint")
	whispers(t, pressEach(p, reading, "Walkthrough"), "Steps 1 to")
	pressEach(p, reading, "Play here")
	w.settled(w.general, givens)
	if w.onDisk("\x89PNG") {
		t.Error("the picture was stored")
	}
}

func TestAReadingWithNoSolutionPointsToItsSuspects(t *testing.T) {
	w := newWorldAlone(t)
	p := w.player("Player 1")
	stray := plainWith(t, "A3 1")
	reading := sendFile(p, "/sudoku hint", screenshot(t, stray, stray))
	whispers(t, reading, "no solution", "A3")

	reading = pressEach(p, reading, "A3=1?", "It is an entry")
	leavesOut(t, reading, "no solution")
	showsGrid(t, reading, stray)
	whispers(t, pressEach(p, reading, "Check"), "wrong")
	showsGrid(t, pressEach(p, reading, "Fix a cell", "A1–C3", "A3=1", "Back", "A3=1", "4"), plainWith(t, "A3 4"))
}

func TestATextFileIsUsedAtOnce(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	saved := sudoku.SavedGame{Givens: plainWith(t)}
	saved.Entries[2] = solve(t, saved.Givens)[2]
	saved.Marks[3] = sudoku.AllDigits
	file := textFile("\ufeff" + saved.String() + "\r\n")

	whispers(t, sendFile(p, "/sudoku hint", file), "Hint")
	showsGrid(t, sendFile(p, "/sudoku solve", file), solve(t, saved.Givens))
	showsGrid(t, sendFile(p, "/sudoku new puzzle:from my app", file), saved.Progress())
	says(t, p.Run("/sudoku export").Message, saved.String())
	whispers(t, p.Run("/sudoku solve").Message, "Give me a screenshot")
}

func TestASlowDownloadStillStartsAPublicGame(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	var it *sandbox.Interaction
	release := w.holdNext(downloads, func() {
		var err error
		it, err = p.Send(sandbox.Slash("/sudoku new checking:instant", sandbox.Upload("file", textFile(plainPuzzle))))
		w.must(err)
	})
	w.must(it.WaitFirst())
	release()
	says(t, w.settled(w.general, plainWith(t)), "instant")
}

func TestAFileOfSeveralPuzzlesOffersEach(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	choice := sendFile(p, "/sudoku new", textFile("Two for today\n"+plainPuzzle+"\n"+strings.Repeat(masterPuzzle+"\n", 30)))
	whispers(t, choice, "I found 31 puzzles", "first 20")
	pressEach(p, choice, "2", "Play here")
	w.settled(w.general, puzzleOf(t, masterPuzzle))
}

func TestSolveThisReadsAnyMessage(t *testing.T) {
	w := newWorldAlone(t)
	p, other := w.player("Player 1"), w.player("Player 2")
	puzzle := plainWith(t)
	picture := screenshot(t, puzzle, puzzle)
	elsewhere, err := other.In(w.server.NewChannel("other")).Say("stuck!", picture)
	w.must(err)
	var shown sandbox.Embed
	shown.Image.URL = elsewhere.Attachments[0].URL

	for name, draft := range map[string]sandbox.Message{
		"text":              {Content: "Can anyone help?\n```\n" + plainPuzzle + "\n```"},
		"picture":           {Content: "stuck at r3c5", Attachments: []sandbox.Attachment{picture}},
		"second file":       {Attachments: []sandbox.Attachment{textFile("hello"), textFile(plainPuzzle)}},
		"embed":             {Content: "Today's", Embeds: []sandbox.Embed{{Description: plainPuzzle}}},
		"embed's picture":   {Embeds: []sandbox.Embed{shown}},
		"forwarded picture": {Forwarded: &elsewhere},
	} {
		m, err := other.Post(draft)
		w.must(err)
		offer := p.Must(sandbox.OnMessage(m, solveThis)).Message
		if _, ok := offer.Component("Play here"); !ok || !offer.Private() || gridOf(offer) != puzzle {
			t.Errorf("%s: got:\n%s", name, offer.Content)
		}
	}
	chat, err := other.Say("good morning")
	w.must(err)
	whispers(t, p.Must(sandbox.OnMessage(chat, solveThis)).Message, "no puzzle")

	posted, err := other.Say(plainPuzzle)
	w.must(err)
	w.general.SetPermissions(p.User, sandbox.Usual&^sandbox.SendMessages)
	whispers(t, pressEach(p, p.Must(sandbox.OnMessage(posted, solveThis)).Message, "Play here"), "cannot start a game here")
}

func TestSolveThisOnTheBotsOwnBoards(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	p.Run("/sudoku new puzzle:" + plainPuzzle)
	p.Run("/sudoku move A3 1") // It is wrong, and clashes with nothing.
	dm := p.In(p.User.DM())
	for _, style := range []string{"text", "picture"} {
		board := p.Run("/sudoku board style:" + style).Message
		offer := p.Must(sandbox.OnMessage(board, solveThis)).Message
		showsGrid(t, offer, plainWith(t, "A3 1"))
		whispers(t, pressEach(p, offer, "Check"), "wrong")

		forward, err := dm.Forward(board) // Away from its channel, the board is read like any other.
		w.must(err)
		showsGrid(t, dm.Must(sandbox.OnMessage(forward, solveThis)).Message, plainWith(t, "A3 1"))
	}
}

func TestABadFileIsToldWhatToDo(t *testing.T) {
	w := newWorldAlone(t)
	p := w.player("Player 1")
	var blank, huge bytes.Buffer
	w.must(png.Encode(&blank, image.NewGray(image.Rect(0, 0, 300, 300))))
	w.must(png.Encode(&huge, image.NewGray(image.Rect(0, 0, 40_000, 1))))
	good := screenshot(t, plainWith(t), plainWith(t))
	oversized := good
	oversized.Size = 33 << 20

	for _, tt := range []struct {
		file sandbox.Attachment
		want string
	}{
		{sandbox.File("wall.png", blank.Bytes()), "whole 9×9 grid"},
		{sandbox.File("IMG_1.jpg", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")), "HEIC"},
		{sandbox.File("half.png", good.Data[:len(good.Data)/2]), "cut off or damaged"},
		{sandbox.File("wide.png", huge.Bytes()), "30000 pixels a side"},
		{sandbox.File("deep.gif", []byte("GIF89a\x00\x20\x00\x20\x00\x00\x00")), "26 megapixels"},
		{oversized, "32 MiB"},
		{textFile(strings.Repeat(plainPuzzle+"\n", 20_000)), "text file may have 1 MiB"},
		{sandbox.File("book.pdf", []byte("%PDF-1.7\n1 0 obj 2 3 4 5 6 7 8 9 10 11")), "kind of file"},
		{textFile(""), "no puzzle"},
		{textFile("3x4:zzzzzm1"), "12×12"},
		{textFile("https://sudokupad.app/abc123"), "Send the long link"},
	} {
		whispers(t, sendFile(p, "/sudoku new", tt.file), tt.want)
	}
	for _, fault := range []sandbox.Fault{{Routes: downloads, LoseResponse: true}, {Routes: downloads, Status: http.StatusNotFound}} {
		w.Inject(fault)
		whispers(t, sendFile(p, "/sudoku hint", good), "could not download", "Send it again")
	}
	if log := w.log.String(); strings.Contains(log, "level=ERROR") || strings.Contains(log, "hm=") {
		t.Error("the log holds a fault or a signed link")
	}
}

func TestMovesGoOnWhileFilesPileUp(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	board := p.Run("/sudoku new puzzle:" + plainPuzzle).Message
	hold := make(chan struct{})
	defer close(hold)
	w.Inject(sandbox.Fault{Routes: downloads, Hold: hold, Times: sandbox.Always})
	var sent []*sandbox.Interaction
	for range 40 { // More than may run and wait.
		it, err := w.player("Sender").Send(sandbox.Slash("/sudoku hint", sandbox.Upload("file", textFile(plainPuzzle))))
		w.must(err)
		sent = append(sent, it)
	}
	w.fillOne(p, board)
	w.must(w.Until(func() bool {
		return slices.ContainsFunc(sent, func(it *sandbox.Interaction) bool {
			answer, _ := it.Answer()
			return strings.Contains(answer.Content, "too busy")
		})
	}))
}

func TestOneOfSeveralPastedPuzzlesIsChosenByATap(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	choice := p.paste("new", `{"easy": {"puzzle": "`+masterPuzzle+`"}, "hard": {"puzzle": "`+plainPuzzle+`"}}`)
	whispers(t, choice, "I found 2 puzzles")
	p.tap(choice, "2", "Play here")
	w.settled(w.general, plainWith(t))
}

func TestAnExportsWholeMessageStartsAGameWithItsMarks(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	p.paste("new", plainPuzzle)
	p.run("note A3 12")
	export := p.run("export").Content
	for _, text := range []string{export, strings.ReplaceAll(export, "\n", " ")} { // An option has no line breaks.
		elsewhere := p.in(w.server.NewChannel("other"))
		elsewhere.paste("new", text)
		says(t, elsewhere.run("board style:words"), "A3 has 1 2")
	}
}

func TestAReadingWithSeveralSolutionsAsksForALinkAndAdvisesNoDigit(t *testing.T) {
	w := newWorldAlone(t)
	p := w.regular("One")
	sparse := plainWith(t)
	clear(sparse[:27])
	reading := sendFile(p.Player, "/sudoku hint", screenshot(t, sparse, sparse))
	whispers(t, reading, "may be a variant", "send its link")
	if leavesOut(t, reading, "Adding"); canTap(reading, "Hint") || !canTap(reading, "Fix a cell") {
		t.Errorf("the buttons are %q", reading.Labels())
	}
}

func TestAPicturesMarksSurviveACorrectionAndCarryIntoTheGame(t *testing.T) {
	w := newWorldAlone(t)
	p := w.regular("One")
	v := render.View{Givens: plainWith(t)}
	for _, c := range blanks(v.Givens) {
		v.Notes[c] = v.Givens.Candidates(c)
	}
	var picture bytes.Buffer
	w.must(render.FigurePNG(&picture, render.Figure{Givens: v.Givens, Candidates: v.Notes}))
	reading := sendFile(p.Player, "/sudoku new", sandbox.File("marks.png", picture.Bytes()))
	p.tap(reading, "Fix a cell", "A1–C3", "A1=5", "5 ✓", "Play here")
	if saved, _ := p.exported(); saved.Marks != v.Notes {
		t.Errorf("the game has the marks %v, want %v", saved.Marks, v.Notes)
	}
}
