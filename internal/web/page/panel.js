// The panel that takes the place of the tools while there is something to read, such as a hint, the history or a question.

import { byId, element, fill, setHidden, setText } from "./dom.js";
import { keyTo } from "./figure.js";

/** @import { Action, Button, Choice, Panel } from "./protocol.js" */

/** A panel with more lines or characters than these takes the room of the digit keys too. */
const [LONG_LINES, LONG_TEXT] = [4, 190];

const body = byId("panel-body");
const slider = /** @type {HTMLInputElement} */ (byId("point"));

/** @param {(action: Action) => void} act */
export function listenToPanel(act) {
	const preview = () => act({ do: "history", point: slider.valueAsNumber });
	slider.addEventListener("input", preview);
	for (const [id, step] of Object.entries({ earlier: -1, later: 1 })) {
		byId(id).addEventListener("click", () => {
			slider.valueAsNumber += step;
			preview();
		});
	}
	addEventListener("resize", offerMore);
	body.addEventListener("scroll", offerMore);
	byId("panel-more").addEventListener("click", () => body.scrollBy(0, body.clientHeight * 0.7));
}

/**
 * @param {Panel | undefined} panel
 * @param {(action: Action) => void} choose
 */
export function drawPanel(panel, choose) {
	const { title = "", text = "", figure, choices = [], buttons = [], timeline } = panel ?? {};
	const lines = text.split(/\n+/).filter(Boolean);
	const long = lines.length > LONG_LINES || text.length > LONG_TEXT || choices.length > 0 || buttons.length > 2;
	setHidden(byId("panel"), !panel);
	byId("panel").classList.toggle("long", long || Boolean(timeline));
	byId("controls").classList.toggle("reading", Boolean(panel));
	setText(byId("panel-title"), title);
	fill(byId("panel-text"), lines, () => lines.map((line) => element("p", "", line)));
	fill(byId("panel-key"), figure ?? null, () => (figure ? keyTo(figure) : []));
	fill(byId("panel-choices"), choices, () => choices.map(selectOf));
	// Several buttons would leave no room to read, so all but the first then follow the text.
	const pinned = buttons.length > 2 ? 1 : 2;
	drawButtons(byId("panel-others"), buttons.slice(pinned), choose);
	byId("panel-others").firstElementChild?.classList.remove("primary");
	drawButtons(byId("panel-buttons"), buttons.slice(0, pinned), (action) => {
		const chosen = [...body.querySelectorAll("select")].map(({ name, value }) => [name, value]);
		choose({ ...action, ...Object.fromEntries(chosen) });
	});
	if (timeline && byId("timeline").hidden) {
		slider.max = slider.value = String(timeline.latest); // From here on the player moves it, ahead of the replies.
	}
	setHidden(byId("timeline"), !timeline);
	if (panel) {
		offerMore();
	}
}

/**
 * Draws buttons, of which the first is the usual choice.
 * @param {HTMLElement} node
 * @param {Button[]} buttons
 * @param {(action: Action) => void} choose
 */
export function drawButtons(node, buttons, choose) {
	fill(node, buttons, () =>
		buttons.map(({ label, action }, i) => {
			const button = element("button", i === 0 ? "pill primary" : "pill", label);
			button.addEventListener("click", () => choose(action));
			return button;
		}),
	);
}

/** @param {Choice} choice */
function selectOf({ name, label, value, options }) {
	const select = element(
		"select",
		"",
		...options.map(([option, text]) => new Option(text, option, option === value, option === value)),
	);
	select.setAttribute("name", name);
	return element("label", "", label, select);
}

/** Shows the arrow that scrolls the panel for as long as there is more to read. */
function offerMore() {
	setHidden(byId("panel-more"), body.scrollHeight - body.scrollTop - body.clientHeight < 8);
}

/** Brings a new panel's start into view, and a keyboard or screen reader to its first button. */
export function focusPanel() {
	body.scrollTop = 0;
	offerMore();
	if (byId("timeline").hidden) {
		(byId("panel-buttons").querySelector("button") ?? byId("panel-close")).focus({ preventScroll: true });
	} else if (!byId("timeline").contains(document.activeElement)) {
		byId("earlier").focus();
	}
}
