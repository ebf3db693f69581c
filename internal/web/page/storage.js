// What the browser keeps for the page. Where it is set to keep nothing, it throws, and the page does without.

/** A Shelf is the values that the browser keeps under one name. Each has a key of its own, so that tabs can share a shelf. */
export class Shelf {
	/** @type {Map<string, string>} What this tab has read or written. */
	#known = new Map();

	/** @param {string} name */
	constructor(name) {
		this.prefix = `${name} `;
	}

	/** @returns {Record<string, any>} */
	load() {
		try {
			for (const key of Object.keys(localStorage).filter((key) => key.startsWith(this.prefix))) {
				this.#known.set(key.slice(this.prefix.length), localStorage[key]);
			}
			return Object.fromEntries([...this.#known].map(([key, text]) => [key, JSON.parse(text)]));
		} catch {
			return {};
		}
	}

	/**
	 * Replaces the values that this tab knows of, and leaves any that another has added.
	 * @param {Record<string, unknown>} values
	 */
	save(values) {
		const before = this.#known;
		this.#known = new Map(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
		try {
			for (const key of new Set([...before.keys(), ...this.#known.keys()])) {
				const text = this.#known.get(key);
				if (text === undefined) {
					localStorage.removeItem(this.prefix + key);
				} else if (text !== before.get(key)) {
					localStorage.setItem(this.prefix + key, text);
				}
			}
		} catch {}
	}
}
