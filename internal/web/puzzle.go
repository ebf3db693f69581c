package web

import (
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// encodePuzzle returns the message that tells a page what does not change during g.
func (w *words) encodePuzzle(g *game.Game) []byte {
	houses, peers := make([]cells, 27), make([]cells, sudoku.NumCells)
	for c := range sudoku.NumCells {
		for _, h := range c.Houses() {
			houses[h] = append(houses[h], int(c))
		}
		for other := range sudoku.NumCells {
			if c.Sees(other) {
				peers[c] = append(peers[c], int(other))
			}
		}
	}
	return encode(object{"type": "puzzle", "puzzle": struct {
		Game    game.ID `json:"game,string"`
		Size    int     `json:"size"`
		Box     [2]int  `json:"box"`
		Houses  []cells `json:"houses"`
		Peers   []cells `json:"peers"`
		Margins [4]int  `json:"margins"`
		Shapes  [0]int  `json:"shapes"`
		Clues   [0]int  `json:"clues"`
		Rules   [0]int  `json:"rules"`
	}{Game: g.ID, Size: 9, Box: [2]int{3, 3}, Houses: houses, Peers: peers}})
}
