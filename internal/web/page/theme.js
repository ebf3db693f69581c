// Light or dark: as the device prefers, until the player chooses.

const root = document.documentElement;
root.dataset.theme = localStorage.getItem("theme") ?? "";

export function switchTheme() {
	const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
	root.dataset.theme = dark ? "light" : "dark";
	localStorage.setItem("theme", root.dataset.theme);
}
