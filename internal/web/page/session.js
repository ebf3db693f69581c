// The page's copy of the game: what the server has saved, with the player's unanswered actions on top.

import { Connection } from "./connection.js";
import { predict } from "./moves.js";
import { Outbox } from "./outbox.js";
import { Shelf } from "./storage.js";

/** @import { Action, Game, Incoming, Person, Puzzle, Race, Reply, Request, Square } from "./protocol.js" */

/** How long to wait before sending an action again, after going too fast and after a fault of the server's. */
const RETRY_DELAY = 260;
const FAULT_DELAY = 1500;
const SELECT_DELAY = 100;

/**
 * @typedef {object} Listener
 * @property {() => void} changed Anything in the session has changed.
 * @property {(before: Game | null) => void} moved The server has sent the game anew.
 * @property {(before: Game | null, asked: Request[]) => void} requestsChanged It is given the game and the requests as they were.
 * @property {(reply: Reply) => void} answered
 */

export class Session {
	/** @type {Game | null} */
	game = null;
	/** @type {Puzzle | undefined} That of the game. */
	puzzle;
	/** @type {Square[]} */
	squares = [];
	/** @type {Person[]} */
	people = [];
	/** @type {Request[]} The requests to reopen a game that this one has replaced. */
	reopenings = [];
	you = "";
	/** @type {"connecting" | "online" | "offline" | "ended"} */
	state = "connecting";
	/** Why the server closed the socket, if it said. */
	reason = "";
	/** Whether the channel's text board can no longer be kept current. */
	behind = false;
	/** When the game last arrived, which its clock counts from. */
	received = 0;
	/** @type {Race | undefined} */
	race;
	raceReceived = 0;

	outbox = new Outbox();

	/** @type {Shelf | undefined} Keeps the outbox for this player and game, through a closed tab or an expired link. */
	#shelf;
	/** @type {Puzzle | undefined} The latest to be sent, which comes before its game. */
	#nextPuzzle;
	/** @type {number[]} */
	#selection = [];
	#selectTimer = 0;

	/**
	 * @param {string} link
	 * @param {Listener} listener
	 */
	constructor(link, listener) {
		this.listener = listener;
		this.connection = new Connection(
			{ type: "hello", link, language: document.documentElement.lang },
			(message) => this.#receive(message),
			() => this.#lost(),
		);
	}

	/** The player's seat, or the one that they will take with their first move. */
	get seat() {
		const players = this.game?.players ?? [];
		return players.findIndex((player) => player.key === this.you) + 1 || players.length + 1;
	}

	get requests() {
		return [...(this.game?.requests ?? []), ...this.reopenings];
	}

	/** The game that an action is for: the board or, until a racer has one, the race. */
	get #actingIn() {
		return this.game ?? (this.race && { id: this.race.id, revision: 0, squares: [] });
	}

	/**
	 * Takes an action, and reports whether it could. While offline it takes only what the grid can show at once.
	 * @param {Action} action
	 */
	act(action) {
		if (!this.outbox.reverse(action)) {
			if (!this.#actingIn || (this.state !== "online" && !action.cells)) {
				return false;
			}
			this.outbox.add(action, this.#actingIn, this.squares);
		}
		this.#update();
		return true;
	}

	/**
	 * Forgets a refused move.
	 * @param {string} id
	 */
	dismiss(id) {
		this.outbox.refused = this.outbox.refused.filter((entry) => entry.id !== id);
		this.#update();
	}

	/**
	 * Shows the player's selection to the others, ten times a second at most.
	 * @param {number[]} cells
	 */
	select(cells) {
		this.#selection = cells;
		this.#selectTimer ||= setTimeout(() => {
			this.#selectTimer = 0;
			this.connection.send({ type: "select", cells: this.#selection });
		}, SELECT_DELAY);
	}

	/** @param {Incoming} message */
	#receive(message) {
		const [before, asked] = [this.game, this.requests];
		switch (message.type) {
			case "welcome":
				this.you = message.you;
				this.reason = "";
				if (!this.#shelf) {
					this.#shelf = new Shelf(`move ${message.you} ${message.room}`);
					this.outbox.restore(this.#shelf.load());
				}
				this.select(this.#selection);
				return;
			case "puzzle":
				this.#nextPuzzle = message.puzzle;
				return;
			case "game":
				if (message.game && message.game.id !== this.#nextPuzzle?.game) {
					return; // Another game is already on its way.
				}
				this.reopenings = message.game?.id === before?.id ? this.reopenings : [];
				this.puzzle = this.#nextPuzzle;
				this.game = message.game;
				this.received = performance.now();
				this.state = "online";
				this.#predict();
				this.listener.moved(before);
				this.listener.requestsChanged(before, asked);
				break;
			case "reopenings":
				this.reopenings = message.requests;
				this.listener.requestsChanged(before, asked);
				break;
			case "link":
				location.hash = new URL(message.link).hash; // The page loads afresh, and Back returns here.
				return;
			case "people":
				this.people = message.people;
				break;
			case "race":
				this.race = message.race;
				this.raceReceived = performance.now();
				this.state = before ? this.state : "online"; // With a game, the page is online once it has that afresh.
				break;
			case "pulse":
				this.behind = message.behind;
				break;
			case "reply":
				this.#answer(message);
				break;
			case "closed":
				this.reason = message.reason;
				if (message.final) {
					this.state = "ended";
					this.game = null;
					this.listener.moved(before);
				}
		}
		this.#update();
	}

	/** @param {Reply} reply */
	#answer(reply) {
		if (reply.retry) {
			this.listener.answered(reply);
			setTimeout(
				() => {
					this.outbox.retry();
					this.#update();
				},
				reply.text ? FAULT_DELAY : RETRY_DELAY,
			);
			return;
		}
		this.outbox.settle(reply.id, reply.refused ? reply.text : undefined);
		this.listener.answered(reply);
	}

	#lost() {
		if (this.state !== "ended") {
			this.state = "offline";
		}
		this.people = [];
		this.outbox.retry();
		this.#update();
	}

	#update() {
		const [game, outbox] = [this.#actingIn, this.outbox];
		const message = game && this.state === "online" && outbox.next(game, Date.now());
		if (message) {
			this.connection.send(message);
		}
		this.#shelf?.save(outbox.kept);
		this.#predict();
		this.listener.changed();
	}

	#predict() {
		this.squares = this.game ? predict(this.game.squares, this.outbox.pending(this.game), this.seat) : [];
	}
}
