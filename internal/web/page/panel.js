// The panel that takes the place of the tools while there is something to read: a hint, a check or a question.

import { byId, element, fill, setText } from "./dom.js";
import { keyTo } from "./figure.js";

/** @import { Action, Panel } from "./protocol.js" */

/** A panel with more lines or characters than these takes the room of the digit keys too. */
const [LONG_LINES, LONG_TEXT] = [4, 190];

/**
 * @param {Panel | undefined} panel
 * @param {(action: Action) => void} choose
 */
export function drawPanel(panel, choose) {
	const node = byId("panel");
	node.hidden = !panel;
	byId("controls").classList.toggle("reading", Boolean(panel));
	node.classList.toggle("long", (panel?.text.split(/\n+/).length ?? 0) > LONG_LINES || (panel?.text.length ?? 0) > LONG_TEXT);
	setText(byId("panel-title"), panel?.title ?? "");
	fill(byId("panel-text"), panel?.text ?? "", () => (panel?.text ?? "").split(/\n+/).map((line) => element("p", "", line)));
	fill(byId("panel-key"), panel?.figure ?? null, () => (panel?.figure ? keyTo(panel.figure) : []));
	fill(byId("panel-buttons"), panel?.buttons ?? [], () =>
		(panel?.buttons ?? []).map(({ label, action }, i) => {
			const button = element("button", i === 0 ? "pill primary" : "pill", label);
			button.addEventListener("click", () => choose(action));
			return button;
		}),
	);
	if (panel) {
		offerMore();
	}
}

/** Shows the arrow that scrolls the panel for as long as there is more to read. */
function offerMore() {
	const { scrollHeight, scrollTop, clientHeight } = byId("panel-body");
	byId("panel-more").hidden = scrollHeight - scrollTop - clientHeight < 8;
}

addEventListener("resize", offerMore);
byId("panel-body").addEventListener("scroll", offerMore);
byId("panel-more").addEventListener("click", () => byId("panel-body").scrollBy(0, byId("panel-body").clientHeight * 0.7));

/** Brings a new panel's start into view, and a keyboard or screen reader to its first button. */
export function focusPanel() {
	byId("panel-body").scrollTop = 0;
	offerMore();
	(byId("panel-buttons").querySelector("button") ?? byId("panel-close")).focus();
}
