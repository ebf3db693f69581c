// What a key means for the selected cells, and how the board looks until the server has answered.

import { has, rivals, sees } from "./cells.js";

/** @import { Action, Mode, Square } from "./protocol.js" */

/**
 * Returns the action of a digit key. A mark or a colour goes on every cell that can take it, or comes off if all have it.
 * Where no cell can take it, the action names them all, so that the player is told why.
 * @param {Square[]} squares
 * @param {number[]} selection
 * @param {Mode} mode
 * @param {number} digit
 * @param {Mode} mark The mark that a digit becomes in cells that see each other.
 * @returns {Action}
 */
export function write(squares, selection, mode, digit, mark = "corner") {
	if (mode === "colour") {
		return { do: mode, cells: selection, digit: selection.every((cell) => squares[cell].colour === digit) ? 0 : digit };
	}
	const empty = preferring(selection, (cell) => !squares[cell].digit);
	if (mode === "digit") {
		// One digit cannot stand in cells that see each other, so there it can only mean "in one of these".
		const together = empty.some((a) => empty.some((b) => sees(a, b)));
		return together ? write(squares, selection, mark, digit) : { do: mode, cells: empty, digit };
	}
	const cells = preferring(empty, (cell) => rivals(squares, cell, digit).length === 0);
	return { do: mode, cells, digit, off: cells.every((cell) => has(squares[cell][mode], digit)) };
}

/**
 * Returns a cell and the peer that already holds the digit, if an action would only add marks that such peers hide.
 * @param {Square[]} squares
 * @param {Action} action
 */
export function hiddenBy(squares, { do: mode, cells = [], digit, off }) {
	const hidden = cells.every((cell) => !squares[cell].digit && rivals(squares, cell, digit).length > 0);
	if (hidden && cells.length > 0 && !off && ["corner", "centre", "out"].includes(mode)) {
		return [cells[0], rivals(squares, cells[0], digit)[0]];
	}
}

/**
 * Returns the action of the Erase key, which takes the top layer: digits, then marks, then colours.
 * @param {Square[]} squares
 * @param {number[]} selection
 * @param {Mode} mode
 * @returns {Action | undefined}
 */
export function erase(squares, selection, mode) {
	/** @type {[string, (square: Square) => unknown][]} */
	const layers = [
		["digit", (square) => square.digit && !square.given],
		["clear", (square) => square.centre || square.corner || square.out],
		["colour", (square) => square.colour],
	];
	for (const [layer, holds] of mode === "colour" ? layers.slice(2) : layers) {
		const cells = selection.filter((cell) => holds(squares[cell]));
		if (cells.length > 0) {
			return { do: layer, cells, digit: 0 };
		}
	}
}

/**
 * Returns the cells that pass a test, or all of them if none does.
 * @param {number[]} cells
 * @param {(cell: number) => boolean} test
 */
function preferring(cells, test) {
	return cells.some(test) ? cells.filter(test) : cells;
}

/**
 * Returns the saved squares with unanswered actions laid over them. An action that they already hold changes nothing.
 * @param {Square[]} saved
 * @param {Action[]} actions
 * @param {number} seat The player's own.
 * @returns {Square[]}
 */
export function predict(saved, actions, seat) {
	const squares = actions.length > 0 ? [...saved] : saved;
	for (const action of actions) {
		for (const cell of action.cells ?? []) {
			const change = changeOf(squares[cell], action, seat);
			if (change) {
				squares[cell] = { ...squares[cell], ...change, pending: true };
			}
		}
	}
	return squares;
}

/**
 * @param {Square} square
 * @param {Action} action
 * @param {number} seat
 * @returns {Square | undefined}
 */
function changeOf(square, action, seat) {
	const { centre = 0, corner = 0, out = 0 } = square;
	const bit = 1 << (action.digit ?? 0);
	switch (action.do) {
		case "colour":
			return { colour: action.digit };
		case "digit":
			return square.given ? undefined : { digit: action.digit, by: seat };
		case "clear":
			return { centre: 0, corner: 0, out: 0 };
		case "centre":
			return action.off ? { centre: centre & ~bit } : { centre: centre | bit, out: out & ~bit };
		case "corner":
			return action.off ? { corner: corner & ~bit } : { corner: corner | bit, out: out & ~bit };
		case "out":
			return action.off ? { out: out & ~bit } : { out: out | bit, centre: centre & ~bit, corner: corner & ~bit };
	}
}
