package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A DrillPad is the state of the pad under a practice position, all of which lives in its buttons.
type DrillPad struct {
	play.Drill
	Picker
	Hinted bool // The player has asked where to look.
	Page   int  // Of the answer's words, which for a long chain take several.
	// Digit is the player's answer for the chosen cell, once they have tapped it.
	Digit sudoku.Digit
}

// Answer returns the digit and the cell that the player chose, if they have.
func (d DrillPad) Answer() (answer logic.Candidate, ok bool) {
	if k := d.on(classicSize); k.Spot != 0 && d.Digit != 0 {
		return logic.Candidate{Cell: k.cell(), Digit: d.Digit}, true
	}
	return answer, false
}

// Exercise draws a practice position with all its marks, above a pad on which to answer.
func (p Painter) Exercise(e play.Exercise, pad DrillPad) discord.Message {
	d := p.driller(e, pad)
	return d.question(d.prompt())
}

// SharedExercise shows the channel a practice position, with a button for anyone to try it.
func (p Painter) SharedExercise(e play.Exercise) discord.Message {
	d := p.driller(e, DrillPad{})
	words := lines(d.title(), d.task(), small(p.Say("shared_by", "Player", p.player(p.User))))
	return p.illustrate(words, d.position(), row(styled(discord.Primary, button(p.Say("button.try"), "drill", 0, d.DrillPad))))
}

// Judged explains a right answer, or says what is wrong with another and offers the pad again.
func (p Painter) Judged(e play.Exercise, a play.Judgement, pad DrillPad) discord.Message {
	d, verdict := p.driller(e, pad), tell.Verdict(p.Language, e.Technique, a)
	if a.Verdict != logic.Right {
		d.Area, d.Spot, d.Digit = 0, 0, 0
		return d.question("⚠️ " + verdict)
	}
	if a.Progress.Learned(e.Technique) {
		d.next = a.Progress.Next()
	}
	return d.answer("✅ "+verdict, a.Step, "drill")
}

// ExerciseStep explains a practice position's own step.
func (p Painter) ExerciseStep(e play.Exercise, pad DrillPad) discord.Message {
	return p.driller(e, pad).answer("", e.Step, "drill-step")
}

// A driller draws the pages of one practice position.
type driller struct {
	Painter
	DrillPad
	e    play.Exercise
	next logic.Technique // The one to go on to, once this is learned.
}

func (p Painter) driller(e play.Exercise, pad DrillPad) driller {
	pad.Drill, pad.Picker = e.Drill, pad.on(classicSize)
	return driller{Painter: p, DrillPad: pad, e: e}
}

func (d driller) title() string {
	return d.Say("practice.title", "Technique", explain.Name(d.Language, d.Technique))
}

func (d driller) task() string {
	if d.Technique.Places() {
		return d.Say("practice.task_place")
	}
	return d.Say("practice.task_eliminate")
}

// prompt says what the block's buttons do.
func (d driller) prompt() string {
	switch {
	case d.Area == 0:
		return d.task()
	case d.Spot == 0:
		return d.Say("pad.cell", "Box", explain.House(d.Language, sudoku.Box.House(d.Area-1)))
	case d.Technique.Places():
		return d.Say("pad.digit", "Cell", d.cell().String())
	}
	return d.Say("practice.digit_out", "Cell", d.cell().String())
}

// position returns the board with every candidate.
func (d driller) position() diagram {
	p := d.e.Position
	f := render.Figure{Givens: p.Givens, Entries: p.Grid}
	for c := range sudoku.NumCells {
		f.Candidates[c] = p.Candidates(c)
	}
	return diagram{figure: f, marks: marksByRow(f.Candidates, f.Rules.Cells()), markEntries: d.Technique == logic.AvoidableRectangle}
}

// question shows the position and the pad. The last words stand next to the board, where a phone still shows them.
func (d driller) question(last string) discord.Message {
	position, words := d.position(), d.title()
	if d.Hinted {
		where, look := explain.Teach(d.Language, d.e.Position, d.e.Step).Where, explain.Draw(d.e.Position, d.e.Step).Where
		words = lines(words, small(explain.Describe(d.Language, d.Technique)), where.Text)
		position.figure.Houses, position.figure.Cells, position.cells = look.Houses, look.Cells, where.Cells
	}
	if d.Spot != 0 {
		position.figure.OtherCells = []sudoku.Cell{d.cell()}
	}
	rows := d.keys(d.e.Position.Grid, d.choiceButton, d.digitButton)
	for i, tool := range d.tools() { // Beside the keys, since a fourth row would push the words off a phone's screen.
		rows[i] = row(append(rows[i].Buttons, tool)...)
	}
	return d.illustrate(lines(words, last), position, rows...)
}

// to returns a button that changes the pad's state.
func (d driller) to(label string, change func(*DrillPad)) discord.Button {
	change(&d.DrillPad)
	return button(label, "drill", 0, d.DrillPad)
}

func (d driller) choiceButton(label string, to Picker) discord.Button {
	grid := d.e.Position.Grid
	return disabledIf(to.Spot != 0 && grid[to.cell()] != 0, styled(to.style(grid), d.to(label, func(p *DrillPad) { p.Picker = to })))
}

// digitButton answers with a digit. The cell's marks are blue.
func (d driller) digitButton(digit sudoku.Digit) discord.Button {
	marked := d.e.Position.Candidates(d.cell()).Has(digit)
	return styled(when(marked, discord.Primary), d.to(digit.String(), func(p *DrillPad) { p.Digit = digit }))
}

// tools returns a button for each row of keys. Until there is a tap to take back, the first leads elsewhere.
func (d driller) tools() [3]discord.Button {
	first := d.to(d.Say("button.back"), func(p *DrillPad) { p.Picker = p.back() })
	if d.Area == 0 {
		first = when(!d.TouchBoard, d.share()) // Or else [Painter.WithLink] fills the gap.
	}
	help := d.to(d.Say("button.hint"), func(p *DrillPad) { p.Hinted = true })
	if d.Hinted {
		help = button(d.Say("button.answer"), "drill-step", 0, d.DrillPad)
	}
	return [...]discord.Button{first, help, d.another()}
}

func (d driller) another() discord.Button {
	return drillButton(d.Say("button.another"), d.Technique)
}

func (d driller) share() discord.Button {
	return button(d.Say("button.share"), "drill-share", 0, d.Drill)
}

// answer draws and explains a step, and ends with a verdict. The route leads to the other pages of its words.
func (d driller) answer(verdict string, step logic.Step, route string) discord.Message {
	part := logic.Walk{{Position: d.e.Position, Step: step}}
	words, turns := d.turnTo(d.Page, d.title(), paginate(explain.Page(d.Language, part).Text, pageSize), func(label string, n int) discord.Button {
		d.Page = n
		return button(label, route, 0, d.DrillPad)
	})
	onward := []discord.Button{d.another(), d.share(), button(d.Say("button.path"), "path", 0, 0)}
	if d.next != "" {
		onward[0] = drillButton(d.Say("button.next_technique", "Technique", explain.Name(d.Language, d.next)), d.next)
	}
	onward[0].Style = discord.Primary
	return d.illustrate(lines(words, verdict), d.diagramOf(part), turns, row(onward...))
}

// drillButton opens a new position of a technique.
func drillButton(label string, t logic.Technique) discord.Button {
	return button(label, "drill", 0, DrillPad{Drill: play.Drill{Technique: t}})
}
