package sandbox

import (
	"bytes"
	"strconv"
	"time"
)

// An ID is a snowflake. Each is greater than all made before it.
type ID uint64

const (
	epochMillis = 1420070400000 // the start of 2015
	timeShift   = 22
)

// String returns the ID in decimal.
func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time returns when the ID was made, by the sandbox's clock.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>timeShift) + epochMillis).UTC() }

// MarshalText writes the ID in decimal, so that JSON has it as a string.
func (id ID) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(id), 10), nil }

// UnmarshalJSON reads a string or a number, as Discord does.
func (id *ID) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseUint(string(bytes.Trim(data, `"`)), 10, 64)
	*id = ID(n)
	return err
}

// parseID returns an ID that nothing has for text that is none.
func parseID(text string) ID {
	n, _ := strconv.ParseUint(text, 10, 64)
	return ID(n)
}

func (s *Sandbox) newID() ID {
	millis := max(s.opts.Now().UnixMilli()-epochMillis, 0)
	s.lastID = max(s.lastID+1, ID(millis)<<timeShift)
	return s.lastID
}
