package sudoku

// Parse reads one puzzle. Its error is a [*ParseError].
// Givens that clash are readable: see [Grid.Clash].
func Parse(text string) (Grid, error) {
	givens, _, err := ParseProgress(text)
	return givens, err
}

// ParseProgress is like [Parse], but also returns a second, unfinished grid
// that extends the first. Where the text has none, progress equals givens.
func ParseProgress(text string) (givens, progress Grid, err error) {
	var cells []Digit
	for _, r := range text {
		if r == '.' {
			r = '0'
		}
		if '0' <= r && r <= '9' {
			cells = append(cells, Digit(r-'0'))
		}
	}
	switch len(cells) {
	case 0:
		return Grid{}, Grid{}, &ParseError{Problem: NoPuzzle, Line: 1}
	case 81, 162:
		return Grid(cells), Grid(cells[len(cells)-81:]), nil
	}
	return Grid{}, Grid{}, &ParseError{Problem: WrongCellCount, Line: 1, Count: len(cells)}
}
