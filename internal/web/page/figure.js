// Draws a hint's reasoning over the grid. Each part has its own shape, so that none depends on colour.

import { CELLS, columnOf, digitsOf, has, rowOf } from "./cells.js";
import { byId, element, fill, shape } from "./dom.js";
import { say } from "./words.js";

/** @import { Figure, Link, Square } from "./protocol.js" */

/** A cell's side, and the radius of a candidate's disc, in the drawing's units. */
const SIDE = 100;
const RADIUS = 16;

/**
 * @param {Figure | undefined} figure
 * @param {Square[]} squares
 */
export function drawFigure(figure, squares) {
	const empty = CELLS.filter((cell) => !squares[cell].digit);
	byId("board").classList.toggle("explaining", Boolean(figure));
	fill(byId("figure"), [figure, figure && empty], () => {
		if (!figure) {
			return [];
		}
		return [
			...(figure.covers ?? []).map((house) => houseFrame(house, "cover")),
			...(figure.houses ?? []).map((house) => houseFrame(house, "house")),
			...(figure.cells ?? []).map((cell) => frame(columnOf(cell), rowOf(cell), 1, 1, "pattern")),
			...(figure.otherCells ?? []).map((cell) => frame(columnOf(cell), rowOf(cell), 1, 1, "other")),
			...(figure.links ?? []).flatMap(arrow),
			...empty.flatMap((cell) => contents(figure, cell)),
		];
	});
}

/**
 * Returns the items of a key to the discs, squares and arrows that a figure has.
 * @param {Figure} figure
 */
export function keyTo({ on, off, struck, links = [] }) {
	/** @type {(kind: string, rx: number) => Element} */
	const tile = (kind, rx) => shape("rect", { class: kind, x: 14, y: 4, width: 32, height: 32, rx });
	/** @param {string} kind */
	const line = (kind) => shape("path", { class: kind, d: "M2 20h52", "marker-end": "url(#head)" });
	const chain = links.length > 0;
	/** @type {[boolean, string, ...Element[]][]} */
	const items = [
		[on.some(Boolean), say(chain ? "legend.true" : "legend.on"), tile("on", RADIUS)],
		[off.some(Boolean), say(chain ? "legend.false" : "legend.off"), tile("off", 4)],
		[struck.some(Boolean), say("legend.struck"), tile("struck", RADIUS), shape("path", { class: "slash", d: "M15 11l30 18" })],
		[links.some((link) => link.strong), say("legend.strong"), line("link")],
		[links.some((link) => !link.strong), say("legend.weak"), line("link weak")],
	];
	return items
		.filter(([present]) => present)
		.map(([, text, ...parts]) =>
			element("li", "", shape("svg", { viewBox: "0 0 60 40", "aria-hidden": "true" }, ...parts), text),
		);
}

/** @type {(column: number, row: number, columns: number, rows: number, kind: string) => Element} */
function frame(column, row, columns, rows, kind) {
	const [x, y, width, height] = [column * SIDE + 2, row * SIDE + 2, columns * SIDE - 4, rows * SIDE - 4];
	return shape("rect", { class: kind, x, y, width, height, rx: 8 });
}

/** @type {(house: number, kind: string) => Element} */
function houseFrame(house, kind) {
	const i = house % 9;
	if (house < 9) {
		return frame(0, i, 9, 1, kind);
	}
	return house < 18 ? frame(i, 0, 1, 9, kind) : frame((i % 3) * 3, Math.floor(i / 3) * 3, 3, 3, kind);
}

/**
 * Returns where a candidate stands in its cell, as on a telephone's keys. The 5 is the cell's middle.
 * @param {number} cell
 * @param {number} digit
 */
function spot(cell, digit) {
	return {
		x: (columnOf(cell) + 0.5) * SIDE + (((digit - 1) % 3) - 1) * 30,
		y: (rowOf(cell) + 0.5) * SIDE + (Math.floor((digit - 1) / 3) - 1) * 30,
	};
}

/**
 * @param {Figure} figure
 * @param {number} cell
 */
function contents(figure, cell) {
	const { x, y } = spot(cell, 5);
	if (figure.placed[cell]) {
		return [
			shape("circle", { class: "ring", cx: x, cy: y, r: 38 }),
			shape("text", { class: "placed", x, y }, String(figure.placed[cell])),
		];
	}
	const digits = digitsOf(figure.candidates[cell] | figure.struck[cell] | figure.on[cell] | figure.off[cell]);
	if (digits.length === 0 && figure.crossed?.includes(cell)) {
		return [shape("path", { class: "slash", d: `M${x - 16} ${y - 16}l32 32m0 -32l-32 32` })];
	}
	return digits.flatMap((digit) => candidate(figure, cell, digit));
}

/** @type {(figure: Figure, cell: number, digit: number) => Element[]} */
function candidate(figure, cell, digit) {
	const { x, y } = spot(cell, digit);
	const kind = /** @type {const} */ (["struck", "on", "off"]).find((name) => has(figure[name][cell], digit));
	const text = shape("text", { class: kind ?? "plain", x, y }, String(digit));
	if (!kind) {
		return [text];
	}
	const [size, rx] = [2 * RADIUS, kind === "off" ? 4 : RADIUS];
	const back = shape("rect", { class: kind, x: x - RADIUS, y: y - RADIUS, width: size, height: size, rx });
	return kind === "struck" ? [back, text, shape("path", { class: "slash", d: `M${x - 15} ${y - 9}l30 18` })] : [back, text];
}

/**
 * Returns a link as a curved arrow between the nearest candidates of its two ends, with a loop around an end of several.
 * @param {Link} link
 */
function arrow(link) {
	const ends = [link.from.map((cell) => spot(cell, link.fromDigit)), link.to.map((cell) => spot(cell, link.toDigit))];
	const loops = ends.filter((end) => end.length > 1).map(loop);
	const pairs = ends[0].flatMap((a) => ends[1].map((b) => ({ a, b, length: Math.hypot(b.x - a.x, b.y - a.y) })));
	const [{ a, b, length }] = pairs.sort((p, q) => p.length - q.length);
	if (length < 3 * RADIUS) {
		return loops;
	}
	const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
	const [gap, bend] = [RADIUS + 3, Math.min(36, length / 7)];
	const middle = `${(a.x + b.x) / 2 + dy * bend} ${(a.y + b.y) / 2 - dx * bend}`;
	const d = `M${a.x + dx * gap} ${a.y + dy * gap}Q${middle} ${b.x - dx * gap} ${b.y - dy * gap}`;
	return [...loops, shape("path", { class: link.strong ? "link" : "link weak", d, "marker-end": "url(#head)" })];
}

/** @param {{x: number, y: number}[]} spots */
function loop(spots) {
	const [xs, ys, margin] = [spots.map(({ x }) => x), spots.map(({ y }) => y), RADIUS + 4];
	const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
	const [width, height] = [Math.max(...xs) + margin - x, Math.max(...ys) + margin - y];
	return shape("rect", { class: "link", x, y, width, height, rx: margin });
}
