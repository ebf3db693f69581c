// A race: the countdown before it, and how each racer stands.

import { clock } from "./clock.js";
import { byId, element, fill, setHidden, setText } from "./dom.js";
import { avatar, nameOfMember } from "./header.js";
import { roster } from "./roster.js";
import { say } from "./words.js";

/** @import { Lane, Race } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function drawRace({ race, raceReceived, game, you, state }) {
	const waiting = race && !game && !race.over && state === "online";
	const racing = race?.lanes.some((lane) => lane.key === you);
	const seconds = Math.ceil(((race?.startsIn ?? 0) - (performance.now() - raceReceived)) / 1000);
	setText(byId("countdown"), waiting && race.started && racing ? String(Math.max(1, seconds)) : "");
	setHidden(byId("entrants"), !waiting);
	setHidden(byId("join"), !waiting || Boolean(racing));
	setHidden(byId("start"), !waiting || race.started || !racing);
	setHidden(byId("rematch"), !race?.over || state !== "online");
	for (const id of ["entrants", "lanes", "places"]) {
		fill(byId(id), race?.lanes ?? [], () => (race ? lanes(race, you) : []));
	}
}

/**
 * @param {Race} race
 * @param {string} you
 */
function lanes(race, you) {
	const byKey = [...race.lanes].sort((a, b) => a.key.localeCompare(b.key)); // Overtaking must not change a colour.
	const members = roster(byKey, []);
	return race.lanes.map((lane) => {
		const member = members[byKey.indexOf(lane)];
		const name = lane.key === you ? say("you", { Player: lane.name }) : nameOfMember(member);
		const bar = element("span", `bar tone-${member.tone}`);
		bar.style.setProperty("--share", String(lane.filled / race.blanks));
		const parts = [avatar(member), element("bdi", "name", name), bar, element("span", "count", standing(lane, race))];
		return element("li", lane.key === you ? "own" : "", ...parts);
	});
}

/** @type {(lane: Lane, race: Race) => string} */
function standing({ filled, time, place, assisted }, { blanks }) {
	if (time === undefined) {
		return `${filled}/${blanks}`;
	}
	const finish = place ? say("race.place", { Place: place, Time: clock(time) }) : say("race.unranked", { Time: clock(time) });
	return assisted && place ? say("race.assisted", { Finish: finish }) : finish;
}
