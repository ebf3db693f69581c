// A game's clock.

/** @import { Game } from "./protocol.js" */

/**
 * Returns the time played, some milliseconds after the game arrived.
 * @param {Game} game
 * @param {number} since
 */
export function played(game, since) {
	return game.played + Math.min(since, game.runs);
}

/**
 * Returns a time as 4:05 or 1:04:05.
 * @param {number} milliseconds
 */
export function clock(milliseconds) {
	const seconds = Math.floor(milliseconds / 1000);
	const [h, m, s] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
	const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
	return h > 0 ? `${h}:${two(m)}:${two(s)}` : `${m}:${two(s)}`;
}
