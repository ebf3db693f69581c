// The actions that the server has not yet answered, and the moves that it has refused.

/** @import { Act, Action, Game, Square } from "./protocol.js" */

/**
 * @typedef {object} Entry
 * @property {string} id The server applies each ID once, so an entry can be sent again safely.
 * @property {string} game
 * @property {number} seen The revision that the player was looking at.
 * @property {number[]} digits What the action's cells showed then.
 * @property {Action} action
 * @property {number} made When the player made it, or just after the entry before. It orders the entries.
 * @property {number} [sent] When it was first sent.
 * @property {string} [refusal] Why it was refused. Empty if it was too old to send again.
 */

/** @typedef {Pick<Game, "id" | "revision" | "squares">} Board */

/** The server remembers an ID for an hour. After that an undo could apply twice, though writing in a cell again does no harm. */
const RESEND_FOR = 50 * 60 * 1000;

/**
 * Reports whether an action writes on the board. Such an action is kept until it is saved or refused.
 * @param {Action} action
 */
export const isMove = (action) => Boolean(action.cells) || ["undo", "redo", "fill", "eliminate"].includes(action.do);

/** An Outbox gives out one action at a time, so that they apply in the order in which they were made. */
export class Outbox {
	/** @type {Entry[]} */
	entries = [];
	/** @type {Entry[]} The refused moves that the player has not yet dismissed. */
	refused = [];
	/** @type {Entry[]} The moves that were undone before they were sent, for Redo. */
	withdrawn = [];
	awaiting = false;

	/** What should outlast the page, by ID. */
	get kept() {
		return Object.fromEntries([...this.refused, ...this.entries.filter(({ action }) => isMove(action))].map((e) => [e.id, e]));
	}

	/** @param {Record<string, Entry>} kept What an earlier page left. */
	restore(kept) {
		const entries = Object.values(kept).sort((a, b) => a.made - b.made);
		this.entries = entries.filter((entry) => entry.refusal === undefined);
		this.refused = entries.filter((entry) => entry.refusal !== undefined);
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
	 * Adds an action, unless it only repeats a question that is waiting. Writing in a cell again dismisses its refusal.
	 * @param {Action} action
	 * @param {Board} game
	 * @param {Square[]} shown
	 */
	add(action, game, shown) {
		const last = this.entries.at(-1);
		if (!isMove(action) && JSON.stringify(action) === JSON.stringify(last?.action)) {
			return;
		}
		if (action.do === "history" && last?.action.do === "history" && last.sent === undefined) {
			this.entries.pop(); // The player has already moved on.
		}
		const made = Math.max(Date.now(), (last?.made ?? 0) + 1);
		this.withdrawn = [];
		this.refused = this.refused.filter((entry) => !entry.action.cells?.some((cell) => action.cells?.includes(cell)));
		this.entries.push({
			id: crypto.randomUUID(),
			game: game.id,
			seen: game.revision,
			digits: digitsIn(shown, action),
			action,
			made,
		});
	}

	/**
	 * Returns the message to send now, if there is one.
	 * @param {Board} game
	 * @param {number} now
	 * @returns {Act | undefined}
	 */
	next(game, now) {
		if (this.awaiting) {
			return;
		}
		while (this.entries.length > 0 && !this.entries[0].action.cells && now - (this.entries[0].sent ?? now) > RESEND_FOR) {
			this.refused.push(...this.entries.splice(0, 1).map((entry) => ({ ...entry, refusal: "" })));
		}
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
	 * @param {string} [refusal]
	 */
	settle(id, refusal) {
		const [entry, next] = this.entries;
		if (entry?.id !== id) {
			return;
		}
		const lost = refusal !== undefined && entry.action.cells;
		this.entries.splice(0, lost && next?.action.do === "undo" ? 2 : 1);
		this.refused.push(...(lost ? [{ ...entry, refusal }] : []));
		this.awaiting = false;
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
