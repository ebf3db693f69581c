// What the browser keeps for the page. Where it is set to keep nothing, it throws, and the page does without.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
export function recall(shelf, key) {
	try {
		return window[shelf].getItem(key);
	} catch {
		return null;
	}
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {string} value
 */
export function keep(shelf, key, value) {
	try {
		window[shelf].setItem(key, value);
	} catch {}
}
