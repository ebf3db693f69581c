// The digit keys, the modes and the tools.

import { DIGITS, remaining } from "./cells.js";
import { buttons, byId, element, fill, setText } from "./dom.js";
import { ERASER, MODES } from "./editor.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Game, Mode, Square } from "./protocol.js" */

const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => {
	const key = element("button", "key", element("span", "face", String(digit)));
	key.dataset.colour = String(digit);
	return key;
});

/**
 * @param {Editor} editor
 * @param {(tool: string) => void} use
 */
export function listenToKeypad(editor, use) {
	for (const [i, key] of keys.entries()) {
		key.addEventListener("click", () => editor.press(i + 1));
		key.addEventListener("contextmenu", (event) => {
			event.preventDefault();
			editor.setDigitFirst(true, i + 1);
		});
	}
	buttons("[data-mode]").forEach((button, i) => void button.addEventListener("click", () => editor.setMode(MODES[i])));
	for (const button of buttons("[data-tool]")) {
		button.addEventListener("click", () => use(button.dataset.tool ?? ""));
	}
	// A click leaves the focus on the grid, so that Space and Enter go on meaning what they did.
	for (const id of ["tools", "modes", "keys"]) {
		byId(id).addEventListener("mousedown", (event) => event.preventDefault());
	}
}

/**
 * @param {Editor} editor
 * @param {Square[]} squares
 * @param {Game | null} game
 */
export function drawKeypad(editor, squares, game) {
	byId("keys").dataset.mode = editor.mode;
	fill(byId("keys"), DIGITS.length, () => keys.slice(0, DIGITS.length));
	for (const digit of DIGITS) {
		const key = keys[digit - 1];
		const left = remaining(squares, digit);
		const detail = editor.mode === "colour" ? say(`colour.${digit}`) : say("key.left", { Left: left });
		key.dataset.left = String(left);
		key.setAttribute("aria-label", `${digit}, ${detail}`);
		key.setAttribute("aria-pressed", String(editor.digit === digit));
		key.classList.toggle("marked", editor.isMarked(digit));
	}
	for (const button of buttons("[data-mode]")) {
		const mode = /** @type {Mode} */ (button.dataset.mode);
		const needed = mode === editor.chosenMode || (mode === "out" && game?.technique && !game.places);
		button.hidden = !editor.modes.includes(mode) && !needed;
		button.setAttribute("aria-pressed", String(mode === editor.mode));
		setText(button, say(mode === "centre" && !editor.board.expert() ? "mode.notes" : `mode.${mode}`));
	}
	byId("erase").setAttribute("aria-pressed", String(editor.digit === ERASER));
	byId("digit-first").setAttribute("aria-pressed", String(editor.digitFirst));
	for (const button of buttons("[data-in-play]")) {
		button.disabled = Boolean(game?.status) || (button.dataset.tool === "back" && !game?.checkpoint);
	}
}
