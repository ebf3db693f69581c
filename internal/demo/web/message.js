// Draws the channel's messages, with their pictures and buttons.

import { $, el, say } from "./dom.js";
import { openForm } from "./form.js";
import { markdown, timestamp } from "./markdown.js";
import { act, seat, url } from "./seat.js";

const drawn = new WeakMap(); // from an article to the data that it shows

// showMessages redraws only what has changed, so that focus and open spoilers last.
export function showMessages(view) {
  const list = $("messages");
  const stale = new Map([...list.children].map((node) => [node.dataset.id, node]));
  for (const m of view.messages) {
    const old = stale.get(m.id);
    const data = JSON.stringify([m, view.locale]);
    stale.delete(m.id);
    if (drawn.get(old) === data) continue;
    const node = article(m, view);
    drawn.set(node, data);
    if (old) replace(old, node);
    else list.append(node); // IDs only grow.
  }
  for (const node of stale.values()) node.remove();
}

function replace(old, node) {
  const controls = (article) => [...article.querySelectorAll(".row > *")];
  const focused = controls(old).indexOf(document.activeElement);
  old.replaceWith(node);
  controls(node)[focused]?.focus({ preventScroll: true });
}

export function avatar(name, view) {
  const player = view.players.indexOf(name);
  if (player < 0) return el("img", { class: "avatar", src: "icon.svg", alt: "" });
  return el("span", { class: `avatar player-${player}`, "aria-hidden": "true", "data-initials": name.replace(/[^A-Z0-9]/g, "") });
}

function article(m, view) {
  const author = view.names[m.from];
  return el("article", { "data-id": m.id, "data-private": m.private, "aria-busy": m.loading && "true" },
    m.command && el("p", { class: "used" }, el("b", {}, view.names[m.for]), " used ", el("span", { class: "mention" }, commandName(m, view))),
    avatar(author, view),
    el("header", {}, el("b", {}, author), m.from === view.bot && el("span", { class: "tag" }, "APP"), timestamp(new Date(m.time), "t", view.locale), appsMenu(m, view)),
    el("div", { class: "body" },
      m.loading && el("p", { class: "muted" }, `${author} is thinking…`),
      el("div", { class: "content" }, markdown(m.content, view), m.edited && m.content && el("span", { class: "edited" }, "(edited)")),
      (m.attachments ?? []).map((file) => attachment(m, file)),
      (m.components ?? []).map((row) => el("div", { class: "row" }, row.components.map((c) => button(m, c)))),
      el("p", { class: "error", role: "alert", hidden: true }),
      m.private && privateNote(() => act("dismiss", { id: m.id }))));
}

const appName = (app, view) => app.name_localizations?.[view.locale] ?? app.name;

function commandName(m, view) {
  const app = view.apps?.find((app) => app.name === m.command);
  return app ? appName(app, view) : `/${m.command}`;
}

// appsMenu holds the message commands, which Discord shows on a long press or a right click.
function appsMenu(m, view) {
  if (!view.apps?.length) return null;
  const run = async (app, menu) => {
    menu.open = false;
    $("scroller").scrollTop = 0;
    const settle = pendingCommand();
    const outcome = await act("app", { id: m.id, text: app.name });
    settle(outcome);
    say($("problem"), outcome.stopped);
  };
  return el("details", { class: "apps", name: "apps" }, el("summary", {}, "Apps"), el("div", {},
    view.apps.map((app) => el("button", { click: (event) => run(app, event.target.closest("details")) }, appName(app, view)))));
}

function privateNote(dismiss) {
  return el("p", { class: "private" }, "Only you can see this • ", el("button", { click: dismiss }, "Dismiss message"));
}

function attachment(m, file) {
  const src = url(`files/${m.id}/${file.id}`);
  if (!file.width) return el("a", { class: "file", href: src, download: file.filename }, file.filename);
  const alt = file.description ?? file.filename;
  return el("img", { class: "picture", src, alt, title: alt, width: file.width, height: file.height });
}

function button(m, c) {
  if (c.url) {
    return el("a", { class: "button style-2", href: /^https?:/.test(c.url) && c.url, target: "_blank", rel: "noopener noreferrer" }, `${c.label} ↗`);
  }
  const click = (event) => use(m, c, event.currentTarget);
  return el("button", { class: `button style-${c.style}`, "data-custom-id": c.custom_id, disabled: c.disabled, click }, c.label);
}

async function use(m, c, control) {
  if (control.ariaBusy) return;
  const problem = control.closest("article").querySelector(".error");
  say(problem, "");
  control.ariaBusy = "true";
  const outcome = await act("use", { id: m.id, text: c.custom_id });
  control.ariaBusy = null;
  say(problem, outcome.failed ? "This interaction failed" : outcome.stopped);
  if (outcome.form) openForm(outcome.form);
}

// pendingCommand shows a command on its way, and returns what to call with its outcome.
export function pendingCommand() {
  const name = seat.view.names[seat.view.bot];
  const body = el("div", { class: "body" }, el("p", { class: "muted" }, "Sending command…"));
  const node = el("article", { "aria-busy": "true" }, avatar(name, seat.view), el("header", {}, el("b", {}, name), el("span", { class: "tag" }, "APP")), body);
  $("notices").replaceChildren(node);
  return (outcome) => {
    if (!outcome.failed) return node.remove();
    node.ariaBusy = null;
    node.dataset.private = "";
    body.replaceChildren(el("p", { class: "error" }, "The application did not respond"), privateNote(() => node.remove()));
  };
}
