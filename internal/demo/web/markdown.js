// Draws Discord's markdown as DOM nodes.

import { el } from "./dom.js";

// A rule is a sticky pattern and what to draw for it. The first that matches wins.
const wrap = (tag) => (m, view) => el(tag, {}, inline(m[1], view));
const pill = (text) => el("span", { class: "mention" }, text);
const link = (href, ...text) => el("a", { href, target: "_blank", rel: "noopener noreferrer" }, ...text);

const spans = [
  [/\\([^\p{L}\p{N}\s])/uy, (m) => m[1]],
  [/```(?:[\w+.#-]+\n)?\n*([^]+?)\n*```\n?/y, (m) => el("pre", {}, el("code", {}, m[1]))],
  [/(`+)([^]*?[^`])\1(?!`)/y, (m) => el("code", {}, m[2].replace(/^ (?= *`)|(?<=` *) $/g, ""))],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, (m, view) => spoiler(inline(m[1], view))],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/\*(?!\s)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap("em")],
  [/\b_((?:\\[^]|[^\\_])+?)_\b/y, wrap("em")],
  [/<@!?(\d+)>/y, (m, view) => pill(`@${view.names[m[1]] ?? "unknown-user"}`)],
  [/<#(\d+)>/y, (m, view) => pill(`#${view.names[m[1]] ?? "unknown"}`)],
  [/<(\/[^:<>\n]+):\d+>/y, (m) => pill(m[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (m, view) => timestamp(new Date(m[1] * 1000), m[2] ?? "f", view.locale)],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (m) => link(m[2], m[1])],
  [/<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (m) => link(m[1] ?? m[0], m[1] ?? m[0])],
];

// These apply only at the start of a line. Quotes do not nest.
const lines = [
  [/(#{1,3}) +(\S.*)\n?/y, (m, view) => el(`h${m[1].length + 2}`, {}, inline(m[2], view))],
  [/-# +(\S.*)\n?/y, (m, view) => el("small", {}, inline(m[1], view))],
  [/(?: *[-*] +\S.*\n?)+/y, (m, view) => el("ul", {}, items(m[0], view))],
  [/(?= *(\d{1,9}))(?: *\d{1,9}\. +\S.*\n?)+/y, (m, view) => el("ol", { start: m[1] }, items(m[0], view))],
];
const blocks = [
  [/>>> ([^]*)/y, (m, view) => el("blockquote", {}, draw(m[1], view, lines))],
  [/(?:> .*\n?)+/y, (m, view) => el("blockquote", {}, draw(m[0].replace(/^> /gm, ""), view, lines))],
  ...lines,
];

// markdown returns the nodes for text. The view gives names and a locale.
export const markdown = (text, view) => draw(text, view, blocks);

const inline = (text, view) => draw(text, view, []);

function draw(text, view, lineRules) {
  const nodes = [];
  const atLineStart = [...lineRules, ...spans];
  for (let at = 0; at < text.length; ) {
    const [node, length] = next(text, at, at === 0 || text[at - 1] === "\n" ? atLineStart : spans, view);
    if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += node;
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

function next(text, at, rules, view) {
  for (const [pattern, make] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [make(match, view), match[0].length];
  }
  return [text[at], 1];
}

function items(text, view) {
  return [...text.matchAll(/^( *)\S+ +(.*)/gm)].map((m) => el("li", { class: m[1] !== "" && "nested" }, inline(m[2], view)));
}

function spoiler(children) {
  const hidden = el("span", { "aria-hidden": "true" }, children);
  const reveal = (event) => {
    if (event.key && event.key !== "Enter" && event.key !== " ") return;
    cover.replaceWith(el("span", { class: "spoiler" }, [...hidden.childNodes]));
  };
  const cover = el("span", { class: "spoiler", role: "button", tabindex: 0, "aria-label": "Spoiler", click: reveal, keydown: reveal }, hidden);
  return cover;
}

const formats = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const units = Object.entries({ year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 });

// timestamp shows a moment in one of Discord's styles.
export function timestamp(date, style, locale) {
  const text = style === "R" ? relative(date, locale) : date.toLocaleString(locale, formats[style]);
  return el("time", { datetime: date.toISOString(), lang: locale, "data-style": style, title: date.toLocaleString(locale, formats.F) }, text);
}

function relative(date, locale) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
  return new Intl.RelativeTimeFormat(locale, { numeric: unit === "second" ? "auto" : "always" }).format(Math.round(seconds / size), unit);
}

setInterval(() => {
  for (const node of document.querySelectorAll('time[data-style="R"]')) {
    node.textContent = relative(new Date(node.dateTime), node.lang);
  }
}, 10000);
