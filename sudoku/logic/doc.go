// Package logic solves sudoku the way people do: one provable step at a time.
//
// [Explain] lists a puzzle's steps, [Rate] names the hardest of them, and
// [NextHint] and [HintAt] give the few steps that lead to one digit. Ratings
// follow the scale of Sukaku Explainer.
//
// The package never looks at a solution. It asks the solver only how many there
// are: a grid with none is refused with [ErrNoSolution], and arguments from
// uniqueness are kept for grids with exactly one.
//
// Which of several equally easy steps comes back may change between releases,
// and so may the form of [Step.String]. New techniques may be added.
package logic
