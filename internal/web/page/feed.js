// What stands between the grid and the tools: who did what, the selected cells' clues, and a passing notice.

import { byId, element, fill, setText } from "./dom.js";
import { avatar, nameOfMember } from "./header.js";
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
	const known = fresh ? [] : events;
	const added = game.feed.filter((event) => event.point > (known[0]?.point ?? 0)).reverse();
	events = [...added, ...known].slice(0, FEED_LENGTH);
	if (!fresh && added.length > 0) {
		setText(byId("announcer"), sentence(added[0], members));
	}
}

/** @type {(event: FeedEvent, members: Member[]) => string} */
function sentence({ seat, verb, moves }, members) {
	const values = { Player: nameOfMember(members[seat - 1]), Moves: moves };
	return say(`event.${verb}`, values) || say("event.changed", values);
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
		.map((event) => ({ text: sentence(event, members), by: members[event.seat - 1] }))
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
