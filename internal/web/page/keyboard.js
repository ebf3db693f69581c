// The whole game from a keyboard. The dialog under More lists these keys for players.

import { CELLS, DIGITS, step } from "./cells.js";
import { MODES } from "./editor.js";

/** @import { Editor } from "./editor.js" */
/** @import { Mode } from "./protocol.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/** @type {Record<string, string>} */
const TOOLS = { u: "undo", r: "redo", h: "hint", k: "check", f: "fill", d: "digit-first", "?": "more" };

/**
 * @param {KeyboardEvent} event
 * @returns {Mode | undefined}
 */
function modifierMode({ shiftKey, altKey, ctrlKey, metaKey }) {
	if (ctrlKey || metaKey) {
		return shiftKey ? "colour" : "centre";
	}
	if (altKey) {
		return "out";
	}
	return shiftKey ? "corner" : undefined;
}

/**
 * @param {Editor} editor
 * @param {(tool: string) => void} use
 * @param {() => void} focusCursor
 */
export function listenToKeyboard(editor, use, focusCursor) {
	const { selection } = editor;

	/**
	 * Acts on a key, and reports whether it was one of the page's.
	 * @param {KeyboardEvent} event
	 */
	function press(event) {
		const key = event.key.toLowerCase();
		const command = event.ctrlKey || event.metaKey;
		const onButton = event.target instanceof HTMLButtonElement;
		// In the top row a key's place counts, since Shift and the layout change its sign. The numpad's sign says whether it is an arrow.
		const digit = Number(/^Digit(\d)$/.exec(event.code)?.[1] ?? Number.parseInt(key, 10));
		if (digit > DIGITS.length || (document.querySelector(".finished") && key !== "escape")) {
			return false;
		} else if (digit > 0 && (editor.digitFirst || selection.cells.length === 0)) {
			editor.setDigitFirst(true, digit);
		} else if (digit > 0) {
			editor.write(digit);
		} else if ((digit === 0 && !command) || key === "backspace" || key === "delete") {
			selection.set(editor.digitFirst && selection.cells.length === 0 ? [selection.cursor] : selection.cells);
			editor.erase();
		} else if (key in ARROWS && !event.altKey) {
			const cell = step(selection.cursor, ...ARROWS[key]);
			event.shiftKey || command ? selection.add(cell) : selection.set([cell]);
			focusCursor();
		} else if (key === "escape") {
			use("dismiss");
		} else if (command && (key === "z" || key === "y")) {
			use(key === "y" || event.shiftKey ? "redo" : "undo");
		} else if (command && key === "a") {
			selection.set(CELLS);
		} else if (command || event.altKey) {
			return false;
		} else if (key === "enter" && !onButton) {
			selection.set(selection.cells.length > 0 ? selection.cells : [selection.cursor]); // Choosing a digit clears it.
			editor.release();
		} else if (key === " " && !onButton) {
			editor.setMode(editor.modes[(editor.modes.indexOf(editor.chosenMode) + 1) % editor.modes.length]);
		} else if (/^[zxcvb]$/.test(key)) {
			editor.setMode(MODES["zxcvb".indexOf(key)]);
		} else if (key in TOOLS) {
			use(TOOLS[key]);
		} else {
			return false;
		}
		return true;
	}

	addEventListener("keydown", (event) => {
		if (CELLS.length === 0 || document.querySelector("dialog[open], :is(select, input):focus")) {
			return;
		}
		editor.holdMode(modifierMode(event));
		if (press(event)) {
			event.preventDefault();
		}
	});
	addEventListener("keyup", (event) => editor.holdMode(modifierMode(event)));
	// Tab and a screen reader select a cell by focusing it. A pointer's focus is not "visible", and has selected already.
	addEventListener("focusin", ({ target }) => {
		if (target instanceof HTMLElement && target.matches("[data-cell]:focus-visible[aria-selected=false]")) {
			selection.set([Number(target.dataset.cell)]);
		}
	});
	addEventListener("blur", () => editor.holdMode(undefined));
}
