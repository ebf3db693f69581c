// Package logic solves sudoku the way people do: one provable step at a time.
//
// To teach, make a [Position]: a grid with its givens and the candidates ruled
// out. [Position.Next] gives the step that a person would find easiest,
// [Position.Walk] goes on to the end, and [Position.Judge] checks an answer.
// [NextHint] and [HintAt] give the few such steps that lead to one digit.
// Package explain puts a step into words.
//
// To measure, use [Rate], which follows the scale of Sukaku Explainer. [Explain]
// lists the steps behind a rating. These use only the techniques that the scale has.
//
// No deduction looks at a solution. The solver is asked only so that a position with
// none is refused with [ErrNoSolution], so that arguments from uniqueness are kept for
// grids with exactly one, and for the digit of a [Search] step.
//
// Which of several equally easy steps comes back may change between releases,
// and so may the form of [Step.String]. New techniques may be added.
package logic
