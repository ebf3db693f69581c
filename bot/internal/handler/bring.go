package handler

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

// solveThis is the name of the message command.
const solveThis = "Solve this sudoku"

// intentTo returns an intent that names no cell.
func intentTo(use view.Use) view.Intent { return view.Intent{Use: use, Cell: play.AnyCell} }

// brings returns the texts and the files in which a command brings a puzzle.
func (r *request) brings() (texts []string, files []discord.Attachment) {
	if r.Target != nil {
		return r.Target.Texts, r.Target.Attachments
	}
	if text := r.Options["puzzle"]; strings.TrimSpace(text) != "" {
		texts = append(texts, text)
	}
	if file, ok := r.Attachments["file"]; ok {
		files = append(files, file)
	}
	return texts, files
}

func (r *request) bringsPuzzle() bool {
	texts, files := r.brings()
	return len(texts)+len(files) > 0
}

// solveThis offers help with the puzzle in a message. A live board or a closed contest is not
// read but looked up, since what it shows does not tell entries from givens, nor a variant's rules.
func (h *Handler) solveThis(ctx context.Context, r *request) (reply, error) {
	if r.Target == nil {
		return reply{}, view.ErrOldButton
	}
	intent := intentTo(view.AnyUse)
	for _, id := range r.Target.CustomIDs {
		if route, game, _ := view.SplitID(id); route == "play" || route == "export" {
			if g, err := h.Play.Export(ctx, r.caller, game); err == nil {
				return h.offerReading(ctx, r, play.Reading{SavedGame: g.Saved()}, intent)
			}
		}
	}
	return h.bring(ctx, r, intent)
}

// bring does what a player intends with the puzzle that they have brought.
// If it was read from a picture, or they have named no use, it is shown to them first.
func (h *Handler) bring(ctx context.Context, r *request, intent view.Intent) (reply, error) {
	reading, err := h.read(ctx, r)
	if collection, ok := errors.AsType[*play.Collection](err); ok {
		return private(r.view().Collection(collection, intent)), nil
	}
	switch {
	case err != nil:
		return reply{}, err
	case reading.Scanned, intent.Use == view.AnyUse:
		return h.offerReading(ctx, r, reading, intent)
	}
	rep, err := h.use(ctx, r, reading.SavedGame, intent)
	if unread := r.view().Unread(reading.SavedGame); unread != "" && rep.followUp == nil {
		rep.followUp = new(private(view.Text(unread)).Message)
	}
	return rep, err
}

// read reads the puzzle that a command brings.
func (h *Handler) read(ctx context.Context, r *request) (play.Reading, error) {
	texts, attachments := r.brings()
	var files []play.File
	for _, a := range attachments {
		files = append(files, play.File{Size: a.Size, Open: func(ctx context.Context) (io.ReadCloser, error) { return h.Discord.Download(ctx, a) }})
	}
	return h.Play.Read(ctx, r.caller, texts, files)
}

func (h *Handler) offerReading(ctx context.Context, r *request, reading play.Reading, intent view.Intent) (reply, error) {
	paste, err := h.Play.Keep(ctx, reading.SavedGame)
	if err != nil {
		return reply{}, err
	}
	return h.offer(ctx, r, view.Offer{
		Intent: intent, Paste: paste, Scanned: reading.Scanned, Doubtful: reading.Doubtful, SkippedMarks: reading.SkippedMarks, OtherGrid: reading.OtherGrid,
	})
}

// offer shows a puzzle with what can be done with it, or a step in correcting it.
func (h *Handler) offer(ctx context.Context, r *request, o view.Offer) (reply, error) {
	saved, err := h.Play.Kept(ctx, o.Paste)
	if err == nil && o.Correct(&saved) {
		o.Paste, err = h.Play.Keep(ctx, saved)
	}
	if err != nil {
		return reply{}, err
	}
	if o.Correcting {
		return r.next(r.view().Correction(o, saved)), nil
	}
	_, err = h.Play.Puzzle(ctx, saved)
	flaw, flawed := errors.AsType[*play.Flaw](err)
	if err != nil && !flawed {
		return reply{}, err
	}
	return r.next(r.view().Offer(o, saved, flaw)), nil
}

// useOffer answers help in a new message, so that the offer stays for the next question.
func (h *Handler) useOffer(ctx context.Context, r *request, o view.Offer) (reply, error) {
	saved, err := h.Play.Kept(ctx, o.Paste)
	if err != nil {
		return reply{}, err
	}
	// A mistake may be a misreading, so where cells are doubtful it is left to a check, which asks about those.
	judges := o.Use == view.UseHint || o.Use == view.UseWalkthrough
	if o.Use == view.UseCheck || judges && o.DoubtfulCells() != nil && h.Play.Mistaken(ctx, saved) {
		return h.checkFor(ctx, r, o, saved)
	}
	rep, err := h.use(ctx, r, saved, o.Intent)
	if o.Use == view.UsePlay {
		return rep, err
	}
	return private(rep.Message), err
}

func (h *Handler) use(ctx context.Context, r *request, saved sudoku.SavedGame, intent view.Intent) (reply, error) {
	switch intent.Use {
	case view.UseHint:
		return h.hintFor(ctx, r, saved, intent.Cell)
	case view.UseWalkthrough:
		return h.studyFor(ctx, r, saved, 1)
	case view.UsePlay:
		return h.playFor(ctx, r, saved, intent.Checking)
	}
	return h.studyFor(ctx, r, saved, 0)
}

// studyFor opens a puzzle that the player has brought at a step of its walkthrough or, for zero, at its solution.
func (h *Handler) studyFor(ctx context.Context, r *request, saved sudoku.SavedGame, step int) (reply, error) {
	paste, err := h.Play.Keep(ctx, saved)
	if err != nil {
		return reply{}, err
	}
	return h.study(ctx, r, view.StudyPage{Paste: paste, Step: step})
}

// study turns to a pasted puzzle's solution, or to a step of its walkthrough.
func (h *Handler) study(ctx context.Context, r *request, page view.StudyPage) (reply, error) {
	if page.Step == 0 {
		study, err := h.Play.Study(ctx, r.caller, page.Paste)
		if err != nil {
			return reply{}, err
		}
		return r.next(r.view().Study(study, page.Paste)), nil
	}
	walk, err := h.Play.Walkthrough(ctx, r.caller, page.Paste)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Walkthrough(walk, page)), nil
}
