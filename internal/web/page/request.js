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
	// Only its message in the channel can accept a request for another game, since that holds what the game is to be.
	const answers = request.verb === "replaced" ? ["decline"] : ["decline", "accept"];
	return {
		text: say(`request.${request.verb}`, { Player: nameOfMember(members[request.seat - 1]), Moves: request.moves }),
		buttons: answers.map((answer) => ({ label: say(answer), action: { do: answer, request } })),
	};
}

/**
 * @param {Session} session
 * @param {Member[]} members
 */
export function drawRequest({ game, seat }, members) {
	const asker = game?.request && game.request.seat !== seat ? members[game.request.seat - 1] : undefined;
	byId("request").hidden = !asker;
	setText(byId("request"), asker ? say("request.waiting", { Player: nameOfMember(asker) }) : "");
}
