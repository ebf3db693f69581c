package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func newExplain() *cobra.Command {
	var (
		flags    streamFlags
		language = locale.English
		asJSON   bool
	)
	cmd := &cobra.Command{
		Use:   "explain [FILE...]",
		Short: "Explain how to solve puzzles, step by step",
		Long: `Explain prints the steps that solve each puzzle, the easiest first at every
turn. Where the techniques run out, a step named "search" gives one cell, and the
steps go on. With no file it reads standard input.`,
		Example: "  sudokubot generate --level hard | sudokubot explain --lang zh-CN",
		RunE: func(cmd *cobra.Command, files []string) error {
			if !asJSON {
				flags.Separator = "\n"
			}
			return flags.answer(cmd, files, solvable(func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				e, err := explanationOf(ctx, language, t)
				if err != nil {
					return nil, err
				}
				if !asJSON {
					return e.appendText(dst, language), nil
				}
				line, err := json.Marshal(e)
				return append(append(dst, line...), '\n'), err
			}))
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a puzzle")
	cmd.Flags().Func("lang", "the `LANGUAGE`, one of "+listed(locale.Languages())+" (default en)", func(tag string) error {
		var ok bool
		if language, ok = locale.Match(tag); !ok {
			return fmt.Errorf("want one of %s", listed(locale.Languages()))
		}
		return nil
	})
	return cmd
}

// An explanation is the JSON form of a walkthrough.
type explanation struct {
	Puzzle string          `json:"puzzle"`
	Rating any             `json:"rating"` // A number, but for "9.0+", which can only be a string.
	Level  *logic.Level    `json:"level"`
	Steps  []explainedStep `json:"steps"`
	Status string          `json:"status,omitempty"` // Why it has no rating.

	rules []string // A variant's, in words.
}

type explainedStep struct {
	Technique logic.Technique   `json:"technique"`
	Rating    json.Number       `json:"rating"` // For a search, the 9.0 of "9.0+".
	Text      string            `json:"text"`
	Place     []logic.Candidate `json:"place"`
	Eliminate []logic.Candidate `json:"eliminate"`

	rating logic.Rating
}

func explanationOf(ctx context.Context, l locale.Language, t *batch.Task) (explanation, error) {
	e := explanation{Steps: []explainedStep{}}
	if t.Unreadable != nil {
		e.Status = invalid
		return e, nil
	}
	e.Puzzle = t.Rules.Format(t.Puzzle)
	if !t.Rules.IsPlain() {
		e.rules = explain.Rules(l, t.Rules)
	}
	_, found, err := t.Rules.Solve(ctx, t.Puzzle)
	if err != nil {
		return e, err
	}
	if found == sudoku.NoSolution {
		failUnsolvable(t)
		e.Status = unsolvable
		return e, nil
	}
	walk, err := startOf(t).Walk(ctx)
	if err != nil {
		return e, err
	}
	if found == sudoku.ManySolutions {
		e.Status = multiple
	} else {
		rated, _, err := startOf(t).Rate(ctx, logic.Beyond)
		if err != nil {
			return e, err
		}
		if e.Rating, e.Level = json.Number(rated.String()), new(rated.Level()); rated == logic.Beyond {
			e.Rating = rated.String()
		}
	}
	steps := make([]logic.Step, len(walk))
	for i, turn := range walk {
		steps[i] = turn.Step
	}
	for i, passage := range explain.Steps(l, startOf(t), steps) {
		step, number := steps[i], json.Number(strings.TrimSuffix(steps[i].Rating.String(), "+"))
		none := []logic.Candidate{} // In JSON that is [], not null.
		e.Steps = append(e.Steps, explainedStep{step.Technique, number, passage.Text, append(none, step.Place...), append(none, step.Eliminate...), step.Rating})
	}
	return e, nil
}

func (e explanation) appendText(dst []byte, l locale.Language) []byte {
	switch e.Status {
	case invalid, unsolvable:
		return fmt.Appendln(dst, e.Status)
	case multiple:
		dst = fmt.Appendln(dst, e.Puzzle, multiple)
	default:
		dst = fmt.Appendln(dst, e.Puzzle, e.Rating, l.Say("level."+e.Level.String()))
	}
	for _, rule := range e.rules {
		dst = fmt.Appendln(dst, rule)
	}
	for i, step := range e.Steps {
		text := strings.ReplaceAll(step.Text, "\n", "\n     ")
		dst = fmt.Appendf(dst, "%3d. %s (%v)\n     %s\n", i+1, explain.Name(l, step.Technique), step.rating, text)
	}
	if e.Status == multiple {
		return fmt.Appendln(dst, l.Say("cli.multiple"))
	}
	return dst
}
