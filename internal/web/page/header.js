// The game's title, clock and progress, who is here, and the state of the connection.

import { CELLS } from "./cells.js";
import { clock, played } from "./clock.js";
import { byId, element, fill, setHidden, setText } from "./dom.js";
import { initials } from "./roster.js";
import { say } from "./words.js";

/** @import { Race } from "./protocol.js" */
/** @import { Member } from "./roster.js" */
/** @import { Session } from "./session.js" */

const MAX_AVATARS = 4;
const DATE = new Intl.DateTimeFormat(document.documentElement.lang, { month: "short", day: "numeric", timeZone: "UTC" });

/** @param {Member} member */
export function avatar({ name, tone }) {
	const node = element("span", `avatar tone-${tone}`, initials(name));
	node.setAttribute("aria-hidden", "true");
	return node;
}

/** @param {Member | undefined} member */
export function nameOfMember(member) {
	return member?.name || say("someone");
}

/**
 * @param {Session} session
 * @param {Member[]} members
 */
export function drawHeader(session, members) {
	const { game, puzzle } = session;
	if (game && puzzle) {
		const title = [
			game.mode === "channel" && puzzle.name
				? ""
				: say(`title.${game.mode}`, { Date: game.day ? DATE.format(new Date(game.day)) : "" }),
			puzzle.name,
			say(game.technique ? `technique.${game.technique}` : `level.${game.level}`),
		];
		setText(byId("title"), title.filter(Boolean).join(" · "));
		setText(byId("setter"), puzzle.setter ? say("by", { Setter: puzzle.setter }) : "");
		setText(byId("rules"), say(game.technique ? "lesson" : "rules"));
		setHidden(byId("rules"), puzzle.rules.length === 0);
	}
	document.body.dataset.game = game?.mode ?? "";
	setHidden(byId("flag"), !game?.checkpoint);

	const here = members.filter((member) => member.cells).map(({ key, name, tone }) => ({ key, name, tone }));
	fill(byId("people"), here, () => {
		const items = here.map((member, i) => {
			const name = member.key === session.you ? say("you", { Player: member.name }) : member.name;
			const item = element("li", i < MAX_AVATARS ? "" : "extra", avatar(member), element("bdi", "name", name));
			item.title = name;
			return item;
		});
		return here.length > MAX_AVATARS ? [...items, element("li", "more", `+${here.length - MAX_AVATARS}`)] : items;
	});
	fill(byId("everyone"), here, () => here.map((member) => element("li", "", avatar(member), element("bdi", "", member.name))));
}

/** @param {Session} session */
export function drawProgress({ game, squares, received }) {
	if (game) {
		setText(byId("left"), say("left", { Left: CELLS.filter((cell) => !squares[cell].digit).length }));
		setText(byId("clock"), clock(played(game, performance.now() - received)));
	}
}

/**
 * Shows what stands between the player and the game: a lost connection, an ended link, or no game at all.
 * @param {Session} session
 */
export function drawConnection({ state, reason, game, race, you, behind, outbox }) {
	const waiting = outbox.entries.length;
	const offline = reason ? say(`closed.${reason}`) : say(waiting > 0 ? "offline_waiting" : "offline", { Moves: waiting });
	// Only a puzzle with rules that the bot cannot read can be full and not solved.
	const wrong = game && !game.status && waiting === 0 && CELLS.every((cell) => game.squares[cell].digit);
	const banner = state === "offline" ? offline : (wrong && say("full")) || (behind && say("behind"));
	document.body.dataset.state = state;
	setHidden(byId("banner"), !game || !banner);
	setText(byId("banner"), (game && banner) || "");

	setHidden(byId("game"), !game);
	setHidden(byId("door"), Boolean(game));
	const door = {
		connecting: say("connecting"),
		offline,
		online: say(race ? lobbyText(race, you) : "no_game"),
		ended: [say(`closed.${reason}`), waiting > 0 ? say("kept", { Moves: waiting }) : ""].join(" "),
	};
	setText(byId("door-text"), game ? "" : door[state]);
}

/**
 * Names the message for a racer who has no board yet.
 * @param {Race} race
 * @param {string} you
 */
function lobbyText({ over, started, lanes }, you) {
	if (over) {
		return "race.over";
	}
	if (!lanes.some((lane) => lane.key === you)) {
		return "race.out";
	}
	return started ? "race.countdown" : "race.waiting";
}
