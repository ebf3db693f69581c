// Draws a puzzle's lines and shapes under the digits, and finds the room that they leave for marks. It knows no kind of clue.

import { columnOf, DIGITS, openSides, rowOf } from "./cells.js";
import { byId, svg } from "./dom.js";

/** @import { Puzzle, Shape } from "./protocol.js" */

/** A cell's side in a drawing's units. Browsers draw text badly at a size below 1. */
export const SIDE = 100;

/** The share of a cell that marks leave free at each edge. Cages, walls and dots need more. */
let edge = 0;
/** @type {Set<number>} The cells with a text in their top left corner. */
let labelled = new Set();

/** @param {Puzzle} puzzle */
export function drawShapes({ size, box, shapes, margins }) {
	const board = byId("board");
	board.classList.toggle("drawn", shapes.length > 0);
	["top", "right", "bottom", "left"].forEach((side, i) => void board.style.setProperty(`--${side}-margin`, String(margins[i])));
	for (const layer of board.querySelectorAll("svg")) {
		layer.setAttribute("viewBox", `0 0 ${size * SIDE} ${size * SIDE}`);
	}
	byId("cell-lines").setAttribute("d", gridLines(size, 1, 1));
	byId("box-lines").setAttribute("d", gridLines(size, ...box));
	byId("under").replaceChildren(...shapes.filter((shape) => !shape.over).map(nodeOf));
	byId("over").replaceChildren(...shapes.filter((shape) => shape.over).map(nodeOf));

	edge = shapes.length > 0 ? 0.12 : 0.05;
	const texts = shapes.filter((shape) => shape.kind === "text").map((shape) => shape.points[0]);
	const cornered = texts.filter(([x, y]) => x > 0 && x < size && y > 0 && x % 1 < 0.6 && y % 1 > 0.05 && y % 1 < 0.3);
	labelled = new Set(cornered.map(([x, y]) => Math.floor(y) * 9 + Math.floor(x)));
}

/**
 * Returns an SVG path with a line after every so many rows and columns, but for the last.
 * @type {(size: number, rows: number, columns: number) => string}
 */
function gridLines(size, rows, columns) {
	/** @param {number} every */
	const places = (every) => DIGITS.filter((n) => n % every === 0 && n < size).map((n) => n * SIDE);
	return [...places(rows).map((y) => `M0 ${y}h${size * SIDE}`), ...places(columns).map((x) => `M${x} 0v${size * SIDE}`)].join("");
}

/** @param {Shape} shape */
function nodeOf({ kind, points, stroke = "none", fill = "none", thickness = 0, dashed, round, angle = 0, text = "", ...size }) {
	const [[x, y]] = points;
	const [width, height] = [(size.width ?? 0) * SIDE, (size.height ?? 0) * SIDE];
	const paint = { fill, stroke, "stroke-width": thickness * SIDE };
	const transform = `translate(${x * SIDE} ${y * SIDE}) rotate(${angle})`;
	switch (kind) {
		case "path": {
			const line = [points[0], ...points].map(([x, y]) => `${x * SIDE},${y * SIDE}`).join(" "); // A lone point is a dot.
			return svg("polyline", { ...paint, points: line, "stroke-dasharray": dashed ? "7 8" : "none" });
		}
		case "box":
			return svg("rect", {
				...paint,
				transform,
				x: -width / 2,
				y: -height / 2,
				width,
				height,
				rx: round ? Math.min(width, height) / 2 : 0,
			});
		default:
			return svg("text", { ...paint, transform, "font-size": height, "stroke-width": height / 5 }, text);
	}
}

/** @param {number} cell */
export const isLabelled = (cell) => labelled.has(cell);

/**
 * Returns the table in which a cell's candidates stand, as on a telephone's keys, and their size. Lengths are shares of the cell.
 * @param {number} cell
 */
export function marksTable(cell) {
	const columns = DIGITS.length > 4 ? 3 : 2;
	const rows = Math.ceil(DIGITS.length / columns);
	const top = labelled.has(cell) ? 0.29 : edge;
	const [width, height] = [(1 - 2 * edge) / columns, (1 - top - Math.min(edge, 0.1)) / rows];
	return { columns, rows, left: edge, top, width, height, size: Math.min(0.27, height * 1.17, width) };
}

/** @param {number} cell */
const startAt = (cell) => `M${columnOf(cell) * SIDE} ${rowOf(cell) * SIDE}`;
const EDGES = { top: `h${SIDE}`, right: `m${SIDE} 0v${SIDE}`, bottom: `m0 ${SIDE}h${SIDE}`, left: `v${SIDE}` };

/**
 * Returns an SVG path that covers some cells.
 * @param {number[]} cells
 */
export const areaOf = (cells) => cells.map((cell) => `${startAt(cell)}h${SIDE}v${SIDE}h-${SIDE}z`).join("");

/**
 * Returns an SVG path that runs around some cells, and not between them.
 * @param {number[]} cells
 */
export const edgeOf = (cells) =>
	cells.flatMap((cell) => openSides(cell, cells).map((side) => startAt(cell) + EDGES[side])).join("");
