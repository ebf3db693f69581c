// Turns taps and keys into actions: cell then digit, or digit then cells.

import { CELLS, has } from "./cells.js";
import { erase, write } from "./moves.js";

/** @import { Action, Mode, Square } from "./protocol.js" */

/** @type {Mode[]} */
export const MODES = ["digit", "corner", "centre", "out", "colour"];

/** In digit-first play, the eraser is chosen as a digit is. */
export const ERASER = -1;

/** The selected cells, and the cursor from which the arrow keys move. */
class Selection {
	/** @type {number[]} */
	cells = [];
	cursor = 0;

	/** @param {() => void} changed */
	constructor(changed) {
		this.changed = changed;
	}

	/** @param {number[]} cells */
	set(cells) {
		this.cells = cells;
		this.cursor = cells.at(-1) ?? this.cursor;
		this.changed();
	}

	/** @param {number} cell */
	add(cell) {
		this.set([...this.cells.filter((other) => other !== cell), cell]);
	}

	/** @param {number} cell */
	toggle(cell) {
		this.set(this.cells.includes(cell) ? this.cells.filter((other) => other !== cell) : [...this.cells, cell]);
	}
}

export class Editor {
	/** @type {Mode} */
	chosenMode = "digit";
	/** @type {Mode | undefined} The mode of a modifier key, for as long as it is down. */
	heldMode;
	digitFirst = false;
	/** The digit that a tap on a cell writes, or the eraser, or zero. */
	digit = 0;

	/**
	 * @param {{squares: () => Square[], act: (action: Action) => void, changed: () => void, expert: () => boolean}} board
	 */
	constructor(board) {
		this.board = board;
		this.selection = new Selection(board.changed);
	}

	get mode() {
		return this.heldMode ?? this.chosenMode;
	}

	/** The modes on offer: all of them, or for a newcomer two. */
	get modes() {
		return MODES.filter((mode) => this.board.expert() || mode === "digit" || mode === "centre");
	}

	/** The digit to highlight across the board, or zero. */
	get focusDigit() {
		const { cells } = this.selection;
		return Math.max(0, this.digit) || (cells.length === 1 && this.board.squares()[cells[0]].digit) || 0;
	}

	/** @param {Mode} mode */
	setMode(mode) {
		this.chosenMode = mode;
		this.board.changed();
	}

	/** @param {Mode | undefined} mode */
	holdMode(mode) {
		this.heldMode = mode;
		this.board.changed();
	}

	/**
	 * Starts or ends digit-first play.
	 * @param {boolean} on
	 * @param {number} digit
	 */
	setDigitFirst(on, digit = 0) {
		this.digitFirst = on;
		this.digit = digit;
		this.selection.set([]);
	}

	/**
	 * A digit key. With no cell selected, it chooses the digit for the cells that follow.
	 * @param {number} digit
	 */
	press(digit) {
		if (digit === this.digit) {
			this.setDigitFirst(false);
		} else if (this.digitFirst || this.selection.cells.length === 0) {
			this.setDigitFirst(true, digit);
		} else {
			this.write(digit);
		}
	}

	/** @param {number} digit */
	write(digit) {
		this.board.act(
			write(this.board.squares(), this.selection.cells, this.mode, digit, this.board.expert() ? "corner" : "centre"),
		);
	}

	/** Erases in the selected cells. In digit-first play with none selected, it chooses the eraser or puts it down. */
	erase() {
		const action = erase(this.board.squares(), this.selection.cells, this.mode);
		if (action) {
			this.board.act(action);
		} else if (this.digitFirst && this.selection.cells.length === 0) {
			this.setDigitFirst(true, this.digit === ERASER ? 0 : ERASER);
		}
	}

	/**
	 * Ends a tap or a drag. In digit-first play, a filled cell lends its digit, or gives it up if it is the chosen one.
	 * Only a cell that lends stays selected, so that Erase cannot take a digit that has just been written.
	 */
	release() {
		const { cells } = this.selection;
		if (!this.digitFirst || cells.length === 0) {
			return;
		}
		const { digit, given } = this.board.squares()[cells[0]];
		if (this.digit === ERASER || (cells.length === 1 && digit === this.digit && !given && this.mode === "digit")) {
			this.erase();
		} else if (cells.length === 1 && digit && this.mode !== "colour") {
			this.digit = digit;
			return this.board.changed();
		} else if (this.digit) {
			this.write(this.digit);
		}
		this.selection.set([]);
	}

	/**
	 * Selects every cell with the same digit as this one, or else its colour, or else its marks.
	 * @param {number} cell
	 */
	selectAlike(cell) {
		const squares = this.board.squares();
		const layer = /** @type {const} */ (["digit", "colour", "centre", "corner"]).find((name) => squares[cell][name]);
		if (layer && !this.digitFirst) {
			this.selection.set(CELLS.filter((other) => squares[other][layer] === squares[cell][layer]));
		}
	}

	/**
	 * Reports whether a key's mark or colour is in every selected cell, so that pressing it would take it away.
	 * @param {number} digit
	 */
	isMarked(digit) {
		const { mode } = this;
		const squares = this.selection.cells.map((cell) => this.board.squares()[cell]);
		if (mode === "digit" || this.digitFirst || squares.length === 0) {
			return false;
		}
		return squares.every((square) => (mode === "colour" ? square.colour === digit : has(square[mode], digit)));
	}
}
