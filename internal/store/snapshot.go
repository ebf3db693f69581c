package store

import (
	"encoding/json"
	"fmt"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// format numbers the snapshot's layout. Every earlier format must stay readable.
const format = 1

type snapshot struct {
	Format   int    `json:"format"`
	Givens   string `json:"givens"`
	Solution string `json:"solution"`
	*game.State
}

func encode(s *game.State) (string, error) {
	data, err := json.Marshal(snapshot{format, s.Givens.String(), s.Solution.String(), s})
	return string(data), err
}

func decode(data []byte, s *game.State) error {
	snap := snapshot{State: s}
	err := json.Unmarshal(data, &snap)
	if snap.Format > format {
		return fmt.Errorf("it was saved by a newer release (format %d): upgrade sudokubot", snap.Format)
	}
	if err != nil {
		return err
	}
	if s.Givens, err = sudoku.Parse(snap.Givens); err != nil {
		return err
	}
	s.Solution, err = sudoku.Parse(snap.Solution)
	return err
}
