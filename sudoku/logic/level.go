package logic

import (
	"fmt"
	"slices"
	"strings"
)

// A Rating is the difficulty of a step, or of a puzzle's hardest step, in
// tenths: 42 is 4.2 on Sukaku Explainer's scale.
type Rating int

// Beyond is the rating of a puzzle that the techniques cannot finish.
// It is greater than every other.
const Beyond Rating = 999

// String returns the rating as in "4.2", or "9.0+" for [Beyond].
func (r Rating) String() string {
	if r >= Beyond {
		return "9.0+"
	}
	return fmt.Sprintf("%.1f", float64(r)/10)
}

// Level returns the level whose band holds r.
func (r Rating) Level() Level {
	switch {
	case r < 15:
		return Easy
	case r < 25:
		return Medium
	case r < 40:
		return Hard
	case r < 50:
		return Expert
	default:
		return Master
	}
}

// A Level is a band of ratings. The zero value stands for an unrated puzzle.
type Level uint8

// The five levels.
const (
	Easy   Level = iota + 1 // Below 1.5: scanning boxes.
	Medium                  // 1.5 to 2.4: all singles, without notes.
	Hard                    // 2.5 to 3.9: intersections, pairs, triples and small fish.
	Expert                  // 4.0 to 4.9: strong links, wings and unique rectangles.
	Master                  // 5.0 and up: large wings and chains.
)

var levelNames = []string{"unrated", "easy", "medium", "hard", "expert", "master"}

// Levels returns the five levels, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert, Master} }

// ParseLevel returns the one of the five levels that has this name, in any case.
func ParseLevel(name string) (Level, error) {
	if i := slices.Index(levelNames, strings.ToLower(name)); i > 0 {
		return Level(i), nil
	}
	return 0, fmt.Errorf("unknown level %q: want easy, medium, hard, expert or master", name)
}

// String returns the level's name in lower case, or "unrated" for the zero value.
func (l Level) String() string {
	if l > Master {
		return fmt.Sprintf("Level(%d)", uint8(l))
	}
	return levelNames[l]
}

// MarshalText returns the name that [Level.String] gives.
func (l Level) MarshalText() ([]byte, error) {
	if l > Master {
		return nil, fmt.Errorf("unknown level %d", uint8(l))
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads what [Level.MarshalText] writes.
func (l *Level) UnmarshalText(text []byte) error {
	if string(text) == levelNames[0] {
		*l = 0
		return nil
	}
	parsed, err := ParseLevel(string(text))
	if err == nil {
		*l = parsed
	}
	return err
}
