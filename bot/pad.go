package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A pad is the state of a private keypad, all of which lives in its buttons.
type pad struct {
	seen      int // The revision that it shows.
	box, spot int // The selected box, and the cell within it: 1 to 9, or 0 for none.
	highlight sudoku.Digit
	pencil    bool // Digits toggle pencil marks.
	stay      bool // The box stays selected after a move.
	finding   bool // The block chooses the digit to highlight.
	key       int  // Tells apart buttons that lead to the same state.
}

func (p *pad) code(c *codec) {
	number(c, &p.seen, anyCount)
	number(c, &p.box, 9)
	number(c, &p.spot, 9)
	number(c, &p.highlight, 9)
	c.flags(&p.pencil, &p.stay, &p.finding)
	number(c, &p.key, anyCount)
	c.bad = c.bad || p.box == 0 && p.spot != 0
}

func (p pad) boxCells() [9]sudoku.Cell { return sudoku.Box.House(p.box - 1).Cells() }
func (p pad) cell() sudoku.Cell        { return p.boxCells()[p.spot-1] }

// A padEntry is a tap that places or erases digits.
type padEntry struct {
	pad
	moves     []game.Move
	confirmed bool
}

func (e *padEntry) code(c *codec) {
	e.pad.code(c)
	c.flags(&e.confirmed)
	c.moves(&e.moves)
}

// A padMark is a tap that adds or removes one pencil mark or, with no digit, removes all of a cell's.
type padMark struct {
	pad
	digit sudoku.Digit
	add   bool
}

func (m *padMark) code(c *codec) {
	m.pad.code(c)
	number(c, &m.digit, 9)
	c.flags(&m.add)
	c.bad = c.bad || m.spot == 0
}

func (b *bot) openPad(ctx context.Context, r *request) (reply, error) {
	return b.padLook(ctx, r, pad{})
}

// padLook answers a tap that changes only the pad.
func (b *bot) padLook(ctx context.Context, r *request, p pad) (reply, error) {
	return b.padNotice(ctx, r, p, "")
}

func (b *bot) padNotice(ctx context.Context, r *request, p pad, notice string) (reply, error) {
	g, err := b.play.Game(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	if b.onCourse(&g) { // A race can end before its boards do.
		if err := b.play.StillRacing(ctx, r.who, &g); err != nil {
			return reply{}, inRace(err)
		}
	}
	return b.showPad(ctx, r, &g, p, notice), nil
}

// onCourse reports whether g is a racer's board that is neither finished nor out of time.
func (b *bot) onCourse(g *game.Game) bool {
	return g.Mode == game.Race && !g.Over() && !g.Late(b.now())
}

func (b *bot) padPut(ctx context.Context, r *request, e padEntry) (reply, error) {
	enter := game.Enter{Moves: e.moves, Seen: e.seen, Confirmed: e.confirmed}
	after := e.pad
	if after.spot = 0; !after.stay {
		after.box = 0
	}
	return b.padAct(ctx, r, e.pad, after, enter)
}

func (b *bot) padMark(ctx context.Context, r *request, m padMark) (reply, error) {
	marks := game.Marks{Cell: m.cell()}
	switch {
	case m.digit == 0:
		marks.Remove, marks.Seen = sudoku.AllDigits, m.seen
	case m.add:
		marks.Add = sudoku.DigitsOf(m.digit)
	default:
		marks.Remove = sudoku.DigitsOf(m.digit)
	}
	return b.padAct(ctx, r, m.pad, m.pad, game.Note{marks})
}

func (b *bot) padFill(ctx context.Context, r *request, p pad) (reply, error) {
	return b.padAct(ctx, r, p, p, game.FillNotes{Seen: p.seen})
}

func (b *bot) padUndo(ctx context.Context, r *request, p pad) (reply, error) {
	return b.padAct(ctx, r, p, p, game.Undo{})
}

// padType opens a form for several moves at once.
func (*bot) padType(_ context.Context, r *request, p pad) (reply, error) {
	field := discord.Field{ID: "moves", Label: r.Say("form.moves"), Placeholder: "C5 7, D1 3", Long: true, Required: true, MaxLength: 1000}
	if p.pencil {
		field.Label, field.Placeholder = r.Say("form.notes"), "C5 127, D1 39"
	}
	return reply{manner: asForm, form: discord.Form{CustomID: customID("pad-typed", r.game, &p), Title: r.Say("form.title"), Fields: []discord.Field{field}}}, nil
}

func (b *bot) padTyped(ctx context.Context, r *request, p pad) (reply, error) {
	text := r.Options["moves"]
	if !p.pencil {
		moves, err := readMoves(text)
		if err != nil {
			return b.padUnread(ctx, r, p, err)
		}
		return b.padPut(ctx, r, padEntry{pad: p, moves: moves})
	}
	action, err := readNotes(text)
	if err != nil {
		return b.padUnread(ctx, r, p, err)
	}
	note, ok := action.(game.Note)
	if !ok {
		return b.padFill(ctx, r, p)
	}
	for i := range note { // A toggle would take away a mark that someone has just added.
		note[i].Seen = p.seen
	}
	return b.padAct(ctx, r, p, p, note)
}

// padUnread says on the pad why a form's text could not be read.
func (b *bot) padUnread(ctx context.Context, r *request, p pad, why error) (reply, error) {
	notice, _ := r.refusal(why)
	return b.padNotice(ctx, r, p, notice)
}

// padAct does an action and shows the newest board: with the pad as after, or
// as it was and with the reason if the action is refused.
func (b *bot) padAct(ctx context.Context, r *request, was, after pad, a game.Action) (reply, error) {
	g, err := b.play.Act(ctx, r.who, r.game, a)
	if err == nil {
		return b.showPad(ctx, r, &g, after, "").changing(&g), nil
	}
	if enter, ok := a.(game.Enter); ok && refusedFor(err, game.Theirs) {
		question, yes := r.overwriteQuestion(&g, enter.Moves, err)
		was.seen = g.Revision
		return r.next(keypad{r.painter().in(&g), &g, was}.draw(question, row(
			styled(discord.Danger, button(yes, "pad-put", g.ID, &padEntry{was, enter.Moves, true})),
			button(r.Say("button.cancel"), "pad", g.ID, &was),
		))), nil
	}
	if b.onCourse(&g) {
		err = inRace(err)
	}
	if !errors.As(err, new(game.Refusal)) {
		return reply{}, err
	}
	notice, _ := r.refusal(r.explainRefusal(a, about(&g, err)))
	return b.showPad(ctx, r, &g, was, notice), nil
}

// showPad answers with a pad, or with how its game ended.
func (b *bot) showPad(ctx context.Context, r *request, g *game.Game, p pad, notice string) reply {
	paint := r.painter().in(g)
	switch {
	case g.Mode == game.Daily && g.Over():
		return r.next(paint.solvedDaily(g, b.streak(ctx, r)))
	case g.Over() || g.Late(b.now()):
		return r.next(paint.endedPad(g))
	}
	p.seen = g.Revision
	return r.next(paint.pad(g, p, notice))
}
