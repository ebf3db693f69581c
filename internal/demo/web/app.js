// Follows one seat's view of the chat, and switches between seats.

import { closeMenu, send } from "./composer.js";
import { $, el, say } from "./dom.js";
import { avatar, showMessages } from "./message.js";
import { act, seat, url } from "./seat.js";

const main = document.querySelector("main");
const signs = { channel: "#", thread: "↳", dm: "@", group: "@" };
let events;
let serial = 0; // of the view on show

function sit(change) {
  Object.assign(seat, change);
  history.replaceState(null, "", `?${new URLSearchParams({ player: seat.player, channel: seat.channel })}`);
  main.ariaBusy = "true";
  $("messages").replaceChildren();
  $("notices").replaceChildren();
  say($("problem"), "");
  closeMenu();

  events?.close();
  events = new EventSource(url("events"));
  events.onopen = () => (serial = 0); // A restarted demo counts afresh.
  events.onmessage = (event) => show(JSON.parse(event.data));
  events.onerror = () => {
    $("offline").hidden = false;
    const refused = events.readyState === EventSource.CLOSED;
    if (refused && !seat.view && !change) sit({ player: "Player 1", channel: "channel" }); // The address named no seat.
  };
}

function show(view) {
  if (view.serial < serial) return;
  serial = view.serial;
  const isNew = (m) => !seat.view?.messages.some((old) => old.id === m.id);
  const answersMe = view.messages.some((m) => m.for === view.me && isNew(m));
  const moved = main.ariaBusy;
  seat.view = view;
  if (moved) showSeat(view);
  $("locale").value = $("messages").lang = view.locale;
  $("start").hidden = view.messages.some((m) => m.from === view.bot && !m.private);
  $("offline").hidden = true;
  showMessages(view);
  if (moved || answersMe) $("scroller").scrollTop = 0; // The scroller is reversed: 0 is the bottom.
  main.ariaBusy = null;
}

function showSeat(view) {
  const here = view.places.find((p) => p.kind === seat.channel);
  const sign = (p) => el("span", { class: "sign", "aria-hidden": "true", "data-sign": signs[p.kind] });
  const focused = document.activeElement?.id;
  $("server").textContent = view.server;
  $("title").replaceChildren(sign(here), here.name);
  $("welcome").firstElementChild.textContent = { dm: here.name, group: "A group chat without the bot" }[here.kind] ?? `Welcome to #${here.name}`;
  $("input").placeholder = `Type / as ${seat.player}`;
  $("channels").replaceChildren(...view.places.map((p) =>
    el("button", { id: `channel-${p.kind}`, "aria-current": p === here && "true", click: () => sit({ channel: p.kind }) }, sign(p), p.name)));
  $("players").replaceChildren(...view.players.map((player, i) =>
    el("button", { id: `player-${i}`, "aria-pressed": String(player === seat.player), click: () => sit({ player }) }, avatar(player, view), player)));
  if (focused) $(focused)?.focus();
}

$("start").addEventListener("click", () => send($("start").textContent));
$("locale").addEventListener("change", () => act("locale", { text: $("locale").value }));
seat.onview = show;
sit();
