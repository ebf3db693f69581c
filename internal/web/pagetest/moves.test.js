import assert from "node:assert/strict";
import { test } from "node:test";
import "./classic.js";
import { CELLS, remaining, step } from "../page/cells.js";
import { Editor } from "../page/editor.js";
import { erase, predict, write } from "../page/moves.js";

const board = (squares = {}) => CELLS.map((cell) => squares[cell] ?? {});

test("a mark goes on every cell until all have it, and then comes off", () => {
	assert.equal(write(board({ 0: { centre: 1 << 5 } }), [0, 1], "centre", 5).off, false);
	assert.equal(write(board({ 0: { centre: 1 << 5 }, 1: { centre: 1 << 5 } }), [0, 1], "centre", 5).off, true);
});

test("a mark passes over filled cells, and those where its digit cannot go", () => {
	const squares = board({ 0: { digit: 1, given: true }, 73: { digit: 5 } });
	assert.deepEqual(write(squares, [0, 1, 2], "corner", 5).cells, [2]);
});

test("a digit in cells that see each other is a corner mark", () => {
	assert.equal(write(board(), [0, 1], "digit", 5).do, "corner");
	assert.equal(write(board(), [0, 40], "digit", 5).do, "digit");
});

test("erasing takes digits, then marks, then colours, and never a given", () => {
	let squares = board({ 0: { digit: 1, colour: 2 }, 1: { corner: 4 }, 2: { digit: 3, given: true } });
	for (const layer of ["digit", "clear", "colour"]) {
		const action = erase(squares, [0, 1, 2], "digit");
		assert.equal(action.do, layer);
		squares = predict(squares, [action], 1);
	}
	assert.equal(erase(squares, [0, 1, 2], "digit"), undefined);
});

test("an action shows as pending, and the same once the saved board holds it", () => {
	const saved = board({ 0: { centre: 0b110 } });
	const actions = [{ do: "out", cells: [0], digit: 1 }];
	const once = predict(saved, actions, 1);
	assert.deepEqual(once[0], { centre: 0b100, corner: 0, out: 0b10, pending: true });
	assert.deepEqual(predict(once, actions, 1), once);
	assert.deepEqual(saved[0], { centre: 0b110 });
});

test("digit first: a tap writes the digit, a second erases it, and a filled cell lends its own", () => {
	let squares = board({ 80: { digit: 2, given: true } });
	const act = (action) => {
		squares = predict(squares, [action], 1);
	};
	const editor = new Editor({ squares: () => squares, act, changed() {}, expert: () => true });
	const tap = (cell) => {
		editor.selection.set([cell]);
		editor.release();
	};
	editor.press(7);
	tap(0);
	tap(40);
	assert.equal(remaining(squares)[7], 7);
	tap(0);
	assert.equal(remaining(squares)[7], 8);
	editor.erase(); // Nothing is selected, so this chooses the eraser.
	assert.equal(remaining(squares)[7], 8);
	tap(40);
	assert.equal(remaining(squares)[7], 9);
	editor.press(7);
	tap(80);
	assert.equal(editor.digit, 2);
	editor.press(2);
	assert.equal(editor.digitFirst, false);
});

test("the cursor wraps at the edges", () => {
	assert.equal(step(0, -1, -1), 80);
	assert.equal(step(8, 0, 1), 0);
});
