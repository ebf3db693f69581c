// Another player's request for consent. It waits above the tools until it is opened, so that no tap meant for the game can accept it.

import { byId, setHidden, setText } from "./dom.js";
import { say } from "./words.js";

/** @import { Panel, Request } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Request} request
 * @returns {Panel}
 */
export function requestPanel({ game, seat, stamp, text }) {
	return {
		text,
		buttons: ["decline", "accept"].map((answer) => ({
			label: say(answer),
			action: { do: answer, request: { game, seat, stamp } },
		})),
	};
}

/**
 * Returns the first request that is for the player to answer.
 * @param {Session} session
 */
export function waitingRequest({ requests, you }) {
	return requests.find(({ asker, target }) => asker.key !== you && target?.key !== you);
}

/** @param {Session} session */
export function drawRequest(session) {
	const request = waitingRequest(session);
	setHidden(byId("request"), !request);
	setText(byId("request"), request ? say("request.waiting", { Player: request.asker.name || say("someone") }) : "");
}
