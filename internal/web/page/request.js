// Another player's request for consent. It waits above the tools until it is opened, so that no tap meant for the game can accept it.

import { byId, setText } from "./dom.js";
import { nameOfMember } from "./header.js";
import { say } from "./words.js";

/** @import { Panel, Request } from "./protocol.js" */
/** @import { Member } from "./roster.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Request} request
 * @param {Member[]} members
 * @returns {Panel}
 */
export function requestPanel(request, members) {
	const { seat, stamp, verb, moves, target = 0, removes, unmarks } = request;
	const ask = say(`request.${verb}`, {
		Player: nameOfMember(members[seat - 1]),
		Other: nameOfMember(members[target - 1]),
		Moves: moves,
	});
	return {
		text: [ask, removes && say("request.removes", { Moves: removes }), unmarks && say("request.unmarks", { Cells: unmarks })]
			.filter(Boolean)
			.join("\n"),
		buttons: ["decline", "accept"].map((answer) => ({ label: say(answer), action: { do: answer, request: { seat, stamp } } })),
	};
}

/**
 * Returns the first request that is for the player to answer.
 * @param {Session} session
 */
export function waitingRequest({ game, seat }) {
	return game?.requests.find((request) => request.seat !== seat && request.target !== seat);
}

/**
 * @param {Session} session
 * @param {Member[]} members
 */
export function drawRequest(session, members) {
	const request = waitingRequest(session);
	byId("request").hidden = !request;
	setText(byId("request"), request ? say("request.waiting", { Player: nameOfMember(members[request.seat - 1]) }) : "");
}
