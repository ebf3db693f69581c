// The actions that the server has not yet answered.

/** @import { Act, Action, Game, Square } from "./protocol.js" */

/**
 * @typedef {object} Entry
 * @property {string} id The server applies each ID once, so an entry can be sent again safely.
 * @property {string} game
 * @property {number} seen The revision that the player was looking at.
 * @property {number[]} digits What the action's cells showed then.
 * @property {Action} action
 * @property {number} [sent] When it was first sent.
 */

/** The server remembers an ID for an hour. After that, sending it again could apply it twice. */
const RESEND_FOR = 50 * 60 * 1000;

/** An Outbox gives out one action at a time, so that they apply in the order in which they were made. */
export class Outbox {
	/** @param {Entry[]} entries Those left by an earlier load of the page. */
	constructor(entries = []) {
		this.entries = entries;
		this.awaiting = false;
		/** @type {Entry[]} The moves that were undone before they were sent, for Redo. */
		this.withdrawn = [];
	}

	/**
	 * Undoes a move that has not been sent, or redoes one so undone. Reports whether the action was one of these.
	 * @param {Action} action
	 */
	reverse(action) {
		const last = this.entries.at(-1);
		if (action.do === "undo" && last?.action.cells && last.sent === undefined) {
			this.withdrawn.push(...this.entries.splice(-1));
			return true;
		}
		if (action.do === "redo" && this.withdrawn.length > 0) {
			this.entries.push(...this.withdrawn.splice(-1));
			return true;
		}
		return false;
	}

	/**
	 * @param {Action} action
	 * @param {Game} game
	 * @param {Square[]} shown
	 */
	add(action, game, shown) {
		this.withdrawn = [];
		this.entries.push({ id: crypto.randomUUID(), game: game.id, seen: game.revision, digits: digitsIn(shown, action), action });
	}

	/**
	 * Returns the message to send now, if there is one.
	 * @param {Game} game
	 * @param {number} now
	 * @returns {Act | undefined}
	 */
	next(game, now) {
		if (this.awaiting) {
			return;
		}
		this.entries = this.entries.filter((entry) => now - (entry.sent ?? now) < RESEND_FOR);
		const [entry] = this.entries;
		if (!entry) {
			return;
		}
		this.awaiting = true;
		entry.sent ??= now;
		// If the cells still hold what the player saw, their own earlier moves must not count as changes that they missed.
		const current = entry.game === game.id && String(entry.digits) === String(digitsIn(game.squares, entry.action));
		return { type: "act", id: entry.id, game: entry.game, seen: current ? game.revision : entry.seen, action: entry.action };
	}

	/**
	 * Removes the entry that has been answered. The undo of a refused move goes with it, or it would undo an earlier one.
	 * @param {string} id
	 * @param {boolean} refused
	 */
	settle(id, refused = false) {
		const [entry, next] = this.entries;
		if (entry?.id === id) {
			this.entries.splice(0, refused && entry.action.cells && next?.action.do === "undo" ? 2 : 1);
			this.awaiting = false;
		}
	}

	/** Lets the unanswered entry be sent again. */
	retry() {
		this.awaiting = false;
	}

	/** @param {Game} game */
	pending(game) {
		return this.entries.filter((entry) => entry.game === game.id).map((entry) => entry.action);
	}
}

/**
 * @param {Square[]} squares
 * @param {Action} action
 */
function digitsIn(squares, action) {
	return (action.cells ?? []).map((cell) => squares[cell].digit ?? 0);
}
