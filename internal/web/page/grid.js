// Draws the cells, and describes each for a screen reader.

import { CELLS, columnOf, DIGITS, digitsOf, has, nameOf, openSides, rivals, rowOf, sees } from "./cells.js";
import { byId, element, fill } from "./dom.js";
import { prefers } from "./preferences.js";
import { initials } from "./roster.js";
import { isLabelled, spot } from "./shapes.js";
import { say } from "./words.js";

/** @import { Clue, Puzzle, Square } from "./protocol.js" */
/** @import { Member } from "./roster.js" */

/**
 * @typedef {object} Scene
 * @property {Clue[]} clues
 * @property {Square[]} squares
 * @property {number[]} selection
 * @property {number} cursor
 * @property {number} focusDigit
 * @property {number[]} flagged The cells that a refusal or a check speaks of.
 * @property {Member[]} members
 * @property {string} you
 */

/** How many marks fit in a cell's top and bottom rows, and in the line between them. */
const [MAX_CORNER, MAX_LINE] = [6, 4];

/** @type {HTMLElement[]} By cell. */
let nodes = [];

/**
 * Makes the cells of a puzzle. Without one the document has none.
 * @param {Pick<Puzzle, "size" | "box">} puzzle
 */
export function buildGrid({ size, box: [boxRows, boxColumns] }) {
	nodes = [];
	for (const cell of CELLS) {
		const node = element("div", "cell");
		node.setAttribute("role", "gridcell");
		node.dataset.cell = String(cell);
		node.style.setProperty("--wave", String(rowOf(cell) + columnOf(cell)));
		node.toggleAttribute("data-box-top", rowOf(cell) % boxRows === 0);
		node.toggleAttribute("data-box-left", columnOf(cell) % boxColumns === 0);
		nodes[cell] = node;
	}
	const rows = DIGITS.map((n) => {
		const row = element("div", "row", ...nodes.slice(n * 9 - 9, n * 9 - 9 + size));
		row.setAttribute("role", "row");
		return row;
	});
	byId("game").style.setProperty("--size", String(size));
	byId("grid").replaceChildren(...rows);
	byId("rows").replaceChildren(...DIGITS.map((n) => element("span", "", "ABCDEFGHI"[n - 1])));
	byId("columns").replaceChildren(...DIGITS.map((n) => element("span", "", String(n))));
}

/** @param {number} cell */
export function cellNode(cell) {
	return nodes[cell];
}

/** @param {Scene} scene */
export function drawGrid(scene) {
	const { squares, selection, focusDigit, members } = scene;
	const only = selection.length === 1 ? selection[0] : -1;
	const others = members.filter((member) => member.key !== scene.you && member.cells);
	for (const cell of CELLS) {
		const node = nodes[cell];
		const square = visible(squares, cell);
		const selected = selection.includes(cell);
		const clash = rivals(squares, cell, square.digit).length > 0;
		const flagged = scene.flagged.includes(cell);
		const visitors = others.filter((member) => member.cells?.includes(cell));
		const author = members[(square.by ?? 0) - 1];
		const states = {
			given: square.given,
			pending: square.pending,
			peer: only >= 0 && sees(only, cell),
			same: focusDigit > 0 && square.digit === focusDigit,
			flagged: clash || flagged,
		};
		node.className = ["cell", ...Object.entries(states).flatMap(([name, on]) => (on ? [name] : []))].join(" ");
		node.dataset.colour = String(square.colour ?? 0);
		node.tabIndex = cell === scene.cursor ? 0 : -1;
		node.setAttribute("aria-selected", String(selected));
		node.setAttribute("aria-label", describe(cell, square, { clash, flagged, author, visitors, clues: scene.clues }));

		const marked = has((square.centre ?? 0) | (square.corner ?? 0), focusDigit) ? focusDigit : 0;
		const tone = members.length > 1 ? author?.tone : undefined;
		const outlines = [
			...visitors.map(({ cells = [], tone, name }) => ({
				className: `outline visitor tone-${tone} ${openSides(cell, cells).join(" ")}`,
				tag: cells.at(-1) === cell ? initials(name) : "",
			})),
			...(selected ? [{ className: `outline own ${openSides(cell, selection).join(" ")}`, tag: "" }] : []),
		];
		fill(node, [{ ...square, pending: false }, marked, tone, outlines, prefers("ninths")], () => [
			...contents(cell, square, marked, tone),
			...outlines.map(({ className, tag }) => {
				const outline = element("span", className);
				outline.dataset.tag = tag;
				return outline;
			}),
		]);
	}
	[...byId("rows").children].forEach((label, i) => void label.classList.toggle("lit", only >= 0 && rowOf(only) === i));
	[...byId("columns").children].forEach((label, i) => void label.classList.toggle("lit", only >= 0 && columnOf(only) === i));
}

/**
 * Returns a square without the marks that a placed digit hides, so that a pending digit hides them too.
 * @param {Square[]} squares
 * @param {number} cell
 * @returns {Square}
 */
function visible(squares, cell) {
	const square = squares[cell];
	/** @param {number | undefined} set */
	const possible = (set) =>
		digitsOf(square.digit ? 0 : set).reduce((kept, d) => (rivals(squares, cell, d).length ? kept : kept | (1 << d)), 0);
	return { ...square, centre: possible(square.centre), corner: possible(square.corner), out: possible(square.out) };
}

/**
 * @param {number} cell
 * @param {Square} square
 * @param {number} marked The digit whose marks stand out.
 * @param {number | undefined} tone That of the player who placed the digit.
 */
function contents(cell, square, marked, tone) {
	if (square.digit) {
		return [element("span", tone === undefined || square.given ? "digit" : `digit tone-${tone}`, String(square.digit))];
	}
	const { centre = 0, corner = 0, out = 0 } = square;
	/** @type {(digit: number, kind?: string) => HTMLElement} */
	const mark = (digit, kind = "") =>
		element(has(out, digit) ? "s" : "span", digit === marked ? `${kind} same` : kind, String(digit));
	const [middle, corners] = [digitsOf(centre | out), digitsOf(corner)];
	const fits = corners.length === 0 || (corners.length <= MAX_CORNER && middle.length <= MAX_LINE && !isLabelled(cell));
	if (!prefers("ninths") && fits) {
		return [
			element("span", "marks corner", ...corners.map((digit) => mark(digit))),
			element("span", middle.length > MAX_LINE ? "marks centre many" : "marks centre", ...middle.map((digit) => mark(digit))),
		];
	}
	// Each digit has a ninth of the cell to itself, so that no number of marks can run together.
	const ninths = digitsOf(centre | corner | out).map((digit) => {
		const node = mark(digit, has(corner, digit) ? "cornered" : "");
		const { x, y, size } = spot(cell, digit);
		Object.assign(node.style, { left: `${x * 100}%`, top: `${y * 100}%`, fontSize: `${size}em` });
		return node;
	});
	return [element("span", "marks ninths", ...ninths)];
}

/**
 * @param {number} cell
 * @param {Square} square
 * @param {{clash: boolean, flagged: boolean, author: Member | undefined, visitors: Member[], clues: Clue[]}} about
 */
function describe(cell, square, { clash, flagged, author, visitors, clues }) {
	const marks = /** @type {const} */ (["centre", "corner", "out"])
		.filter((kind) => square[kind])
		.map((kind) => say(`cell.${kind}`, { Digits: digitsOf(square[kind]).join(" ") }));
	return [
		nameOf(cell),
		square.digit || say("cell.empty"),
		square.given && say("cell.given"),
		square.pending && say("cell.pending"),
		square.digit && author?.name && say("cell.by", { Player: author.name }),
		...marks,
		square.colour && say(`colour.${square.colour}`),
		clash && say("cell.clash"),
		flagged && !clash && say("cell.flagged"),
		...clues.filter((clue) => clue.cells.includes(cell)).map((clue) => clue.text),
		...visitors.map((visitor) => say("cell.visitor", { Player: visitor.name })),
	]
		.filter(Boolean)
		.join(", ");
}
