// The board's geometry, and sets of digits. A small board lies at the top left of 9 by 9, so cells keep their numbers.

/** @import { Puzzle, Square } from "./protocol.js" */

/** @type {Pick<Puzzle, "size" | "houses" | "peers">} */
let geometry = { size: 0, houses: [], peers: [] };

/** @type {number[]} */
export let DIGITS = [];
/** @type {number[]} */
export let CELLS = [];

/** @param {typeof geometry} next */
export function setGeometry(next) {
	geometry = next;
	DIGITS = Array.from({ length: next.size }, (_, i) => i + 1);
	CELLS = DIGITS.flatMap((row) => DIGITS.map((column) => (row - 1) * 9 + column - 1));
}

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);

/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** @param {number} cell */
export const nameOf = (cell) => `${"ABCDEFGHI"[rowOf(cell)]}${columnOf(cell) + 1}`;

/** @param {number} house */
export const cellsOf = (house) => geometry.houses[house] ?? [];

/**
 * Reports whether two cells may not hold the same digit.
 * @param {number} a
 * @param {number} b
 */
export const sees = (a, b) => geometry.peers[a].includes(b);

/**
 * Returns the cell some rows and columns away, wrapping at the edges.
 * @param {number} cell
 * @param {number} rows
 * @param {number} columns
 */
export function step(cell, rows, columns) {
	const { size } = geometry;
	return ((rowOf(cell) + rows + size) % size) * 9 + ((columnOf(cell) + columns + size) % size);
}

const SIDES = /** @type {const} */ ([
	["top", -1, 0],
	["right", 0, 1],
	["bottom", 1, 0],
	["left", 0, -1],
]);

/**
 * Names the sides on which a cell has no neighbour in a group, so that the group gets one outline.
 * @param {number} cell
 * @param {number[]} group
 */
export function openSides(cell, group) {
	return SIDES.filter(([, rows, columns]) => {
		const neighbour = step(cell, rows, columns);
		return neighbour !== cell + rows * 9 + columns || !group.includes(neighbour);
	}).map(([side]) => side);
}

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
export const rivals = (squares, cell, digit) =>
	digit ? geometry.peers[cell].filter((peer) => squares[peer].digit === digit) : [];

/**
 * Returns, by cell, the set of the digits that its peers hold.
 * @param {Square[]} squares
 */
export function seenDigits(squares) {
	const seen = new Uint16Array(squares.length);
	for (const cell of CELLS) {
		const { digit } = squares[cell];
		for (let i = 0; digit && i < geometry.peers[cell].length; i++) {
			seen[geometry.peers[cell][i]] |= 1 << digit;
		}
	}
	return seen;
}

/**
 * Returns, by digit, how many are still to be placed.
 * @param {Square[]} squares
 */
export function remaining(squares) {
	const left = Array(10).fill(geometry.size);
	for (const { digit = 0 } of squares) {
		left[digit] = Math.max(0, left[digit] - 1);
	}
	return left;
}

/**
 * Returns those of a cell's houses that are full.
 * @param {Square[]} squares
 * @param {number} cell
 */
export const finishedHouses = (squares, cell) =>
	geometry.houses.filter((house) => house.includes(cell) && house.every((other) => squares[other].digit));
