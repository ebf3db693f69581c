// The digit keys, the modes and the tools.

import { DIGITS, has, remaining } from "./cells.js";
import { buttons, byId, element, fill, setText, whenChanged } from "./dom.js";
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
	const marked = DIGITS.reduce((set, digit) => (editor.isMarked(digit) ? set | (1 << digit) : set), 0);
	drawKeys(squares, editor.mode, editor.digit, marked);
	drawTools(editor, game, editor.mode, editor.chosenMode, editor.board.expert(), editor.digitFirst, editor.digit === ERASER);
}

const drawKeys = whenChanged(
	/** @type {(squares: Square[], mode: Mode, chosen: number, marked: number) => void} */
	(squares, mode, chosen, marked) => {
		byId("keys").dataset.mode = mode;
		fill(byId("keys"), DIGITS.length, () => keys.slice(0, DIGITS.length));
		const left = remaining(squares);
		DIGITS.forEach((digit, i) => void drawKey[i](left[digit], mode === "colour", digit === chosen, has(marked, digit)));
	},
);

const drawKey = keys.map((key, i) =>
	whenChanged(
		/** @type {(left: number, colours: boolean, chosen: boolean, marked: boolean) => void} */
		(left, colours, chosen, marked) => {
			key.dataset.left = String(left);
			key.setAttribute("aria-label", `${i + 1}, ${colours ? say(`colour.${i + 1}`) : say("key.left", { Left: left })}`);
			key.setAttribute("aria-pressed", String(chosen));
			key.classList.toggle("marked", marked);
		},
	),
);

const drawTools = whenChanged(
	/** @type {(editor: Editor, game: Game | null, inUse: Mode, chosen: Mode, expert: boolean, digitFirst: boolean, erasing: boolean) => void} */
	(editor, game, inUse, chosen, expert, digitFirst, erasing) => {
		for (const button of buttons("[data-mode]")) {
			const mode = /** @type {Mode} */ (button.dataset.mode);
			const needed = mode === chosen || (mode === "out" && game?.technique && !game.places);
			button.hidden = !editor.modes.includes(mode) && !needed;
			button.setAttribute("aria-pressed", String(mode === inUse));
			setText(button, say(mode === "centre" && !expert ? "mode.notes" : `mode.${mode}`));
		}
		byId("erase").setAttribute("aria-pressed", String(erasing));
		byId("digit-first").setAttribute("aria-pressed", String(digitFirst));
		for (const button of buttons("[data-in-play]")) {
			button.disabled = Boolean(game?.status) || (button.dataset.tool === "back" && !game?.checkpoint);
		}
	},
);
