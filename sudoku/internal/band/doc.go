// Package band is the tuned search behind the fast solver.
//
// A band is three boxes side by side, and a stack three boxes one above another.
// A segment is the three cells that a box shares with a row or a column.
//
// The search keeps each cell's candidates as nine bits, laid out so that one
// instruction works on the same cell of all nine boxes (see board). Its inner
// step, propagate, repeats these rules on the whole grid, with no branch that
// depends on a cell or a digit:
//
//  1. Naked singles. A cell with one candidate takes that digit from the rest of its box.
//  2. Bands. In a band a digit takes one row segment in each row and in each box.
//     So it stays in a segment only if it can also take the two other rows in the
//     two other boxes, one way round or the other. This clears the row of a solved
//     cell, and finds locked candidates and a row's hidden singles.
//  3. Stacks. The same, with column segments.
//  4. Hidden singles. A digit with one cell left in a box takes that cell.
//
// When a round solves no cell, propagate names the cell to guess at (see verdict),
// and the search tries a candidate there and then goes on without it.
//
// propagate is written twice: in Go, which is the one to read first, and in amd64
// assembly. Both give the same bits, so every machine finds the same solution first.
package band
