// Draws the cells, and describes each for a screen reader.

import { CELLS, columnOf, DIGITS, digitsOf, has, nameOf, openSides, rivals, rowOf, seenFrom, sees } from "./cells.js";
import { byId, element, fill, hasChanged } from "./dom.js";
import { prefers } from "./preferences.js";
import { initials } from "./roster.js";
import { isLabelled, marksTable } from "./shapes.js";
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

/**
 * @typedef {object} Look All that decides how one cell is drawn.
 * @property {Square} square
 * @property {string} [author] Who placed its digit.
 * @property {number} [tone] Theirs, if several play.
 * @property {string[]} [selected] If it is, the sides that the selection's outline runs along.
 * @property {boolean} cursor
 * @property {boolean} peer It sees the one selected cell.
 * @property {number} same The highlighted digit, if the cell has it as its digit or a mark.
 * @property {boolean} clash
 * @property {boolean} flagged
 * @property {boolean} ninths
 * @property {{name: string, tone: number, sides: string[], last: boolean}[]} visitors The others who have selected it.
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
		const node = element("div", "cell", element("span", "writing"), element("span", "outlines"));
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
		const square = visible(squares, cell);
		const author = members[(square.by ?? 0) - 1];
		/** @type {Look} */
		const look = {
			square,
			author: author?.name,
			tone: members.length > 1 ? author?.tone : undefined,
			selected: selection.includes(cell) ? openSides(cell, selection) : undefined,
			cursor: cell === scene.cursor,
			peer: only >= 0 && sees(only, cell),
			same: square.digit === focusDigit || has((square.centre ?? 0) | (square.corner ?? 0), focusDigit) ? focusDigit : 0,
			clash: rivals(squares, cell, square.digit).length > 0,
			flagged: scene.flagged.includes(cell),
			ninths: prefers("ninths"),
			visitors: others.flatMap(({ cells = [], tone, name }) =>
				cells.includes(cell) ? [{ name, tone, sides: openSides(cell, cells), last: cells.at(-1) === cell }] : [],
			),
		};
		// Most cells look as they did, and a slow phone has no time to spend on those.
		if (hasChanged(nodes[cell], look)) {
			drawCell(cell, look, scene.clues);
		}
	}
	[...byId("rows").children].forEach((label, i) => void label.classList.toggle("lit", only >= 0 && rowOf(only) === i));
	[...byId("columns").children].forEach((label, i) => void label.classList.toggle("lit", only >= 0 && columnOf(only) === i));
}

/**
 * @param {number} cell
 * @param {Look} look
 * @param {Clue[]} clues
 */
function drawCell(cell, look, clues) {
	const node = nodes[cell];
	const { square, selected, visitors } = look;
	const { given, pending, digit } = square;
	const states = { given, pending, peer: look.peer, same: digit && look.same, flagged: look.clash || look.flagged };
	node.className = ["cell", ...Object.entries(states).flatMap(([name, on]) => (on ? [name] : []))].join(" ");
	node.dataset.colour = String(square.colour ?? 0);
	node.tabIndex = look.cursor ? 0 : -1;
	node.setAttribute("aria-selected", String(Boolean(selected)));
	node.setAttribute("aria-label", describe(cell, look, clues));
	/** @type {(kind: string, sides: string[], tag?: string) => HTMLElement} */
	const outline = (kind, sides, tag = "") => {
		const line = element("span", `outline ${kind} ${sides.join(" ")}`);
		line.dataset.tag = tag;
		return line;
	};
	fill(node.children[0], [{ ...square, pending: false }, look.tone, look.ninths], () => contents(cell, look));
	for (const mark of node.querySelectorAll(".marks > *")) {
		mark.classList.toggle("same", mark.textContent === String(look.same));
	}
	node.children[1].classList.toggle("visited", visitors.length > 0);
	fill(node.children[1], [visitors, selected], () => [
		...visitors.map(({ name, tone, sides, last }) => outline(`visitor tone-${tone}`, sides, last ? initials(name) : "")),
		...(selected ? [outline("own", selected)] : []),
	]);
}

/**
 * Returns a square without the marks that a placed digit hides, so that a pending digit hides them too.
 * @param {Square[]} squares
 * @param {number} cell
 * @returns {Square}
 */
function visible(squares, cell) {
	const { centre = 0, corner = 0, out = 0, ...square } = squares[cell];
	const possible = square.digit ? 0 : ~seenFrom(squares, cell);
	return { ...square, centre: centre & possible, corner: corner & possible, out: out & possible };
}

/**
 * @param {number} cell
 * @param {Look} look
 */
function contents(cell, { square, tone, ninths }) {
	if (square.digit) {
		return [element("span", tone === undefined || square.given ? "digit" : `digit tone-${tone}`, String(square.digit))];
	}
	const { centre = 0, corner = 0, out = 0 } = square;
	/** @type {(digit: number, kind?: string) => HTMLElement} */
	const mark = (digit, kind = "") => element(has(out, digit) ? "s" : "span", kind, String(digit));
	const [middle, corners] = [digitsOf(centre | out), digitsOf(corner)];
	const fits = corners.length === 0 || (corners.length <= MAX_CORNER && middle.length <= MAX_LINE && !isLabelled(cell));
	if (!ninths && fits) {
		return [
			element("span", "marks corner", ...corners.map((digit) => mark(digit))),
			element("span", middle.length > MAX_LINE ? "marks centre many" : "marks centre", ...middle.map((digit) => mark(digit))),
		];
	}
	// Each digit has a ninth of the cell to itself, so that no number of marks can run together.
	const { columns, rows, left, top, width, height, size } = marksTable(cell);
	const table = element("span", "marks ninths");
	Object.assign(table.style, {
		inset: `${top * 100}% 0 0 ${left * 100}%`,
		gridTemplate: `repeat(${rows}, calc(var(--cell) * ${height})) / repeat(${columns}, calc(var(--cell) * ${width}))`,
		fontSize: `calc(var(--cell) * ${size})`,
	});
	for (const digit of digitsOf(centre | corner | out)) {
		const node = table.appendChild(mark(digit, has(corner, digit) ? "cornered" : ""));
		node.style.gridArea = `${Math.ceil(digit / columns)} / ${((digit - 1) % columns) + 1}`;
	}
	return [table];
}

/**
 * @param {number} cell
 * @param {Look} look
 * @param {Clue[]} clues
 */
function describe(cell, { square, clash, flagged, author, visitors }, clues) {
	const marks = /** @type {const} */ (["centre", "corner", "out"])
		.filter((kind) => square[kind])
		.map((kind) => say(`cell.${kind}`, { Digits: digitsOf(square[kind]).join(" ") }));
	return [
		nameOf(cell),
		square.digit || say("cell.empty"),
		square.given && say("cell.given"),
		square.pending && say("cell.pending"),
		square.digit && author && say("cell.by", { Player: author }),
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
