// The selected cells, and the cursor from which the arrow keys move.

export class Selection {
	/** @type {number[]} */
	cells = [];
	cursor = 40;

	/** @param {() => void} changed */
	constructor(changed) {
		this.changed = changed;
	}

	/** @param {number[]} cells */
	set(cells) {
		this.cells = cells;
		this.cursor = cells.at(-1) ?? this.cursor;
		this.changed();
	}

	/** @param {number} cell */
	add(cell) {
		this.set([...this.cells.filter((other) => other !== cell), cell]);
	}

	/** @param {number} cell */
	toggle(cell) {
		this.set(this.cells.includes(cell) ? this.cells.filter((other) => other !== cell) : [...this.cells, cell]);
	}
}
