package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// A choice is a flag that takes one of a few values by name.
type choice[T comparable] struct {
	value   *T
	options []T
}

func choose[T comparable](value *T, options ...T) choice[T] {
	return choice[T]{value, options}
}

func (c choice[T]) names() (names []string) {
	for _, option := range c.options {
		names = append(names, fmt.Sprint(option))
	}
	return names
}

// listed names some options in a message.
func listed[T comparable](options []T) string {
	return strings.Join(choice[T]{options: options}.names(), ", ")
}

func (c choice[T]) Type() string { return strings.Join(c.names(), "|") }

func (c choice[T]) String() string {
	if !slices.Contains(c.options, *c.value) {
		return ""
	}
	return fmt.Sprint(*c.value)
}

func (c choice[T]) Set(name string) error {
	i := slices.Index(c.names(), strings.ToLower(name))
	if i < 0 {
		return fmt.Errorf("want one of %s", listed(c.options))
	}
	*c.value = c.options[i]
	return nil
}

// A decimal is a flag that takes a whole number. Unlike the flag package's own,
// it does not read a leading zero as octal.
type decimal[T int | uint64] struct{ value *T }

func (d decimal[T]) Type() string { return "number" }

func (d decimal[T]) String() string { return fmt.Sprint(*d.value) }

func (d decimal[T]) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange), T(n) < 0:
		return errors.New("the number is too large")
	case err != nil:
		return errors.New("want a whole number, in digits alone")
	}
	*d.value = T(n)
	return nil
}

// makeFlags holds the flags of the commands that make grids from random numbers.
type makeFlags struct {
	streamFlags
	n, seed uint64
}

func (m *makeFlags) register(cmd *cobra.Command, things string) {
	m.streamFlags.register(cmd)
	m.registerFormat(cmd)
	m.n = 1
	cmd.Flags().VarP(decimal[uint64]{&m.n}, "number", "n", "make `N` "+things)
	cmd.Flags().Var(decimal[uint64]{&m.seed}, "seed", "repeat the run that had this `NUMBER` (default: a random one)")
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		if !cmd.Flags().Changed("seed") {
			m.seed = rand.Uint64()
		}
	}
}

// random returns the random numbers of one task. They depend on the seed and
// the task's index alone, so the output does not depend on --jobs.
func (m *makeFlags) random(index uint64) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], m.seed)
	binary.LittleEndian.PutUint64(key[8:], index)
	return rand.New(rand.NewChaCha8(key))
}
