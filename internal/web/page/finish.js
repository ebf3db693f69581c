// The end of a game, as everyone at the board sees it.

import { clock } from "./clock.js";
import { byId, element, fill, setHidden, setText } from "./dom.js";
import { avatar, nameOfMember } from "./header.js";
import { drawButtons } from "./panel.js";
import { say } from "./words.js";

/** @import { Action, Panel } from "./protocol.js" */
/** @import { Member } from "./roster.js" */
/** @import { Session } from "./session.js" */

/**
 * Returns how the player's game has ended, or "".
 * @param {Session} session
 */
export const statusOf = ({ game, race }) => game?.status ?? (race?.over ? "race_over" : "");

/**
 * @param {Session} session
 * @param {Member[]} members
 * @param {Panel | undefined} sequel What the server has added: how the player stands, and where to go next.
 * @param {(action: Action) => void} act
 */
export function drawFinish(session, members, sequel, act) {
	const [game, status] = [session.game, statusOf(session)];
	const justEnded = Boolean(status) && byId("finish").hidden;
	byId("game").dataset.status = status;
	setHidden(byId("finish"), !status);
	byId("controls").classList.toggle("finished", Boolean(status));
	setText(byId("finish-title"), status && say(`finish.${status}`));
	if (!game || !status) {
		return;
	}
	const none = game.assisted ? "finish.assisted" : "finish.no_hints";
	const hints = say([none, "finish.hint"][game.hints] ?? "finish.hints", { Hints: game.hints });
	setText(byId("finish-facts"), game.status ? `${clock(game.played)} · ${hints}` : "");
	setText(byId("finish-note"), sequel?.text ?? "");
	drawButtons(byId("finish-buttons"), sequel?.buttons ?? [], act);
	setHidden(byId("finders"), game.players.length < 2);
	if (justEnded) {
		byId("finish").focus(); // A screen reader reads it out, and Tab goes on from there.
	}

	const finders = game.players
		.map(({ found = 0 }, i) => ({ member: { ...members[i], cells: undefined }, found }))
		.filter(({ found }) => found > 0)
		.sort((a, b) => b.found - a.found);
	fill(byId("finders"), finders, () =>
		finders.map(({ member, found }) => {
			const bar = element("span", `bar tone-${member.tone}`);
			bar.style.setProperty("--share", String(found / finders[0].found));
			const count = element("span", "count", say(found === 1 ? "finish.cell" : "finish.cells", { Cells: found }));
			return element("li", "", avatar(member), element("bdi", "name", nameOfMember(member)), bar, count);
		}),
	);
}
