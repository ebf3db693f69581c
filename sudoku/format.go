package sudoku

// AppendRows appends the grid to b as nine lines of digits with spaces between
// them, and 0 for each blank.
func (g Grid) AppendRows(b []byte) []byte {
	var text [2 * NumCells]byte
	for c, d := range &g {
		text[2*c], text[2*c+1] = "0123456789??????"[d&15], "        \n"[c%9]
	}
	return append(b, text[:]...)
}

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
