package sandbox

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// invalid refuses a body for one of its fields.
func invalid(field, format string, args ...any) *refusal {
	return &refusal{Code: InvalidBody, field: field, violation: fmt.Sprintf(format, args...)}
}

// within moves an invalid field under parent. Any other refusal stays as it is.
func (r *refusal) within(parent string) *refusal {
	if r != nil && r.Code == InvalidBody {
		r.field = strings.TrimSuffix(parent+"."+r.field, ".")
	}
	return r
}

// unless refuses a field that is not sound. Checks are lists of these, of which [cmp.Or] takes the first refusal.
func unless(sound bool, field, format string, args ...any) *refusal {
	if sound {
		return nil
	}
	return invalid(field, format, args...)
}

func length(field, text string, least, most int) *refusal {
	return cmp.Or(
		unless(least == 0 || strings.TrimSpace(text) != "", field, "This field is required"),
		count(field, utf8.RuneCountInString(text), least, most),
	)
}

func count(field string, n, least, most int) *refusal {
	return unless(n >= least && n <= most, field, "Must be between %d and %d in length.", least, most)
}

func between(field string, n, least, most int) *refusal {
	return unless(n >= least && n <= most, field, "Must be between %d and %d.", least, most)
}

func oneOf[T comparable](field string, value T, allowed ...T) *refusal {
	return unless(slices.Contains(allowed, value), field, "Must be one of %v.", allowed)
}

// A set holds values that must all differ.
type set[T comparable] map[T]bool

func (s set[T]) add(field string, value T) *refusal {
	used := s[value]
	s[value] = true
	return unless(!used, field, "%v is already used", value)
}

// each checks a list's length, then its items.
func each[T any](field string, items []T, least, most int, check func(T) *refusal) *refusal {
	if r := count(field, len(items), least, most); r != nil {
		return r
	}
	for i, item := range items {
		if r := check(item); r != nil {
			return r.within(strings.TrimPrefix(field+"."+strconv.Itoa(i), "."))
		}
	}
	return nil
}

func valueOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}
