package play

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

// The limits on what a player brings. Package scan has those on pictures.
const (
	MaxTextBytes = 1 << 20

	// A longer text can take as much time as a picture, and is read in a picture's turn.
	longText = 32 << 10

	maxFiles   = 4  // How many of a message's files are tried.
	maxChoices = 20 // How many of a collection's puzzles are offered.

	// A player may have fetchBurst short links fetched at once, and then one in each fetchGap.
	fetchBurst = 5
	fetchGap   = 20 * time.Second
)

// The denials of [Service.Read].
const (
	ErrNothingToRead Denial = "nothing_to_read"
	ErrDownload      Denial = "download"
	ErrFileKind      Denial = "file_kind"
	ErrTextTooLarge  Denial = "text_too_large"
	ErrTextTooSlow   Denial = "text_slow"
	ErrVariantBoard  Denial = "variant_board"
	ErrHEIC          Denial = "picture_heic"
	ErrDamaged       Denial = "picture_damaged"
	ErrNoGrid        Denial = "picture_no_grid"
	ErrUnclear       Denial = "picture_unclear"
	ErrScanTooSlow   Denial = "picture_slow"
	ErrFetchFailed   Denial = "fetch_failed"
	ErrFetchTooFast  Denial = "fetch_too_fast"
)

var scanDenials = map[error]Denial{
	scan.ErrNotPicture: ErrFileKind, scan.ErrHEIC: ErrHEIC, scan.ErrDamaged: ErrDamaged,
	scan.ErrNoGrid: ErrNoGrid, scan.ErrUnclear: ErrUnclear, context.DeadlineExceeded: ErrScanTooSlow,
}

// A File is one that a player has attached. It is read into memory, and never stored.
type File struct {
	Size int64 // As the sender gives it; 0 if unknown.
	Open func(context.Context) (io.ReadCloser, error)
}

// A Reading is the puzzle in what a player has brought.
type Reading struct {
	sudoku.SavedGame
	// Scanned says that it comes from a picture, so the player should confirm it, above all its Doubtful cells.
	Scanned  bool
	Doubtful [sudoku.NumCells]bool
	// SkippedMarks and OtherGrid are as in [scan.Reading].
	SkippedMarks, OtherGrid bool
}

// A Collection is the error for a text or a file of several puzzles, which the player must choose among.
type Collection struct {
	Count int
	First []game.Paste // The first few of them.
}

func (*Collection) Error() string { return "there are several puzzles" }

// Read returns the first puzzle among some texts or, failing those, some files. It follows a short link if the service may fetch those.
// If there is none, it fails with the error that says most: a [*Collection], a [Denial], a [scan.LimitError] or a [*sudoku.ParseError].
func (s *Service) Read(ctx context.Context, caller Caller, texts []string, files []File) (Reading, error) {
	var refusal error = ErrNothingToRead
	for _, text := range texts {
		saved, err := s.readText(ctx, text)
		if e, _ := errors.AsType[*sudoku.ParseError](err); s.Fetch != nil && hasProblem(err, sudoku.ShortLink) {
			if text, err = s.fetch(ctx, caller, e.Name); err != nil {
				return Reading{}, err
			}
			saved, err = s.readText(ctx, text)
		}
		_, several := errors.AsType[*Collection](err)
		// A picture of a variant that is refused would pass for a classic puzzle.
		if err == nil || hasProblem(err, sudoku.Variant) || hasProblem(err, sudoku.BadClue) || several && len(files) == 0 {
			return Reading{SavedGame: saved}, err
		}
		if errors.Is(refusal, ErrNothingToRead) || hasProblem(refusal, sudoku.NoPuzzle) {
			refusal = err
		}
	}
	for i, file := range files[:min(len(files), maxFiles)] {
		reading, err := s.readFile(ctx, file)
		if err == nil {
			return reading, nil
		}
		if i == 0 {
			refusal = err
		}
	}
	return Reading{}, refusal
}

func hasProblem(err error, p sudoku.Problem) bool {
	e, ok := errors.AsType[*sudoku.ParseError](err)
	return ok && e.Problem == p
}

// fetch returns the puzzle that a short link names.
func (s *Service) fetch(ctx context.Context, caller Caller, name string) (puzzle string, err error) {
	if !s.fetchLimits.allow(caller.User.ID, s.now(), rate.Every(fetchGap), fetchBurst) {
		return "", ErrFetchTooFast
	}
	err = s.files.do(ctx, func(ctx context.Context) error {
		if puzzle, err = s.Fetch(ctx, name); err != nil {
			return ErrFetchFailed
		}
		return nil
	})
	return puzzle, err
}

// readFile holds only a file's first MaxTextBytes while it waits for its turn to be read.
func (s *Service) readFile(ctx context.Context, file File) (r Reading, err error) {
	if file.Size > scan.MaxBytes {
		return r, scan.LimitError{MiB: scan.MaxBytes >> 20}
	}
	err = s.files.do(ctx, func(ctx context.Context) error {
		body, err := file.Open(ctx)
		if err != nil {
			return ErrDownload
		}
		defer body.Close()
		head, err := io.ReadAll(io.LimitReader(download{body}, MaxTextBytes+1))
		isText := strings.HasPrefix(http.DetectContentType(head), "text/")
		switch {
		case err != nil:
		case scan.IsPicture(head):
			r, err = s.readPicture(ctx, io.MultiReader(bytes.NewReader(head), download{body}))
		case len(head) > MaxTextBytes:
			err = ErrTextTooLarge
		default:
			r.SavedGame, err = s.readText(ctx, string(head))
		}
		if !isText && (errors.Is(err, ErrTextTooLarge) || errors.As(err, new(*sudoku.ParseError))) {
			return ErrFileKind
		}
		return err
	})
	return r, err
}

// A download is a file's body, any failure of which is [ErrDownload].
type download struct{ body io.Reader }

func (d download) Read(p []byte) (int, error) {
	n, err := d.body.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = ErrDownload
	}
	return n, err
}

func (s *Service) readPicture(ctx context.Context, file io.Reader) (Reading, error) {
	var found scan.Reading
	err := s.scans.do(ctx, func(ctx context.Context) (err error) {
		defer debug.FreeOSMemory() // The next picture must not be decoded beside what is left of this one.
		found, err = scan.Read(ctx, file)
		return err
	})
	for cause, denial := range scanDenials {
		if errors.Is(err, cause) {
			return Reading{}, denial
		}
	}
	return Reading{SavedGame: found.SavedGame(), Scanned: true, Doubtful: found.Doubtful, SkippedMarks: found.SkippedMarks, OtherGrid: found.OtherGrid}, err
}

// readText returns the one puzzle in a text, or fails with the [*Collection] of its several.
func (s *Service) readText(ctx context.Context, text string) (saved sudoku.SavedGame, err error) {
	for _, l := range locale.Languages() {
		if strings.Contains(text, l.Say("board.variant")) { // A copy of a variant's board has its digits, but not its rules.
			return saved, ErrVariantBoard
		}
	}
	var (
		first []sudoku.SavedGame
		c     Collection
	)
	pool := s.texts
	if len(text) > longText {
		pool = s.scans
	}
	err = pool.do(ctx, func(ctx context.Context) (err error) {
		if saved, err = sudoku.ParseSavedGame(text); hasProblem(err, sudoku.SeveralPuzzles) {
			first, c.Count, err = firstPuzzles(ctx, text)
			return cmp.Or(err, error(&c))
		}
		return err
	})
	if !errors.Is(err, &c) {
		return saved, err
	}
	c.First = make([]game.Paste, len(first))
	for i := range first {
		if c.First[i], err = s.Keep(ctx, first[i]); err != nil {
			return saved, err
		}
	}
	return saved, &c
}

// firstPuzzles returns the first few of the puzzles in a text, and how many it has.
func firstPuzzles(ctx context.Context, text string) (first []sudoku.SavedGame, count int, err error) {
	for puzzles := sudoku.NewReader(strings.NewReader(text)); ctx.Err() == nil; {
		saved, err := puzzles.ReadSavedGame()
		if errors.Is(err, io.EOF) {
			return first, count, nil
		}
		if err != nil { // A remark among the puzzles.
			continue
		}
		if count++; count <= maxChoices {
			first = append(first, saved)
		}
	}
	return nil, 0, ErrTextTooSlow
}
