// Brief motion that draws the eye to what has just happened on the grid.

import { CELLS, columnOf, finishedHouses, rowOf } from "./cells.js";
import { cellNode } from "./grid.js";

/** @import { Square } from "./protocol.js" */

/**
 * Flashes the digits that others have placed, and sends a ripple along each row, column and box that a lone digit completes.
 * @param {Square[]} before
 * @param {Square[]} after
 * @param {number} seat The player's own.
 */
export function celebrate(before, after, seat) {
	if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
		return;
	}
	const placed = CELLS.filter((cell) => after[cell].digit && after[cell].digit !== before[cell].digit);
	for (const cell of placed.filter((cell) => after[cell].by !== seat)) {
		flash(cell, 0, 1200);
	}
	if (placed.length === 1) {
		const [origin] = placed;
		for (const cell of new Set(finishedHouses(after, origin).flat())) {
			flash(cell, 45 * Math.hypot(rowOf(cell) - rowOf(origin), columnOf(cell) - columnOf(origin)), 500);
		}
	}
}

/** @type {(cell: number, delay: number, duration: number) => void} */
function flash(cell, delay, duration) {
	cellNode(cell).animate([{ backgroundColor: "var(--flash)", offset: 0.25 }], { delay, duration });
}
