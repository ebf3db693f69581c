// The switches under More, which the browser remembers. The style sheets read them from the root's classes.

import { buttons } from "./dom.js";
import { Shelf } from "./storage.js";

const shelf = new Shelf("preference");
const device = matchMedia("(prefers-color-scheme: dark)");

/** @type {Record<string, boolean>} Those that the player has set. */
const chosen = shelf.load();

/** @param {string} name */
export function prefers(name) {
	return chosen[name] ?? (name === "dark" ? device.matches : name === "ninths" || name === "clock");
}

/** @param {() => void} changed */
export function listenToPreferences(changed) {
	for (const button of buttons("[data-preference]")) {
		const name = button.dataset.preference ?? "";
		const show = () => {
			button.setAttribute("aria-checked", String(prefers(name)));
			document.documentElement.classList.toggle(`with-${name}`, prefers(name));
			document.documentElement.classList.toggle(`without-${name}`, !prefers(name));
		};
		button.addEventListener("click", () => {
			chosen[name] = !prefers(name);
			shelf.save(chosen);
			show();
			changed();
		});
		device.addEventListener("change", show);
		show();
	}
}
