// The text box, and its menu of commands, options and values.

import { chooseFile, hasFile, sendWithFile } from "./attach.js";
import { $, el, say } from "./dom.js";
import { openForm } from "./form.js";
import { pendingCommand } from "./message.js";
import { act, seat } from "./seat.js";

const input = $("input");
let items = [];
let selected = -1;
let asked = 0; // counts requests for a menu, so that a late answer is dropped

export function closeMenu() {
  asked++;
  showMenu(null);
}

async function refreshMenu() {
  if (!input.value.trimStart().startsWith("/")) return closeMenu();
  const turn = ++asked;
  selected = -1; // Enter must not pick from a menu for older text.
  const { menu } = await act("suggest", { text: input.value });
  if (turn === asked) showMenu(menu);
}

function showMenu(menu) {
  items = menu?.items ?? [];
  $("menu").hidden = !menu || (items.length === 0 && !menu.detail);
  input.ariaExpanded = String(items.length > 0);
  $("menu-title").replaceChildren(el("b", {}, menu?.title), " ", menu?.detail ?? "");
  $("suggestions").replaceChildren(...items.map((item, i) =>
    el("li", { id: `suggestion-${i}`, role: "option", click: () => pick(item) }, el("b", {}, item.label), el("span", {}, item.detail))));
  select(items.length > 0 && !menu.runnable ? 0 : -1);
}

function select(index) {
  selected = index;
  [...$("suggestions").children].forEach((node, i) => (node.ariaSelected = String(i === index)));
  input.setAttribute("aria-activedescendant", index < 0 ? "" : `suggestion-${index}`);
  $(`suggestion-${index}`)?.scrollIntoView({ block: "nearest" });
}

function pick(item) {
  type(item.text);
  if (item.attach) chooseFile();
}

function type(text) {
  input.value = text;
  input.focus();
  input.dispatchEvent(new Event("input"));
}

// send sends a command or a message. Text that could not be sent goes back in the box.
export async function send(text) {
  if ((!text.trim() && !hasFile()) || !seat.view) return;
  input.value = "";
  closeMenu();
  $("scroller").scrollTop = 0;
  const settle = text.trimStart().startsWith("/") ? pendingCommand() : null;
  const outcome = await (hasFile() ? sendWithFile(text) : act("send", { text }));
  settle?.(outcome);
  if (outcome.stopped && !input.value) input.value = text;
  say($("problem"), outcome.stopped);
  if (outcome.form) openForm(outcome.form);
}

input.addEventListener("input", () => {
  say($("problem"), "");
  refreshMenu();
});

input.addEventListener("keydown", (event) => {
  if (event.isComposing || event.shiftKey) return; // An input method uses these keys too.
  const open = items.length > 0;
  if (event.key === "Escape") closeMenu();
  else if (event.key === "ArrowDown" && open) select((selected + 1) % items.length);
  else if (event.key === "ArrowUp" && open) select((selected > 0 ? selected : items.length) - 1);
  else if (event.key === "Tab" && open) pick(items[Math.max(selected, 0)]);
  else if (event.key === "Enter" && selected >= 0) pick(items[selected]);
  else if (event.key === "Enter") send(input.value);
  else return;
  event.preventDefault();
});

input.addEventListener("blur", closeMenu);
// A tap on the menu or on a button beside the box must not blur the box.
$("composer").addEventListener("mousedown", (event) => event.target !== input && event.preventDefault());
$("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send(input.value);
});
$("slash").addEventListener("click", () => type(input.value.startsWith("/") ? input.value : "/"));
