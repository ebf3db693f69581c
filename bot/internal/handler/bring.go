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

// bring does what a player intends with the puzzle that they have brought.
// If it was read from a picture, or they have named no use, it is shown to them first.
func (h *Handler) bring(ctx context.Context, r *request, intent view.Intent) (reply, error) {
	reading, err := h.read(ctx, r)
	if collection, ok := errors.AsType[*play.Collection](err); ok {
		return private(r.view().Collection(collection, intent)), nil
	}
	o := view.Offer{Intent: intent, Scanned: reading.Scanned, Doubtful: reading.Doubtful, SkippedMarks: reading.SkippedMarks, OtherGrid: reading.OtherGrid}
	if err == nil {
		o.Paste, err = h.Play.Keep(ctx, reading.SavedGame)
	}
	switch {
	case err != nil:
		return reply{}, err
	case o.Scanned, o.Use == view.AnyUse:
		return h.offer(ctx, r, o)
	}
	rep, err := h.use(ctx, r, o, reading.SavedGame)
	if unread := r.view().Unread(reading.SavedGame); unread != "" && rep.followUp == nil {
		rep.followUp = new(private(view.Text(unread)).Message)
	}
	return rep, err
}

// read reads the puzzle that a command brings. A live board or a closed contest is not read but
// looked up, since what it shows does not tell entries from givens, nor a variant's rules.
func (h *Handler) read(ctx context.Context, r *request) (play.Reading, error) {
	if r.Target != nil {
		for _, id := range r.Target.CustomIDs {
			if route, game, _ := view.SplitID(id); route == "play" || route == "export" {
				if g, err := h.Play.Export(ctx, r.caller, game); err == nil {
					return play.Reading{SavedGame: g.Saved()}, nil
				}
			}
		}
	}
	texts, attachments := r.brings()
	var files []play.File
	for _, a := range attachments {
		files = append(files, play.File{Size: a.Size, Open: func(ctx context.Context) (io.ReadCloser, error) { return h.Discord.Download(ctx, a) }})
	}
	return h.Play.Read(ctx, r.caller, texts, files)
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
	rep, err := h.use(ctx, r, o, saved)
	if o.Use == view.UsePlay {
		return rep, err
	}
	return private(rep.Message), err
}

// use does what o intends with saved, the puzzle that it names.
func (h *Handler) use(ctx context.Context, r *request, o view.Offer, saved sudoku.SavedGame) (reply, error) {
	switch o.Use {
	case view.UseHint:
		return h.hintPage(ctx, r, view.HintPage{Question: play.Question{Cell: o.Cell, Paste: o.Paste}})
	case view.UseWalkthrough:
		return h.study(ctx, r, view.StudyPage{Paste: o.Paste, Step: 1})
	case view.UsePlay:
		return h.playFor(ctx, r, o, saved)
	}
	return h.study(ctx, r, view.StudyPage{Paste: o.Paste})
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
