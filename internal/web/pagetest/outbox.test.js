import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import "./classic.js";
import { CELLS } from "../page/cells.js";
import { backoff } from "../page/connection.js";
import { Outbox } from "../page/outbox.js";

globalThis.crypto ??= webcrypto; // Node 18 has no such global.

const game = (revision, digit = 0) => ({ id: "1", revision, squares: CELLS.map((cell) => (cell === 0 ? { digit } : {})) });
const place = (digit) => ({ do: "digit", cells: [0], digit });

function outboxOf(...actions) {
	const outbox = new Outbox();
	for (const action of actions) {
		outbox.add(action, game(1), game(1).squares);
	}
	return outbox;
}

test("actions go out one at a time, in order", () => {
	const outbox = outboxOf(place(1), { do: "undo" });
	const first = outbox.next(game(1), 0);
	assert.equal(outbox.next(game(1), 0), undefined);
	outbox.settle(first.id);
	assert.equal(outbox.next(game(2, 1), 0).action.do, "undo");
});

function reloaded(outbox) {
	const next = new Outbox();
	next.restore(JSON.parse(JSON.stringify(Object.fromEntries(Object.entries(outbox.kept).reverse()))));
	return next;
}

test("moves outlast the page, in order and under their IDs, but a hint does not", () => {
	const outbox = outboxOf(place(1), { do: "hint" }, place(2), place(3));
	const { id } = outbox.next(game(1), 0);
	assert.deepEqual(reloaded(outbox).pending(game(1)), [place(1), place(2), place(3)]);
	assert.equal(reloaded(outbox).next(game(1), 86_400_000).id, id);
});

test("an undo that the server may have forgotten is listed, and not sent again", () => {
	const outbox = outboxOf({ do: "undo" });
	outbox.next(game(1), 0);
	outbox.retry();
	assert.equal(outbox.next(game(1), 3_600_000), undefined);
	assert.equal(outbox.refused.length, 1);
});

test("a refused move is kept until its cell is written in again", () => {
	const outbox = outboxOf(place(1));
	outbox.settle(outbox.next(game(1), 0).id, "It clashes.");
	outbox.add({ ...place(1), cells: [1] }, game(1), game(1).squares);
	assert.equal(reloaded(outbox).refused[0].refusal, "It clashes.");
	outbox.add(place(2), game(1), game(1).squares);
	assert.deepEqual(outbox.refused, []);
});

test("a double tap asks once", () => {
	assert.equal(outboxOf({ do: "next" }, { do: "next" }).entries.length, 1);
});

test("a move may overwrite what the player saw, and nothing newer", () => {
	const own = new Outbox();
	own.add(place(2), game(1), game(1, 1).squares);
	assert.equal(own.next(game(5, 1), 0).seen, 5);
	assert.equal(outboxOf(place(2)).next(game(5, 9), 0).seen, 1);
});

test("undo withdraws a move that is still unsent, and redo puts it back", () => {
	const outbox = outboxOf(place(1), place(2));
	outbox.next(game(1), 0);
	assert.ok(outbox.reverse({ do: "undo" }));
	assert.deepEqual(outbox.pending(game(1)), [place(1)]);
	assert.ok(!outbox.reverse({ do: "undo" }));
	assert.ok(outbox.reverse({ do: "redo" }));
	assert.deepEqual(outbox.pending(game(1)), [place(1), place(2)]);
});

test("the undo of a refused move is never sent", () => {
	const outbox = outboxOf(place(1), { do: "undo" }, place(2));
	outbox.settle(outbox.next(game(1), 0).id, "No.");
	assert.deepEqual(outbox.pending(game(1)), [place(2)]);
});

test("moves made for one game do not show on the next", () => {
	assert.deepEqual(outboxOf(place(1)).pending({ ...game(2), id: "2" }), []);
});

test("through a restart of twenty seconds, a page tries again within a second", () => {
	for (let failures = 0; failures < 50; failures++) {
		assert.ok(backoff(failures) >= 400 && backoff(failures) < 1000);
	}
});
