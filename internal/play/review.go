package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// The denials of [Service.Review].
const (
	ErrNotFinished Denial = "review_unfinished"
	ErrReviewGone  Denial = "review_gone"
)

const reviewedEvents = 1000 // How far back a review looks for a pause.

// A Review is what a finished game can teach one player.
type Review struct {
	Needed []logic.Technique // Those that solve the puzzle, the easiest first. [logic.Search] is last, if they run out.
	Taught []logic.Technique // Those that the player took hints on.
	// Pause is the longest that the player took to place a digit, or zero if they placed none.
	// Turn is the step that was there to find as that pause began.
	Pause time.Duration
	Turn  logic.Turn
}

// Practice returns the few techniques that the review suggests, all of which can be practised.
func (r Review) Practice() (suggested []logic.Technique) {
	const most = 3
	hardest := slices.Clone(r.Needed)
	slices.Reverse(hardest)
	for _, t := range slices.Concat([]logic.Technique{r.Turn.Step.Technique}, r.Taught, hardest) {
		if len(suggested) < most && !slices.Contains(suggested, t) && slices.Contains(generate.PracticeTechniques(), t) {
			suggested = append(suggested, t)
		}
	}
	return suggested
}

// Reviewable reports whether g is a game that [Service.Review] takes.
func Reviewable(g *game.Game) bool {
	return g.Over() && g.Mode.Earns() && g.Rules.IsClassic() && !g.BySetter
}

// Review looks back on a finished game that the caller could play, even if another has since taken its place.
func (s *Service) Review(ctx context.Context, caller Caller, id game.ID) (r Review, err error) {
	g, err := s.Stored(ctx, caller, id)
	switch {
	case errors.Is(err, ErrOldGame):
		return r, ErrReviewGone
	case err != nil:
		return r, err
	case !Reviewable(&g):
		return r, ErrNotFinished
	}
	r.Taught = g.PlayerOf(caller.User.ID).Taught
	err = s.searches.do(ctx, func(ctx context.Context) error {
		walk, err := startOf(&g.Puzzle).Walk(ctx)
		if err != nil {
			return err
		}
		r.Needed = techniquesOf(walk)
		return s.findPause(ctx, caller, &r, &g)
	})
	return r, ifLate(err, ErrBusy)
}

func techniquesOf(walk logic.Walk) (techniques []logic.Technique) {
	for _, turn := range walk {
		if t := turn.Step.Technique; !slices.Contains(techniques, t) {
			techniques = append(techniques, t)
		}
	}
	slices.SortStableFunc(techniques, func(a, b logic.Technique) int { return cmp.Compare(a.Rating(), b.Rating()) })
	return techniques
}

// findPause fills in the longest wait, from anyone's digit to the next, that the player's digit ended.
// As on the game's clock, a long gap in a channel's game does not count.
func (s *Service) findPause(ctx context.Context, caller Caller, r *Review, g *game.Game) error {
	seat, first := g.Seat(caller.User.ID), max(0, g.Latest-reviewedEvents)
	events, err := s.events(ctx, g, first, g.Latest)
	if err != nil {
		return err
	}
	var waited time.Duration
	last, since, stuck := g.Began, first, first
	for i, e := range events {
		if gap := e.At.Sub(last); (i > 0 || first == 0) && (g.Mode.Solo() || gap <= game.LongGap) {
			waited += gap
		}
		if last = e.At; e.Verb == game.Placed && e.Seat == seat && waited > r.Pause {
			r.Pause, stuck = waited, since
		}
		if e.Verb == game.Placed || e.Verb == game.Imported {
			waited, since = 0, e.Point
		}
	}
	saved, err := s.positionAt(ctx, caller, g, stuck)
	if err != nil || r.Pause == 0 {
		return err
	}
	r.Turn, err = withoutMistakes(saved, g.Solution).NextTurn(ctx, AnyCell, MarksOf(saved))
	return err
}
