package sudoku

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
)

// This file gives the small types a text form, without which encoding/json
// writes a slice of them as base64. Each also decodes from its plain number.

// MarshalText returns the form that [Grid.String] does. It never fails.
func (g Grid) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads text as [Parse] does.
func (g *Grid) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*g = parsed
	}
	return err
}

// MarshalJSON returns the digit as a JSON number, with 0 for a blank.
func (d Digit) MarshalJSON() ([]byte, error) { return d.MarshalText() }

// MarshalText returns "1" to "9", or "0" for a blank.
func (d Digit) MarshalText() ([]byte, error) { return marshalName(d, digitNames) }

// UnmarshalText reads what MarshalText writes.
func (d *Digit) UnmarshalText(text []byte) error { return unmarshalName(d, digitNames, text) }

// UnmarshalJSON reads a string as UnmarshalText does, or a number.
func (d *Digit) UnmarshalJSON(data []byte) error { return unmarshalJSON(d, digitNames, data) }

// MarshalText returns a name such as "C5".
func (c Cell) MarshalText() ([]byte, error) { return marshalName(c, cellNames) }

// UnmarshalText reads what MarshalText writes.
func (c *Cell) UnmarshalText(text []byte) error { return unmarshalName(c, cellNames, text) }

// UnmarshalJSON reads a string as UnmarshalText does, or a number.
func (c *Cell) UnmarshalJSON(data []byte) error { return unmarshalJSON(c, cellNames, data) }

// MarshalText returns a name such as "row C".
func (h House) MarshalText() ([]byte, error) { return marshalName(h, houseNames) }

// UnmarshalText reads what MarshalText writes.
func (h *House) UnmarshalText(text []byte) error { return unmarshalName(h, houseNames, text) }

// UnmarshalJSON reads a string as UnmarshalText does, or a number.
func (h *House) UnmarshalJSON(data []byte) error { return unmarshalJSON(h, houseNames, data) }

// MarshalText returns "row", "column" or "box".
func (k HouseKind) MarshalText() ([]byte, error) { return marshalName(k, kindNames) }

// UnmarshalText reads what MarshalText writes.
func (k *HouseKind) UnmarshalText(text []byte) error { return unmarshalName(k, kindNames, text) }

// UnmarshalJSON reads a string as UnmarshalText does, or a number.
func (k *HouseKind) UnmarshalJSON(data []byte) error { return unmarshalJSON(k, kindNames, data) }

// MarshalText returns the words that [Solutions.String] does.
func (s Solutions) MarshalText() ([]byte, error) { return marshalName(s, solutionsNames) }

// UnmarshalText reads what MarshalText writes.
func (s *Solutions) UnmarshalText(text []byte) error { return unmarshalName(s, solutionsNames, text) }

// UnmarshalJSON reads a string as UnmarshalText does, or a number.
func (s *Solutions) UnmarshalJSON(data []byte) error { return unmarshalJSON(s, solutionsNames, data) }

// MarshalText returns "fast", "backtrack" or "fewest".
func (a Algorithm) MarshalText() ([]byte, error) { return marshalName(a, algorithmNames) }

// UnmarshalText reads what MarshalText writes.
func (a *Algorithm) UnmarshalText(text []byte) error { return unmarshalName(a, algorithmNames, text) }

// UnmarshalJSON reads a string as UnmarshalText does, or a number.
func (a *Algorithm) UnmarshalJSON(data []byte) error { return unmarshalJSON(a, algorithmNames, data) }

// MarshalText returns a name such as "wrong-cell-count".
func (p Problem) MarshalText() ([]byte, error) { return marshalName(p, problemNames) }

// UnmarshalText reads what MarshalText writes.
func (p *Problem) UnmarshalText(text []byte) error { return unmarshalName(p, problemNames, text) }

// UnmarshalJSON reads a string as UnmarshalText does, or a number.
func (p *Problem) UnmarshalJSON(data []byte) error { return unmarshalJSON(p, problemNames, data) }

var (
	digitNames     = []string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}
	cellNames      = namesBelow(NumCells, Cell.String)
	houseNames     = namesBelow(NumHouses, House.String)
	kindNames      = []string{Row: "row", Column: "column", Box: "box"}
	solutionsNames = namesBelow(ManySolutions+1, Solutions.String)
)

func namesBelow[T ~uint8](end T, name func(T) string) (names []string) {
	for v := range end {
		names = append(names, name(v))
	}
	return names
}

func marshalName[T ~uint8](v T, names []string) ([]byte, error) {
	if int(v) >= len(names) {
		return nil, fmt.Errorf("%d is not a %T", uint8(v), v)
	}
	return []byte(names[v]), nil
}

func unmarshalName[T ~uint8](v *T, names []string, text []byte) error {
	i, err := strconv.Atoi(string(text))
	if err != nil {
		i = slices.IndexFunc(names, func(name string) bool { return bytes.EqualFold(text, []byte(name)) })
	}
	if i < 0 || i >= len(names) {
		return fmt.Errorf("%q is not a %T", text, *v)
	}
	*v = T(i)
	return nil
}

func unmarshalJSON[T ~uint8](v *T, names []string, data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return unmarshalName(v, names, bytes.Trim(data, `"`))
}
