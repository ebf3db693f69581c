// Light or dark: as the device prefers, until the player chooses.

import { keep, recall } from "./storage.js";

const root = document.documentElement;
root.dataset.theme = recall("localStorage", "theme") ?? "";

export function switchTheme() {
	const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
	root.dataset.theme = dark ? "light" : "dark";
	keep("localStorage", "theme", root.dataset.theme);
}
