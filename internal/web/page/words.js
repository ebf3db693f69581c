// The page's sentences, which the server puts in the document in the player's language.

import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const words = JSON.parse(byId("words").textContent ?? "{}");

/**
 * Returns a message of the catalogue web.toml, with its placeholders filled.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
	return (words[id] ?? "").replace(/{{\.(\w+)}}/g, (_, name) => String(values[name]));
}
