// Draws a hint's reasoning over the grid. Each part has its own shape, so that none depends on colour.

import { CELLS, cellsOf, columnOf, digitsOf, has, rowOf } from "./cells.js";
import { byId, element, fill, svg } from "./dom.js";
import { areaOf, edgeOf, marksTable, SIDE } from "./shapes.js";
import { say } from "./words.js";

/** @import { Figure, Link, Square } from "./protocol.js" */

/** @typedef {{x: number, y: number, size: number, digit: number, kind: "struck" | "on" | "off" | "plain"}} Candidate */

/** The radius of a candidate's disc, in the drawing's units. */
const RADIUS = 16;

/**
 * @param {Figure | undefined} figure
 * @param {Square[]} squares
 */
export function drawFigure(figure, squares) {
	const empty = figure ? CELLS.filter((cell) => !squares[cell].digit) : [];
	byId("board").classList.toggle("explaining", Boolean(figure));
	fill(byId("figure"), [figure, empty], () => {
		if (!figure) {
			return [];
		}
		const candidates = empty.flatMap((cell) => candidatesIn(figure, cell));
		return [
			...(figure.covers ?? []).flatMap((house) => frame(cellsOf(house), "cover")),
			...(figure.houses ?? []).flatMap((house) => frame(cellsOf(house), "house")),
			...(figure.cells ?? []).flatMap((cell) => frame([cell], "pattern")),
			...(figure.otherCells ?? []).flatMap((cell) => frame([cell], "other")),
			...(figure.links ?? []).flatMap(arrow),
			...empty.flatMap((cell) => contents(figure, cell)),
			...numerals(candidates),
			...candidates.filter(({ kind }) => kind === "struck").map(slashOver),
		];
	});
}

/**
 * Returns the items of a key to the discs, squares and arrows that a figure has.
 * @param {Figure} figure
 */
export function keyTo({ on, off, struck, links = [] }) {
	/** @type {(kind: string, rx: number) => Element} */
	const tile = (kind, rx) => svg("rect", { class: kind, x: 14, y: 4, width: 32, height: 32, rx });
	/** @param {string} kind */
	const line = (kind) => svg("path", { class: kind, d: "M2 20h52", "marker-end": "url(#head)" });
	const chain = links.length > 0;
	/** @type {[boolean, string, ...Element[]][]} */
	const items = [
		[on.some(Boolean), say(chain ? "legend.true" : "legend.on"), tile("on", RADIUS)],
		[off.some(Boolean), say(chain ? "legend.false" : "legend.off"), tile("off", 4)],
		[struck.some(Boolean), say("legend.struck"), tile("struck", RADIUS), svg("path", { class: "slash", d: "M15 11l30 18" })],
		[links.some((link) => link.strong), say("legend.strong"), line("link")],
		[links.some((link) => !link.strong), say("legend.weak"), line("link weak")],
	];
	return items
		.filter(([present]) => present)
		.map(([, text, ...parts]) => element("li", "", svg("svg", { viewBox: "0 0 60 40", "aria-hidden": "true" }, ...parts), text));
}

/**
 * Returns a tint over a group of cells, and one outline around them.
 * @param {number[]} cells
 * @param {string} kind
 */
function frame(cells, kind) {
	return [svg("path", { class: `tint ${kind}`, d: areaOf(cells) }), svg("path", { class: `edge ${kind}`, d: edgeOf(cells) })];
}

/**
 * Returns where a candidate stands in the drawing, and its size.
 * @param {number} cell
 * @param {number} digit
 */
function place(cell, digit) {
	const { columns, left, top, width, height, size } = marksTable(cell);
	const [x, y] = [left + (((digit - 1) % columns) + 0.5) * width, top + (Math.floor((digit - 1) / columns) + 0.5) * height];
	return { x: (columnOf(cell) + x) * SIDE, y: (rowOf(cell) + y) * SIDE, size: size * SIDE };
}

/**
 * Returns what a figure shows in a cell: the digit that it places, a cross, or the discs and squares behind its candidates.
 * @param {Figure} figure
 * @param {number} cell
 */
function contents(figure, cell) {
	const [x, y] = [(columnOf(cell) + 0.5) * SIDE, (rowOf(cell) + 0.5) * SIDE];
	if (figure.placed[cell]) {
		return [
			svg("circle", { class: "ring", cx: x, cy: y, r: 38 }),
			svg("text", { class: "placed", x, y }, String(figure.placed[cell])),
		];
	}
	const candidates = candidatesIn(figure, cell);
	if (candidates.length === 0 && figure.crossed?.includes(cell)) {
		return [svg("path", { class: "slash", d: `M${x - 16} ${y - 16}l32 32m0 -32l-32 32` })];
	}
	return candidates.filter(({ kind }) => kind !== "plain").map(backOf);
}

/** @type {(figure: Figure, cell: number) => Candidate[]} */
function candidatesIn(figure, cell) {
	const all = figure.candidates[cell] | figure.struck[cell] | figure.on[cell] | figure.off[cell];
	return digitsOf(figure.placed[cell] ? 0 : all).map((digit) => {
		const kind = /** @type {const} */ (["struck", "on", "off"]).find((name) => has(figure[name][cell], digit));
		return { ...place(cell, digit), digit, kind: kind ?? "plain" };
	});
}

/** @param {number} size A candidate's. */
const radiusOf = (size) => Math.min(RADIUS, size * 0.6);

/** @param {Candidate} candidate */
function backOf({ x, y, size, kind }) {
	const radius = radiusOf(size);
	const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
	return svg("rect", { class: kind, ...box, rx: kind === "off" ? 4 : radius });
}

/** @param {Candidate} candidate */
function slashOver({ x, y, size }) {
	const radius = radiusOf(size);
	return svg("path", { class: "slash", d: `M${x - radius * 0.9} ${y - radius * 0.55}l${radius * 1.8} ${radius * 1.1}` });
}

/**
 * Returns one text for all the candidates of a kind and size, since a text for each takes a phone several frames to lay out.
 * @param {Candidate[]} candidates
 */
function numerals(candidates) {
	/** @param {Candidate} candidate */
	const styleOf = ({ kind, size }) => `${kind} ${size}`;
	return [...new Set(candidates.map(styleOf))].map((style) => {
		const alike = candidates.filter((candidate) => styleOf(candidate) === style);
		const places = { x: alike.map(({ x }) => x).join(" "), y: alike.map(({ y }) => y).join(" ") };
		return svg("text", { class: alike[0].kind, "font-size": alike[0].size, ...places }, alike.map(({ digit }) => digit).join(""));
	});
}

/**
 * Returns a link as a curved arrow between the nearest candidates of its two ends, with a loop around an end of several.
 * @param {Link} link
 */
function arrow(link) {
	const ends = [link.from.map((cell) => place(cell, link.fromDigit)), link.to.map((cell) => place(cell, link.toDigit))];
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
	return [...loops, svg("path", { class: link.strong ? "link" : "link weak", d, "marker-end": "url(#head)" })];
}

/** @param {{x: number, y: number}[]} spots */
function loop(spots) {
	const [xs, ys, margin] = [spots.map(({ x }) => x), spots.map(({ y }) => y), RADIUS + 4];
	const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
	const [width, height] = [Math.max(...xs) + margin - x, Math.max(...ys) + margin - y];
	return svg("rect", { class: "link", x, y, width, height, rx: margin });
}
