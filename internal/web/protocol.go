package web

import (
	"encoding/json"
	"regexp"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// The socket carries one JSON object in each message, told apart by its "type".
// page/protocol.js says what each field means. A page sends "hello" once, and then
// "act" and "select". It is sent "welcome", a "puzzle" before each new game, "game", "reopenings", "race" and "people" whole at each
// change, a "reply" to each "act", a "pulse" now and then, and perhaps a "link" to go on to, or "closed".

// incoming is any message from a page.
type incoming struct {
	Type     string  `json:"type"`
	Link     string  `json:"link"`
	Language string  `json:"language"`
	ID       string  `json:"id"`
	Game     game.ID `json:"game,string"`
	Seen     int     `json:"seen"`
	Action   action  `json:"action"`
	Cells    cells   `json:"cells"`
}

// An action is what a player does on the page.
type action struct {
	Do        string       `json:"do"`
	Cells     cells        `json:"cells,omitempty"`
	Digit     sudoku.Digit `json:"digit,omitzero"`
	Off       bool         `json:"off,omitzero"`
	Confirmed bool         `json:"confirmed,omitzero"`
	// Seen is set in a panel's button, which is about the board that the panel was made for.
	Seen    int        `json:"seen,omitzero"`
	Marks   [][2]uint8 `json:"marks,omitempty"` // The cells and digits that a hint has eliminated.
	Request *request   `json:"request,omitempty"`
	Hint    *hintRef   `json:"hint,omitempty"`

	Point     *game.Point      `json:"point,omitempty"`    // Of the history.
	Target    string           `json:"target,omitzero"`    // Whose actions to take back.
	Round     string           `json:"round,omitzero"`     // The daily to open.
	Technique logic.Technique  `json:"technique,omitzero"` // The one to practise.
	Level     logic.Level      `json:"level,omitzero"`     // With the next two, what the next game is to be.
	Size      int              `json:"size,omitzero,string"`
	Variant   generate.Variant `json:"variant,omitzero"`
}

// isMove reports whether a writes on the board. A page keeps such an action until it is saved or refused.
func (a action) isMove() bool {
	return len(a.Cells) > 0 || slices.Contains([]string{"undo", "redo", "fill", "eliminate"}, a.Do)
}

// cells are written by their index, where a plain slice of [sudoku.Cell] would be written by name.
type cells []sudoku.Cell

func (list cells) MarshalJSON() ([]byte, error) { return json.Marshal(numbers(list)) }

func (list *cells) UnmarshalJSON(data []byte) error {
	var indexes []uint
	if json.Unmarshal(data, &indexes) != nil || len(indexes) > int(sudoku.NumCells) {
		return errUnreadable
	}
	for _, i := range indexes {
		if i >= uint(sudoku.NumCells) {
			return errUnreadable
		}
		*list = append(*list, sudoku.Cell(i))
	}
	return nil
}

var requestID = regexp.MustCompile(`^[\w-]{1,64}$`)

// valid reports whether every value in m is within its range.
func (m *incoming) valid() bool {
	if m.Type != "act" {
		return true
	}
	if slices.ContainsFunc(m.Action.Marks, func(mark [2]uint8) bool { return mark[0] >= uint8(sudoku.NumCells) || mark[1] < 1 || mark[1] > 9 }) {
		return false
	}
	if m.Action.Hint != nil && (m.Action.Hint.Stage > play.Result || m.Action.Hint.Point < 0) {
		return false
	}
	return requestID.MatchString(m.ID) && m.Game > 0
}

// A reply answers an "act".
type reply struct {
	Type    string `json:"type"`
	ID      string `json:"id"`
	Retry   bool   `json:"retry,omitzero"`
	Refused bool   `json:"refused,omitzero"`
	Text    string `json:"text,omitzero"`
	Cells   cells  `json:"cells,omitempty"`
	Panel   *panel `json:"panel,omitempty"`
	Finish  *panel `json:"finish,omitempty"`
}

// A panel is something for the player to read and answer.
type panel struct {
	Title    string    `json:"title,omitzero"`
	Text     string    `json:"text"`
	Figure   *figure   `json:"figure,omitempty"`
	Buttons  []button  `json:"buttons,omitempty"`
	Squares  []square  `json:"squares,omitempty"` // A board to show in place of the game's.
	Timeline *timeline `json:"timeline,omitempty"`
	Choices  []choice  `json:"choices,omitempty"`
}

// A timeline lets the player move through the history.
type timeline struct {
	Latest game.Point `json:"latest"`
}

// A choice is a field of an action that the player fills in. Each option is a value and its label.
type choice struct {
	Name    string      `json:"name"`
	Label   string      `json:"label"`
	Value   string      `json:"value"`
	Options [][2]string `json:"options"`
}

type button struct {
	Label  string `json:"label"`
	Action action `json:"action"`
}

// A person is someone with the board open.
type person struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	Cells cells  `json:"cells"`
}

// A closing is the reason for which the server ends a socket. It names a message under "web.closed".
type closing struct {
	Reason string `json:"reason"`
	Final  bool   `json:"final"` // The page should not connect again.
}

func (c closing) Error() string { return "closed: " + c.Reason }

var (
	errLink       = closing{"link", true}
	errBlocked    = closing{"blocked", true}
	errChannel    = closing{"channel", true}
	errGone       = closing{"gone", true}
	errUnreadable = closing{"unreadable", true}
	errFull       = closing{"full", false}
	errPages      = closing{"pages", false}
	errTooFast    = closing{"too_fast", false}
)

// object is a message that needs no type of its own.
type object = map[string]any

func encode(message any) []byte {
	data, err := json.Marshal(message)
	if err != nil {
		panic(err) // Messages hold only numbers, text, lists and objects.
	}
	return data
}
