// Taps and drags: they select cells, and never press a control by accident.

import { DIGITS } from "./cells.js";
import { byId } from "./dom.js";

/** @import { Editor } from "./editor.js" */

/** A drag takes in a cell only this near its middle, in cells, so that a diagonal or a shaky tap picks up no neighbours. */
const REACH = 0.42;
const LONG_PRESS = 500;

/** A second tap is one that comes within this many milliseconds and pixels of the first. */
const [DOUBLE_TIME, DOUBLE_REACH] = [500, 48];

/** Swallows a finger's second tap where the button that it first tapped has given way to something else. */
export function ignoreSecondTaps() {
	/** @type {{x: number, y: number, at: number, control: Element | null} | undefined} */
	let first;
	let ignoring = false;
	/** @type {(x: number, y: number) => Element | null} */
	const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest("button, #grid") ?? null;
	/** @param {MouseEvent} event */
	const swallow = (event) => {
		if (ignoring && (event.type !== "click" || event.detail > 0)) {
			event.stopImmediatePropagation();
			event.preventDefault();
		}
	};
	addEventListener(
		"pointerdown",
		(event) => {
			const { clientX: x, clientY: y, timeStamp: at } = event;
			const second = first && at - first.at < DOUBLE_TIME && Math.hypot(x - first.x, y - first.y) < DOUBLE_REACH;
			ignoring = Boolean(first && second && controlAt(first.x, first.y) !== first.control);
			first = ignoring ? first : { x, y, at, control: controlAt(x, y) };
			swallow(event);
		},
		true,
	);
	addEventListener("click", swallow, true);
}

/** @param {Editor} editor */
export function listenToPointer(editor) {
	const grid = byId("grid");
	const { selection } = editor;
	/** @type {{x: number, y: number} | undefined} Where a drag has got to, in cells. */
	let last;
	let pressTimer = 0;

	/** @param {MouseEvent} event */
	const locate = (event) => {
		const box = grid.getBoundingClientRect();
		const clamp = (/** @type {number} */ share) => Math.min(0.999, Math.max(0, share)) * DIGITS.length;
		return { x: clamp((event.clientX - box.x) / box.width), y: clamp((event.clientY - box.y) / box.height) };
	};
	/** @param {{x: number, y: number}} at */
	const cellAt = ({ x, y }) => Math.floor(y) * 9 + Math.floor(x);
	/** @param {MouseEvent} event */
	const adds = (event) => event.ctrlKey || event.metaKey || event.shiftKey;

	grid.addEventListener("pointerdown", (event) => {
		if (event.button !== 0 || !event.isPrimary) {
			return;
		}
		grid.setPointerCapture(event.pointerId);
		last = locate(event);
		if (adds(event) && !editor.digitFirst) {
			selection.toggle(cellAt(last));
		} else {
			selection.set([cellAt(last)]);
		}
		// Safari on a phone has no event for a long press.
		const pressed = selection.cells;
		clearTimeout(pressTimer);
		pressTimer = setTimeout(
			() => last && selection.cells === pressed && !adds(event) && editor.selectAlike(cellAt(last)),
			LONG_PRESS,
		);
	});
	grid.addEventListener("pointermove", (event) => {
		if (!last || !event.isPrimary) {
			return;
		}
		// A quick drag reports few points, so the line between them is walked.
		const [from, to] = [last, locate(event)];
		const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 4);
		for (let i = 1; i <= steps; i++) {
			const at = { x: from.x + ((to.x - from.x) * i) / steps, y: from.y + ((to.y - from.y) * i) / steps };
			if (Math.hypot((at.x % 1) - 0.5, (at.y % 1) - 0.5) < REACH && cellAt(at) !== selection.cursor) {
				selection.add(cellAt(at));
			}
		}
		last = to;
	});
	grid.addEventListener("pointerup", (event) => {
		if (last && event.isPrimary) {
			last = undefined;
			editor.release();
		}
	});
	// Otherwise Chromium takes a quick drag for a fling, and the tap that follows for stopping it.
	grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
	grid.addEventListener("pointercancel", () => {
		last = undefined;
	});
	grid.addEventListener("contextmenu", (event) => {
		event.preventDefault();
		editor.selectAlike(cellAt(locate(event)));
	});

	// A screen reader activates a cell with a bare click, and no pointer events.
	grid.addEventListener("click", (event) => {
		const cell = event.detail === 0 && event.target instanceof Element && event.target.closest("[data-cell]");
		if (cell instanceof HTMLElement) {
			selection.set([Number(cell.dataset.cell)]);
			editor.release();
		}
	});
	document.addEventListener("pointerdown", (event) => {
		if (event.target instanceof Element && event.target.matches("body, main, #stage, #board, #paper")) {
			selection.set([]);
		}
	});
}
