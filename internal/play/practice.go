package play

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Drill names a practice position. The position is made afresh from the seed each
// time, so nothing is stored, and a shared one can be tried for as long as its message stands.
type Drill struct {
	Technique logic.Technique // One of [generate.PracticeTechniques].
	Seed      int             // Zero asks for a new position.
}

// An Exercise is a position in which a drill's technique is the next step.
type Exercise struct {
	Drill    // Its Seed is never zero.
	Position logic.Position
	Step     logic.Step
}

// Exercise returns the position that d names.
func (s *Service) Exercise(ctx context.Context, d Drill) (e Exercise, err error) {
	if d.Seed == 0 {
		d.Seed = 1 + rand.IntN(math.MaxInt32)
	}
	e.Drill = d
	err = s.hints.do(ctx, func(ctx context.Context) (err error) {
		e.Position, err = generate.Practice(ctx, rand.New(rand.NewPCG(uint64(d.Seed), 0)), d.Technique)
		if err == nil {
			e.Step, err = e.Position.Next(ctx)
		}
		return err
	})
	return e, err
}

// A Judgement is an answer to an exercise: a digit to place if the technique places digits, and else one to rule out.
type Judgement struct {
	Position logic.Position
	Answer   logic.Candidate
	Verdict  logic.Verdict
	Step     logic.Step // The step that proves a right answer. It need not be the exercise's own.
	Progress Progress   // With this answer counted.
}

// Judge says whether some step of a technique proves the caller's answer in p. Of an answer in several
// parts, it speaks of the first that is not right, if any. Their first answer on a position counts in their progress.
func (s *Service) Judge(ctx context.Context, caller Caller, p logic.Position, t logic.Technique, answer ...logic.Candidate) (j Judgement, err error) {
	j.Position = p
	err = s.hints.do(ctx, func(ctx context.Context) (err error) {
		for _, j.Answer = range answer {
			if j.Verdict, j.Step, err = p.Judge(ctx, t, j.Answer); j.Verdict != logic.Right {
				break
			}
		}
		return err
	})
	if err == nil {
		err = s.store.CountAnswer(ctx, caller.User.ID, t, p.Givens, j.Verdict == logic.Right, RunToLearn)
	}
	if err == nil {
		j.Progress, err = s.Progress(ctx, caller)
	}
	return j, err
}

// Helped records that the caller has had a hint on a practice position. Unless they have answered it already, that ends their run.
func (s *Service) Helped(ctx context.Context, caller Caller, t logic.Technique, p logic.Position) error {
	return s.store.CountAnswer(ctx, caller.User.ID, t, p.Givens, false, RunToLearn)
}

// PracticeBoard returns a private game that starts from a drill's position, with every mark filled in.
// It takes the place of the caller's last board for that technique, unless that has the same position and is still in play.
func (s *Service) PracticeBoard(ctx context.Context, caller Caller, d Drill) (game.Game, error) {
	e, err := s.Exercise(ctx, d)
	if err != nil {
		return game.Game{}, err
	}
	p := e.Position
	puzzle := game.Puzzle{Givens: p.Givens, Level: e.Step.Rating.Level()}
	puzzle.Solution, err = s.solveClassic(ctx, p.Givens)
	if err != nil {
		return game.Game{}, err
	}
	saved := sudoku.SavedGame{Givens: p.Givens, Entries: game.Without(p.Grid, p.Givens), RuledOut: p.RuledOut}
	for c := range sudoku.NumCells {
		saved.Marks[c], saved.Complete[c] = p.Candidates(c), p.Grid[c] == 0
	}
	key := game.PracticeKey(d.Technique, caller.User.ID)
	return s.update(ctx, caller, key, func(slot *slot) (game.Game, error) {
		fresh := caller.begins(key, game.New(game.Practice, puzzle, slot.now))
		fresh.Checking = game.Clashes
		if last := slot.Game; last != nil && last.Givens == p.Givens && !last.Over() {
			return *last, nil
		} else if last != nil {
			fresh.Revision = last.Revision + 1 // An open page follows, and compares revisions.
		}
		return slot.apply(fresh, game.Import{Progress: saved})
	})
}

// JudgeAction judges what a player does on a practice board that stands as before.
// The answer is what it has placed or ruled out, as the technique asks, while the board's digits
// are those that it began with. For any other action, and any other game, the Verdict is zero.
func (s *Service) JudgeAction(ctx context.Context, before game.Game, a game.Action) (Judgement, error) {
	t := before.Key.Technique()
	answer := answerIn(a, t.Places())
	if t == "" || len(answer) == 0 {
		return Judgement{}, nil
	}
	imported, err := s.positionAt(ctx, Caller{}, &before, 1)
	if err != nil || imported.Progress() != before.Board() {
		return Judgement{}, err
	}
	return s.Judge(ctx, Caller{User: before.User(1)}, positionOf(imported), t, answer...)
}

// answerIn returns the digits that a places or, if not placing, takes from cells' candidates.
func answerIn(a game.Action, placing bool) (answer []logic.Candidate) {
	add := func(places bool, moves ...game.Move) {
		for _, m := range moves {
			if places == placing && m.Digit != 0 {
				answer = append(answer, logic.Candidate(m))
			}
		}
	}
	switch a := a.(type) {
	case game.Enter:
		add(true, a.Moves...)
	case game.Eliminate:
		add(false, a...)
	case game.Note:
		for _, m := range a {
			if d, single := (m.RuleOut | m.Remove).Single(); single && m.Place != game.Corner {
				add(false, game.Move{Cell: m.Cell, Digit: d})
			}
		}
	}
	return answer
}

// RunToLearn is how many right answers in a row, without a hint, make a technique learned.
const RunToLearn = 3

// A Chapter is a part of the path. Its name is that of a message under "chapter" in the catalogues.
type Chapter struct {
	Name       string
	Techniques []logic.Technique
}

// Path is the order in which a player is taught the techniques that most puzzles call for.
var Path = []Chapter{
	{"singles", []logic.Technique{logic.FullHouse, logic.HiddenSingle, logic.NakedSingle}},
	{"sets", []logic.Technique{logic.Pointing, logic.Claiming, logic.NakedPair, logic.HiddenPair, logic.NakedTriple, logic.HiddenTriple}},
	{"fish", []logic.Technique{logic.XWing, logic.Swordfish, logic.Skyscraper, logic.TwoStringKite, logic.FinnedXWing, logic.EmptyRectangle}},
	{"wings", []logic.Technique{logic.XYWing, logic.XYZWing, logic.WWing, logic.UniqueRectangle, logic.BUG}},
	{"chains", []logic.Technique{logic.RemotePairs, logic.SimpleColouring, logic.XChain, logic.XYChain, logic.AlternatingChain}},
}

// PathTechniques returns the techniques of [Path], in its order.
func PathTechniques() (all []logic.Technique) {
	for _, c := range Path {
		all = append(all, c.Techniques...)
	}
	return all
}

// Progress has a player's run of right answers for each technique.
type Progress map[logic.Technique]int

// Learned reports whether the player has learned a technique.
func (p Progress) Learned(t logic.Technique) bool { return p[t] >= RunToLearn }

// Count returns how many of some techniques the player has learned.
func (p Progress) Count(techniques []logic.Technique) int {
	return len(techniques) - len(slices.DeleteFunc(slices.Clone(techniques), p.Learned))
}

// Next returns the first technique of the path that the player has yet to learn, or "" if there is none.
func (p Progress) Next() logic.Technique {
	if left := slices.DeleteFunc(PathTechniques(), p.Learned); len(left) > 0 {
		return left[0]
	}
	return ""
}

// Progress returns how far the caller has got in practice.
func (s *Service) Progress(ctx context.Context, caller Caller) (Progress, error) {
	return s.store.Runs(ctx, caller.User.ID)
}
