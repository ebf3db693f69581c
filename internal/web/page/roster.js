// Who is at the board, and in which colour.

/** @import { Person, Player } from "./protocol.js" */

/** @typedef {{key: string, name: string, tone: number, cells?: number[]}} Member Their cells are set while they are here. */

const TONES = 8;

/**
 * Returns a game's players in the order of their seats, and then the people who only watch.
 * Each has the tone that their key picks, or the next free one, so that every page shows them alike.
 * @param {Player[]} players
 * @param {Person[]} people
 * @returns {Member[]}
 */
export function roster(players, people) {
	const watchers = people.filter((person) => !players.some((player) => player.key === person.key));
	const taken = new Set();
	return [...players, ...watchers].map(({ key, name }) => {
		let tone = (Number.parseInt(key.slice(-2), 16) || 0) % TONES;
		while (taken.has(tone) && taken.size < TONES) {
			tone = (tone + 1) % TONES;
		}
		taken.add(tone);
		const here = people.find((person) => person.key === key);
		return { key, name: here?.name || name, tone, cells: here?.cells };
	});
}

/**
 * Returns one or two characters that stand for a name: "Ada" is A, and "Player 2" is P2.
 * @param {string} name
 */
export function initials(name) {
	const words = name.match(/[\p{L}\p{N}]+/gu) ?? ["?"];
	return words
		.slice(0, 2)
		.map(([first]) => first.toUpperCase())
		.join("");
}
