package sudoku

import (
	"bytes"
	"fmt"
	"slices"
)

// This file gives the small types a text form, without which encoding/json
// writes a slice of them as base64.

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

// UnmarshalJSON reads what MarshalJSON writes, or the string that a digit is as a map's key.
func (d *Digit) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return d.UnmarshalText(bytes.Trim(data, `"`))
}

// MarshalText returns a name such as "C5".
func (c Cell) MarshalText() ([]byte, error) { return marshalName(c, cellNames) }

// UnmarshalText reads what MarshalText writes.
func (c *Cell) UnmarshalText(text []byte) error { return unmarshalName(c, cellNames, text) }

// MarshalText returns a name such as "row C".
func (h House) MarshalText() ([]byte, error) { return marshalName(h, houseNames) }

// UnmarshalText reads what MarshalText writes.
func (h *House) UnmarshalText(text []byte) error { return unmarshalName(h, houseNames, text) }

// MarshalText returns a name such as "row".
func (k HouseKind) MarshalText() ([]byte, error) { return marshalName(k, kindNames) }

// UnmarshalText reads what MarshalText writes.
func (k *HouseKind) UnmarshalText(text []byte) error { return unmarshalName(k, kindNames, text) }

// MarshalText returns the words that [Solutions.String] does.
func (s Solutions) MarshalText() ([]byte, error) { return marshalName(s, solutionsNames) }

// UnmarshalText reads what MarshalText writes.
func (s *Solutions) UnmarshalText(text []byte) error { return unmarshalName(s, solutionsNames, text) }

// MarshalText returns "fast", "backtrack" or "fewest".
func (a Algorithm) MarshalText() ([]byte, error) { return marshalName(a, algorithmNames) }

// UnmarshalText reads what MarshalText writes.
func (a *Algorithm) UnmarshalText(text []byte) error { return unmarshalName(a, algorithmNames, text) }

// MarshalText returns a name such as "wrong-cell-count".
func (p Problem) MarshalText() ([]byte, error) { return marshalName(p, problemNames) }

// UnmarshalText reads what MarshalText writes.
func (p *Problem) UnmarshalText(text []byte) error { return unmarshalName(p, problemNames, text) }

var (
	digitNames     = []string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}
	cellNames      = namesBelow(NumCells, Cell.String)
	houseNames     = namesBelow(MaxHouses, House.String)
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
	i := slices.IndexFunc(names, func(name string) bool { return bytes.EqualFold(text, []byte(name)) })
	if i < 0 {
		return fmt.Errorf("%q is not a %T", text, *v)
	}
	*v = T(i)
	return nil
}
