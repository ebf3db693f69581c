// Another player's request for consent. It waits above the tools until it is opened, so that no tap meant for the game can accept it.

import { byId, setText } from "./dom.js";
import { say } from "./words.js";

/** @import { Panel, Player, Request } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** @param {Player | undefined} player */
const nameOfPlayer = (player) => player?.name || say("someone");

/**
 * @param {Request} request
 * @param {Session} session
 * @returns {Panel}
 */
export function requestPanel({ game, seat, stamp, asker, verb, moves, target, removes, unmarks }, session) {
	const values = { Player: nameOfPlayer(asker), Other: nameOfPlayer(target), Moves: moves };
	const ask = say(game === session.game?.id ? `request.${verb}` : "request.reopen", values);
	return {
		text: [ask, removes && say("request.removes", { Moves: removes }), unmarks && say("request.unmarks", { Cells: unmarks })]
			.filter(Boolean)
			.join("\n"),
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
	byId("request").hidden = !request;
	setText(byId("request"), request ? say("request.waiting", { Player: nameOfPlayer(request.asker) }) : "");
}
