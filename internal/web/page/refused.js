// The moves that were refused. They stand above the tools until the player dismisses them.

import { nameOf } from "./cells.js";
import { byId, setHidden, setText } from "./dom.js";
import { say } from "./words.js";

/** @import { Entry } from "./outbox.js" */
/** @import { Panel } from "./protocol.js" */

/** @param {Entry} entry */
function refusalOf({ action, refusal }) {
	const cells = action.cells?.map(nameOf).join(" ") ?? say(`tool.${action.do}`);
	const move = action.digit && action.do !== "colour" ? `${cells} = ${action.digit}` : cells;
	const reason = refusal || say("too_old");
	return !move || reason.includes(cells) ? reason : say("refused_move", { Move: move, Reason: reason });
}

/** @param {Entry[]} refused */
export function drawRefused(refused) {
	const several = refused.length > 1;
	setHidden(byId("refused"), refused.length === 0);
	byId("refused").classList.toggle("several", several);
	setText(byId("refused"), several ? say("refused_moves", { Moves: refused.length }) : refused.map(refusalOf).join());
}

/** @type {(refused: Entry[], dismiss: (id: string) => void) => Panel} */
export function refusedPanel(refused, dismiss) {
	const listed = [...refused];
	return {
		title: say("refused_title"),
		text: listed.map(refusalOf).join("\n"),
		closed: () => listed.forEach(({ id }) => void dismiss(id)),
	};
}
