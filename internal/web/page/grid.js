// Draws the cells, and describes each for a screen reader.

import { CELLS, columnOf, DIGITS, digitsOf, has, nameOf, openSides, rowOf, seenDigits, sees } from "./cells.js";
import { byId, element, fill, setHidden, whenChanged } from "./dom.js";
import { initials } from "./roster.js";
import { areaOf, edgeOf, isLabelled, marksTable } from "./shapes.js";
import { say } from "./words.js";

/** @import { Clue, Square } from "./protocol.js" */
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
 * @property {boolean} ninths Marks stand in their fixed ninths.
 */

/**
 * @typedef {object} Look All that decides how one cell is drawn and described, but for the player's own selection.
 * @property {number} digit
 * @property {boolean} given
 * @property {boolean} pending
 * @property {number} colour
 * @property {number} centre Like the next two, without the marks that a peer's digit hides, even a pending one.
 * @property {number} corner
 * @property {number} out
 * @property {string} [author] Who placed its digit.
 * @property {number} [tone] Theirs, if several play.
 * @property {boolean} clash
 * @property {boolean} flagged
 * @property {boolean} ninths
 * @property {Visitor[]} [visitors]
 */

/** @typedef {{name: string, tone: number, sides: string[], last: boolean}} Visitor Another player who has selected a cell. */

/** How many marks fit in a cell's top and bottom rows, and in the line between them. */
const [MAX_CORNER, MAX_LINE] = [6, 4];

/** The milliseconds that the wave over a solved grid takes from one cell to the next. */
const WAVE_STEP = 55;

/** @type {HTMLElement[]} By cell. */
let nodes = [];
/** @type {Look[]} As each cell was last drawn. */
let looks = [];
/** @type {number[]} The cells that show the player's selection, or their cursor. */
let touched = [];

/** Makes the cells of the puzzle. Without one the document has none. */
export function buildGrid() {
	[nodes, looks, touched] = [[], [], []];
	for (const cell of CELLS) {
		const node = element("div", "cell", element("span", "writing"), element("span", "visitors"));
		node.setAttribute("role", "gridcell");
		node.setAttribute("aria-selected", "false");
		node.tabIndex = -1;
		node.dataset.cell = String(cell);
		node.style.animationDelay = `${(rowOf(cell) + columnOf(cell)) * WAVE_STEP}ms`;
		nodes[cell] = node;
	}
	const rows = DIGITS.map((n) => {
		const row = element("div", "row", ...nodes.slice(n * 9 - 9, n * 9 - 9 + DIGITS.length));
		row.setAttribute("role", "row");
		return row;
	});
	byId("game").style.setProperty("--size", String(DIGITS.length));
	byId("grid").replaceChildren(...rows);
	byId("rows").replaceChildren(...DIGITS.map((n) => element("span", "", "ABCDEFGHI"[n - 1])));
	byId("columns").replaceChildren(...DIGITS.map((n) => element("span", "", String(n))));
}

/** @param {number} cell */
export function cellNode(cell) {
	return nodes[cell];
}

/**
 * Draws each layer of the grid if what it shows has changed, so that a tap touches only a few nodes.
 * @param {Scene} scene
 */
export function drawGrid({ clues, squares, selection, cursor, focusDigit, flagged, members, you, ninths }) {
	const written = drawCells(nodes, squares, flagged, members, you, ninths, clues);
	drawSame(written, focusDigit);
	drawSelection(nodes, selection, cursor);
	drawTints(written, selection, focusDigit);
}

const drawCells = whenChanged(
	/**
	 * Draws the cells whose look has changed, and returns the looks of all.
	 * @type {(nodes: HTMLElement[], squares: Square[], flagged: number[], members: Member[], you: string, ninths: boolean, clues: Clue[]) => Look[]}
	 */
	(nodes, squares, flagged, members, you, ninths, clues) => {
		const [before, seen, visitors] = [looks, seenDigits(squares), visitorsOf(members, you)];
		looks = [];
		for (const cell of CELLS) {
			const { digit = 0, given = false, pending = false, colour = 0, by = 0, centre = 0, corner = 0, out = 0 } = squares[cell];
			const author = members[by - 1];
			const possible = digit ? 0 : ~seen[cell];
			looks[cell] = {
				digit,
				given,
				pending,
				colour,
				centre: centre & possible,
				corner: corner & possible,
				out: out & possible,
				author: author?.name,
				tone: members.length > 1 && !given ? author?.tone : undefined,
				clash: has(seen[cell], digit),
				flagged: flagged.includes(cell),
				ninths,
				visitors: visitors[cell],
			};
			if (differ(looks[cell], before[cell])) {
				drawCell(nodes[cell], cell, looks[cell], clues);
			}
		}
		return looks;
	},
);

/** @type {(a: Record<string, unknown>, b?: Record<string, unknown>) => boolean} */
function differ(a, b) {
	for (const name in a) {
		if (a[name] !== b?.[name]) {
			return true;
		}
	}
	return false;
}

const visitorsOf = whenChanged(
	/** @type {(members: Member[], you: string) => Visitor[][]} By cell. */
	(members, you) => {
		/** @type {Visitor[][]} */
		const visitors = [];
		for (const { cells = [], tone, name } of members.filter((member) => member.key !== you)) {
			for (const cell of cells) {
				visitors[cell] = [...(visitors[cell] ?? []), { name, tone, sides: openSides(cell, cells), last: cells.at(-1) === cell }];
			}
		}
		return visitors;
	},
);

const drawSame = whenChanged(
	/**
	 * Highlights a digit wherever it is written. The looks are given only so that it runs again when they change.
	 * @type {(looks: Look[], digit: number) => void}
	 */
	(_, digit) => {
		for (const node of byId("grid").querySelectorAll(`.same, [data-digit="${digit}"]`)) {
			node.classList.toggle("same", node.getAttribute("data-digit") === String(digit));
		}
	},
);

const drawSelection = whenChanged(
	/** @type {(nodes: HTMLElement[], selection: number[], cursor: number) => void} */
	(nodes, selection, cursor) => {
		const before = touched;
		touched = [...selection, cursor].filter((cell) => nodes[cell]);
		for (const cell of [...before, ...touched]) {
			nodes[cell].tabIndex = cell === cursor ? 0 : -1;
			nodes[cell].setAttribute("aria-selected", String(selection.includes(cell)));
		}
		byId("selection").setAttribute("d", edgeOf(selection));
		const only = selection.length === 1 ? selection[0] : -1;
		DIGITS.forEach((_, i) => {
			byId("rows").children[i].classList.toggle("lit", rowOf(only) === i);
			byId("columns").children[i].classList.toggle("lit", columnOf(only) === i);
		});
	},
);

const drawTints = whenChanged(
	/**
	 * Gives each cell one tint at most. A tint is one path for all its cells, since restyling twenty cells takes a frame.
	 * @type {(looks: Look[], selection: number[], digit: number) => void}
	 */
	(looks, selection, digit) => {
		const free = CELLS.filter((cell) => !looks[cell].clash && !looks[cell].flagged);
		const others = free.filter((cell) => !selection.includes(cell));
		/** @param {number} cell */
		const isSame = (cell) => digit > 0 && looks[cell].digit === digit;
		const tints = {
			selected: free.filter((cell) => selection.includes(cell)),
			same: others.filter(isSame),
			peer: others.filter((cell) => selection.length === 1 && !isSame(cell) && sees(selection[0], cell)),
		};
		for (const [name, cells] of Object.entries(tints)) {
			byId(`tint-${name}`).setAttribute("d", areaOf(cells));
		}
	},
);

/** @param {Visitor} visitor */
function outline({ name, tone, sides, last }) {
	const line = element("span", `outline tone-${tone} ${sides.join(" ")}`);
	line.dataset.tag = last ? initials(name) : "";
	return line;
}

/** @type {(node: HTMLElement, cell: number, look: Look, clues: Clue[]) => void} */
function drawCell(node, cell, look, clues) {
	const { visitors = [] } = look;
	node.classList.toggle("given", look.given);
	node.classList.toggle("pending", look.pending);
	node.classList.toggle("flagged", look.clash || look.flagged);
	if (look.colour) {
		node.dataset.colour = String(look.colour);
	} else {
		delete node.dataset.colour; // The attribute brings variables, which make all in the cell dear to style.
	}
	node.setAttribute("aria-label", describe(cell, look, clues));
	drawWriting(node.children[0], cell, look);
	fill(node.children[1], visitors, () => visitors.map(outline));
}

/** @type {(node: Element, cell: number, look: Look) => void} */
function drawWriting(node, cell, { digit, centre, corner, out, tone, ninths }) {
	const all = centre | corner | out;
	const [middle, corners] = [digitsOf(centre | out), digitsOf(corner)];
	const fits = corners.length === 0 || (corners.length <= MAX_CORNER && middle.length <= MAX_LINE && !isLabelled(cell));
	node.classList.toggle("pencilled", all !== 0);
	if (all === 0) {
		fill(node, [digit, tone], () => (digit ? [numeral(digit, tone === undefined ? "digit" : `digit tone-${tone}`)] : []));
	} else if (fits && !ninths) {
		fill(node, [centre, corner, out], () => [
			element("span", "marks corner", ...corners.map((mark) => numeral(mark))),
			element("span", middle.length > MAX_LINE ? "marks centre many" : "marks centre", ...middle.map((mark) => numeral(mark))),
		]);
	} else {
		fill(node, "ninths", () => [tableOfNinths(cell)]);
	}
	for (const mark of /** @type {NodeListOf<HTMLElement>} */ (node.querySelectorAll(".marks > *"))) {
		const digit = Number(mark.dataset.digit);
		setHidden(mark, !has(all, digit));
		mark.classList.toggle("out", has(out, digit));
		mark.classList.toggle("cornered", has(corner, digit));
	}
}

/** @param {number} digit */
function numeral(digit, className = "") {
	const node = element("span", className, String(digit));
	node.dataset.digit = String(digit);
	return node;
}

/**
 * Returns every digit in a ninth of the cell of its own, so that no number of marks can run together.
 * @param {number} cell
 */
function tableOfNinths(cell) {
	const { columns, rows, left, top, width, height, size } = marksTable(cell);
	const table = element("span", "marks ninths");
	Object.assign(table.style, {
		inset: `${top * 100}% 0 0 ${left * 100}%`,
		gridTemplate: `repeat(${rows}, calc(var(--cell) * ${height})) / repeat(${columns}, calc(var(--cell) * ${width}))`,
		fontSize: `calc(var(--cell) * ${size})`,
	});
	for (const digit of DIGITS) {
		table.appendChild(numeral(digit)).style.gridArea = `${Math.ceil(digit / columns)} / ${((digit - 1) % columns) + 1}`;
	}
	return table;
}

/** @type {(cell: number, look: Look, clues: Clue[]) => string} */
function describe(cell, look, clues) {
	const { digit, given, pending, colour, clash, flagged, author, visitors = [] } = look;
	const marks = /** @type {const} */ (["centre", "corner", "out"])
		.filter((kind) => look[kind])
		.map((kind) => say(`cell.${kind}`, { Digits: digitsOf(look[kind]).join(" ") }));
	return [
		nameOf(cell),
		digit || say("cell.empty"),
		given && say("cell.given"),
		pending && say("cell.pending"),
		digit && author && say("cell.by", { Player: author }),
		...marks,
		colour && say(`colour.${colour}`),
		clash && say("cell.clash"),
		flagged && !clash && say("cell.flagged"),
		...clues.filter((clue) => clue.cells.includes(cell)).map((clue) => clue.text),
		...visitors.map((visitor) => say("cell.visitor", { Player: visitor.name })),
	]
		.filter(Boolean)
		.join(", ");
}
