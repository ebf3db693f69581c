// What stands between the grid and the tools: who did what, the selected cells' clues, and a passing notice.

import { byId, element, fill, setText } from "./dom.js";
import { avatar } from "./header.js";
import { say } from "./words.js";

/** @import { Clue, FeedEvent, Game } from "./protocol.js" */
/** @import { Member } from "./roster.js" */

const FEED_LENGTH = 8;

/** @type {FeedEvent[]} The server sends only the last few, so the page keeps the ones before. */
let events = [];

/**
 * Takes in a game's latest events, and reads out the newest.
 * @param {Game} game
 * @param {boolean} fresh Whether the game is another than before.
 * @param {Member[]} members
 */
export function followFeed(game, fresh, members) {
	const [latest, newest] = [[...game.feed].reverse(), events[0]?.point ?? 0];
	// An earlier line goes once its player is forgotten, since it names them.
	const earlier = fresh ? [] : events.filter(({ point, seat }) => point < (game.feed[0]?.point ?? 0) && members[seat - 1]?.key);
	events = [...latest, ...earlier].slice(0, FEED_LENGTH);
	if (!fresh && latest[0]?.point > newest) {
		setText(byId("announcer"), latest[0].text);
	}
}

/**
 * @param {Game | null} game
 * @param {Member[]} members
 * @param {{text: string, refused: boolean} | undefined} notice
 */
export function drawFeed(game, members, notice) {
	const task =
		game?.technique &&
		say(game.places ? "practice.place" : "practice.eliminate", { Technique: say(`technique.${game.technique}`) });
	const lines = (task ? [] : events)
		.map((event) => ({ text: event.text, by: members[event.seat - 1] && { ...members[event.seat - 1], cells: undefined } }))
		.filter((line, i, all) => line.text !== all[i - 1]?.text);
	fill(byId("feed"), [task, lines], () =>
		lines.length === 0
			? [element("li", "tip", task || say("tip"))]
			: lines.map(({ text, by }) => element("li", "", by ? avatar(by) : "", element("span", "", text))),
	);
	byId("notice").classList.toggle("refused", Boolean(notice?.refused));
	setText(byId("notice"), notice?.text ?? "");
	setText(byId("door-notice"), game ? "" : (notice?.text ?? ""));
}

/**
 * Tells the clues that all the selected cells have, in place of the feed.
 * @param {Clue[]} clues
 * @param {number[]} selection
 */
export function drawClues(clues, selection) {
	const shared = selection.length > 0 ? clues.filter((clue) => selection.every((cell) => clue.cells.includes(cell))) : [];
	byId("news").classList.toggle("telling", shared.length > 0);
	fill(byId("clues"), shared, () => shared.map(({ text, sets = "" }) => element("li", "", text, " ", element("b", "", sets))));
}
