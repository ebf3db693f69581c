// The end of a game, as everyone at the board sees it.

import { clock } from "./clock.js";
import { byId, element, fill, setText } from "./dom.js";
import { avatar, nameOfMember } from "./header.js";
import { say } from "./words.js";

/** @import { Member } from "./roster.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Member[]} members
 */
export function drawFinish({ game, race }, members) {
	const status = game?.status ?? (race?.over ? "race_over" : "");
	const justEnded = Boolean(status) && byId("finish").hidden;
	byId("game").dataset.status = status;
	byId("finish").hidden = !status;
	byId("controls").hidden = Boolean(status);
	setText(byId("finish-title"), status && say(`finish.${status}`));
	if (!game || !status) {
		return;
	}
	setText(byId("finish-facts"), game.status ? say("finish.facts", { Time: clock(game.played), Hints: game.hints }) : "");
	setText(byId("finish-note"), game.mode === "daily" ? say("finish.daily") : "");
	byId("next").hidden = game.mode !== "channel";
	byId("finders").hidden = game.players.length < 2;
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
