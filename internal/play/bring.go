package play

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

// The limits on what a player brings.
const (
	MaxPictureBytes = scan.MaxBytes
	MaxPixels       = scan.MaxPixels
	MaxTextBytes    = 1 << 20

	maxFiles   = 4  // How many of a message's files are tried.
	maxChoices = 20 // How many of a collection's puzzles are offered.
)

// The denials of [Service.Read].
const (
	ErrNothingToRead Denial = "nothing_to_read"
	ErrDownload      Denial = "download"
	ErrFileKind      Denial = "file_kind"
	ErrFileTooLarge  Denial = "file_too_large"
	ErrHEIC          Denial = "picture_heic"
	ErrDamaged       Denial = "picture_damaged"
	ErrNoGrid        Denial = "picture_no_grid"
	ErrUnclear       Denial = "picture_unclear"
	ErrScanTooSlow   Denial = "picture_slow"
)

var scanDenials = map[error]Denial{
	scan.ErrNotPicture: ErrFileKind, scan.ErrTooLarge: ErrFileTooLarge, scan.ErrHEIC: ErrHEIC, scan.ErrDamaged: ErrDamaged,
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
}

// A Collection is the error for a text or a file of several puzzles, which the player must choose among.
type Collection struct {
	Count int
	First []Paste // The first few of them.
}

func (*Collection) Error() string { return "there are several puzzles" }

// Read returns the first puzzle among some texts or, failing those, some files.
// If there is none, it fails with the error that says most: a [*Collection], a [Denial] or a [*sudoku.ParseError].
func (s *Service) Read(ctx context.Context, texts []string, files []File) (Reading, error) {
	var refusal error = ErrNothingToRead
	for _, text := range texts {
		saved, err := sudoku.ParseSavedGame(text)
		if err == nil || hasProblem(err, sudoku.Variant) { // A picture of that variant would pass for a classic puzzle.
			return Reading{SavedGame: saved}, err
		}
		if hasProblem(err, sudoku.SeveralPuzzles) && len(files) == 0 {
			return Reading{}, s.collection(ctx, []byte(text))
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

func (s *Service) readFile(ctx context.Context, file File) (r Reading, err error) {
	if file.Size > MaxPictureBytes {
		return r, ErrFileTooLarge
	}
	err = s.files.do(ctx, func(ctx context.Context) error {
		data, err := download(ctx, file)
		switch {
		case err != nil:
		case scan.IsPicture(data):
			r, err = s.readPicture(ctx, data)
		default:
			r.SavedGame, err = s.readText(ctx, data)
		}
		return err
	})
	return r, err
}

// download returns a file's bytes. Of one that is too large, it returns just enough to show that.
func download(ctx context.Context, file File) ([]byte, error) {
	body, err := file.Open(ctx)
	if err != nil {
		return nil, ErrDownload
	}
	defer body.Close()
	var data bytes.Buffer
	_, err = data.ReadFrom(io.LimitReader(body, MaxTextBytes+1))
	if err == nil && scan.IsPicture(data.Bytes()) {
		data.Grow(max(0, int(file.Size)-data.Len()) + bytes.MinRead)
		_, err = data.ReadFrom(io.LimitReader(body, MaxPictureBytes-MaxTextBytes))
	}
	if err != nil {
		return nil, ErrDownload
	}
	return data.Bytes(), nil
}

func (s *Service) readPicture(ctx context.Context, data []byte) (Reading, error) {
	var found scan.Reading
	err := s.scans.do(ctx, func(ctx context.Context) (err error) {
		found, err = scan.Read(ctx, bytes.NewReader(data))
		return err
	})
	for cause, denial := range scanDenials {
		if errors.Is(err, cause) {
			return Reading{}, denial
		}
	}
	saved := sudoku.SavedGame{Givens: found.Givens, Entries: game.Without(found.Digits, found.Givens)}
	return Reading{SavedGame: saved, Scanned: true, Doubtful: found.Doubtful}, err
}

func (s *Service) readText(ctx context.Context, data []byte) (sudoku.SavedGame, error) {
	isText := strings.HasPrefix(http.DetectContentType(data), "text/")
	if len(data) > MaxTextBytes {
		if isText {
			return sudoku.SavedGame{}, ErrFileTooLarge
		}
		return sudoku.SavedGame{}, ErrFileKind
	}
	saved, err := sudoku.ParseSavedGame(string(data))
	switch {
	case hasProblem(err, sudoku.SeveralPuzzles):
		return saved, s.collection(ctx, data)
	case err != nil && !isText:
		return saved, ErrFileKind
	}
	return saved, err
}

// collection returns the [*Collection] in some text, or the error that prevents that.
func (s *Service) collection(ctx context.Context, data []byte) error {
	c, puzzles := new(Collection), sudoku.NewReader(bytes.NewReader(data))
	for {
		saved, err := puzzles.ReadSavedGame()
		if errors.Is(err, io.EOF) {
			return c
		}
		if err != nil { // A remark among the puzzles.
			continue
		}
		c.Count++
		if c.Count > maxChoices {
			continue
		}
		paste, err := s.Keep(ctx, saved)
		if err != nil {
			return err
		}
		c.First = append(c.First, paste)
	}
}
