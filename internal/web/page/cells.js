// The grid's geometry, and sets of digits.

/** @import { Square } from "./protocol.js" */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);

/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** @param {number} cell */
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** @param {number} cell */
export const nameOf = (cell) => `${"ABCDEFGHI"[rowOf(cell)]}${columnOf(cell) + 1}`;

/**
 * Reports whether two different cells share a row, a column or a box.
 * @param {number} a
 * @param {number} b
 */
export const sees = (a, b) => a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

const PEERS = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

/**
 * Returns the cell some rows and columns away, wrapping at the edges.
 * @param {number} cell
 * @param {number} rows
 * @param {number} columns
 */
export const step = (cell, rows, columns) => ((rowOf(cell) + rows + 9) % 9) * 9 + ((columnOf(cell) + columns + 9) % 9);

/**
 * @param {number | undefined} set
 * @param {number} digit
 */
export const has = (set, digit) => ((set ?? 0) & (1 << digit)) !== 0;

/** @param {number | undefined} set */
export const digitsOf = (set) => DIGITS.filter((digit) => has(set, digit));

/**
 * Returns the peers of a cell that hold a digit.
 * @param {Square[]} squares
 * @param {number} cell
 * @param {number | undefined} digit
 */
export const rivals = (squares, cell, digit) => (digit ? PEERS[cell].filter((peer) => squares[peer].digit === digit) : []);

/**
 * Returns how many of a digit are still to be placed.
 * @param {Square[]} squares
 * @param {number} digit
 */
export const remaining = (squares, digit) => Math.max(0, 9 - squares.filter((square) => square.digit === digit).length);

/**
 * Returns those of a cell's row, column and box that are full.
 * @param {Square[]} squares
 * @param {number} cell
 */
export const finishedHouses = (squares, cell) =>
	[rowOf, columnOf, boxOf]
		.map((houseOf) => CELLS.filter((other) => houseOf(other) === houseOf(cell)))
		.filter((house) => house.every((other) => squares[other].digit));
