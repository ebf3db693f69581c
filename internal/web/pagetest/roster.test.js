import assert from "node:assert/strict";
import { test } from "node:test";
import { clock } from "../page/clock.js";
import { initials, roster } from "../page/roster.js";

test("players whose keys pick one colour get different ones, the first seat keeping its own", () => {
	const members = roster([{ key: "03", name: "Ada" }], [{ key: "0b", name: "Ben", cells: [4] }]);
	assert.deepEqual(members, [
		{ key: "03", name: "Ada", tone: 3, cells: undefined },
		{ key: "0b", name: "Ben", tone: 4, cells: [4] },
	]);
});

test("any name has initials", () => {
	assert.deepEqual(["ada", "Player 2", "小明", "🦊", ""].map(initials), ["A", "P2", "小", "?", "?"]);
});

test("the clock shows hours only once there are some", () => {
	assert.deepEqual([5_000, 245_000, 3_845_000].map(clock), ["0:05", "4:05", "1:04:05"]);
});
