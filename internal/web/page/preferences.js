// The switches under More, which the browser remembers. The style sheets read them from the root's classes.

import { buttons } from "./dom.js";
import { Shelf } from "./storage.js";

const shelf = new Shelf("preference");
const device = matchMedia("(prefers-color-scheme: dark)");

/** @type {Record<string, boolean>} Those that the player has set. */
const chosen = shelf.load();

/** @param {string} name */
export function prefers(name) {
	return chosen[name] ?? { dark: device.matches, ninths: !chosen.expert, clock: true }[name] ?? false;
}

function showPreferences() {
	for (const button of buttons("[data-preference]")) {
		const name = button.dataset.preference ?? "";
		button.setAttribute("aria-checked", String(prefers(name)));
		document.documentElement.classList.toggle(`with-${name}`, prefers(name));
		document.documentElement.classList.toggle(`without-${name}`, chosen[name] === false); // Otherwise the device decides.
	}
}

/** @param {() => void} changed */
export function listenToPreferences(changed) {
	for (const button of buttons("[data-preference]")) {
		const name = button.dataset.preference ?? "";
		button.addEventListener("click", () => {
			chosen[name] = !prefers(name);
			shelf.save(chosen);
			showPreferences();
			changed();
		});
	}
	device.addEventListener("change", showPreferences);
	showPreferences();
}
