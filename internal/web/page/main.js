// Wires the page together: input goes to the session, and each part is drawn from that when what it shows has changed.

import { CELLS, nameOf, setGeometry } from "./cells.js";
import { byId, whenChanged } from "./dom.js";
import { Editor } from "./editor.js";
import { celebrate } from "./effects.js";
import { drawClues, drawFeed, followFeed } from "./feed.js";
import { drawFigure } from "./figure.js";
import { drawFinish, statusOf } from "./finish.js";
import { buildGrid, cellNode, drawGrid } from "./grid.js";
import { drawConnection, drawHeader, drawProgress } from "./header.js";
import { listenToKeyboard } from "./keyboard.js";
import { drawKeypad, listenToKeypad } from "./keypad.js";
import { hiddenBy } from "./moves.js";
import { drawPanel, focusPanel, listenToPanel } from "./panel.js";
import { ignoreSecondTaps, listenToPointer } from "./pointer.js";
import { listenToPreferences, prefers } from "./preferences.js";
import { drawRace } from "./race.js";
import { drawRefused, refusedPanel } from "./refused.js";
import { drawRequest, requestPanel, waitingRequest } from "./request.js";
import { roster } from "./roster.js";
import { Session } from "./session.js";
import { drawShapes } from "./shapes.js";
import { say } from "./words.js";

/** @import { Action, Panel, Game, Reply, Request } from "./protocol.js" */
/** @import { Member } from "./roster.js" */

const NOTICE_TIME = 5000;
/** @type {never[]} One empty list for all uses, since another would count as a change. */
const NONE = [];

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));

/** @type {{text: string, refused: boolean} | undefined} */
let notice;
let noticeTimer = 0;
/** @type {Panel | undefined} */
let panel;
/** @type {number[]} The cells that the notice or the panel speaks of. */
let flagged = [];
/** @type {number[] | undefined} The selection that the others were last shown. */
let shared;
/** @type {number[] | undefined} The selection as it was when the panel opened. */
let underPanel;
/** @type {Panel | undefined} What the server has added to the end of the game. */
let sequel;
/** The ending that the server was last asked about. */
let ending = "";

// The link is the address's fragment, which browsers send to no server.
const session = new Session(location.hash.slice(1), { changed: draw, moved, requestsChanged, answered });
const editor = new Editor({ squares: () => session.squares, act, changed: draw, expert: () => prefers("expert") });
const rosterOf = whenChanged(roster);
const members = () => rosterOf(session.game?.players ?? NONE, session.people);
const focusCursor = () => cellNode(editor.selection.cursor)?.focus();

/** The parts of the page that no tap on a cell or a key changes. Each is drawn when one of the values given to it does. */
const parts = {
	game: whenChanged(
		/** @type {(everyone: Member[], ...shown: unknown[]) => void} */
		(everyone) => {
			drawHeader(session, everyone);
			drawRequest(session);
			drawRace(session);
			drawFinish(session, everyone, sequel, act);
		},
	),
	connection: whenChanged(/** @type {(...shown: unknown[]) => void} */ () => drawConnection(session)),
	figure: whenChanged(drawFigure),
	feed: whenChanged(drawFeed),
	clues: whenChanged(drawClues),
	panel: whenChanged(drawPanel),
};

function draw() {
	const { game, you } = session;
	const squares = panel?.squares ?? session.squares;
	const { cells: selection, cursor } = editor.selection;
	const [everyone, clues] = [members(), session.puzzle?.clues ?? NONE];
	if (selection !== shared) {
		shared = selection;
		session.select(selection);
	}
	parts.connection(game, session.race, session.state, session.reason, session.behind, session.outbox.entries.length, you);
	drawProgress(session);
	drawGrid({
		clues,
		squares,
		// A selection would look like a part of a figure, unless the player has made it since.
		selection: (panel?.figure && selection === underPanel) || panel?.squares ? NONE : selection,
		cursor,
		focusDigit: panel ? 0 : editor.focusDigit,
		flagged,
		members: everyone,
		you,
		ninths: prefers("ninths"),
	});
	drawKeypad(editor, squares, game);
	drawRefused(session.outbox.refused);
	parts.figure(panel?.figure, squares);
	parts.feed(game, everyone, notice);
	parts.clues(clues, selection);
	parts.panel(panel, choose);
	parts.game(everyone, game, session.race, session.reopenings, session.state, you, sequel);
	askForSequel();
}

/** Asks the server how the game's end leaves the player, whenever that may have changed. */
function askForSequel() {
	const { game, race, state } = session;
	const now =
		game && statusOf(session) && state === "online" ? JSON.stringify([game.id, game.status, race?.over, race?.rematch]) : "";
	if (now !== ending) {
		ending = now;
		sequel = now ? sequel : undefined;
		now && session.act({ do: "finish" });
	}
}

/** Puts away the notice and the panel. */
function clear() {
	if (byId("panel").contains(document.activeElement)) {
		focusCursor();
	}
	clearTimeout(noticeTimer);
	[notice, panel, flagged] = [undefined, undefined, NONE];
}

/**
 * Answers the panel with one of its buttons, or closes it.
 * @param {Action} [action]
 */
function choose(action) {
	panel?.closed?.();
	if (action) {
		act(action);
	} else {
		clear();
		draw();
	}
}

/** @param {Action} action */
function act(action) {
	if (action.do !== "hint" && action.do !== "history") {
		clear(); // Those panels stay until the next one comes, so that the grid does not blink.
	}
	const clash = hiddenBy(session.squares, action);
	if (clash) {
		flagged = clash;
		tell(say("refusal.clash_entry", { Digit: action.digit ?? 0, Cell: nameOf(clash[0]), Other: nameOf(clash[1]) }), true);
		draw();
	} else if (!session.act(action)) {
		tell(say("needs_connection"), true);
		draw();
	}
}

/**
 * @param {string} text
 * @param {boolean} refused
 */
function tell(text, refused) {
	notice = { text, refused };
	clearTimeout(noticeTimer);
	noticeTimer = setTimeout(() => {
		notice = undefined;
		flagged = panel ? flagged : [];
		draw();
	}, NOTICE_TIME);
}

/** @param {Reply} reply */
function answered(reply) {
	sequel = reply.finish ?? sequel;
	if (!reply.text && !reply.panel) {
		return;
	}
	clear();
	flagged = reply.cells ?? [];
	if (reply.panel) {
		show({ ...reply.panel, closed: () => session.dismiss(reply.id) });
	} else {
		const listed = session.outbox.refused.some((entry) => entry.id === reply.id);
		tell(listed ? "" : (reply.text ?? ""), Boolean(reply.refused));
	}
}

/** @param {Panel} next */
function show(next) {
	[panel, underPanel] = [next, editor.selection.cells];
	draw();
	focusPanel();
}

/** @param {Game | null} before */
function moved(before) {
	const { game, puzzle } = session;
	if (!game || !puzzle) {
		setGeometry({ size: 0, houses: [], peers: [] });
		buildGrid();
		clear();
		return editor.setDigitFirst(false);
	}
	const fresh = game.id !== before?.id;
	if (fresh) {
		setGeometry(puzzle);
		buildGrid();
		drawShapes(puzzle);
		editor.selection.cursor = CELLS[Math.floor(CELLS.length / 2)];
	}
	followFeed(game, fresh, members());
	if (fresh || game.status !== before?.status) {
		clear();
		editor.setDigitFirst(false);
	}
	if (before && fresh && !game.technique && game.feed.at(-1)?.verb !== "took_back") {
		tell(say("new_game"), false);
	} else if (before && !fresh && !game.status) {
		celebrate(before.squares, game.squares, session.seat);
	}
	if (fresh && game.technique) {
		editor.setMode(game.places ? "digit" : "out");
	}
}

/** @type {(before: Game | null, asked: Request[]) => void} */
function requestsChanged(before, asked) {
	const { game, requests, you } = session;
	/** @param {Action["request"]} one */
	const gone = (one) => one && !requests.some((request) => request.game === one.game && request.seat === one.seat);
	if (gone(panel?.buttons?.[0]?.action.request)) {
		clear();
	}
	// A request that was accepted has added to the feed, or brought another game.
	const unchanged = game?.id === before?.id && game?.feed.at(-1)?.point === before?.feed.at(-1)?.point;
	if (unchanged && asked.some((request) => request.asker.key === you && gone(request))) {
		tell(say("declined"), false);
	}
}

/** @param {string} tool */
function use(tool) {
	menu.close();
	switch (tool) {
		case "erase":
			return editor.erase();
		case "digit-first":
			return editor.setDigitFirst(!editor.digitFirst, editor.digitFirst ? 0 : editor.focusDigit);
		case "more":
			return menu.showModal();
		case "request": {
			const request = waitingRequest(session);
			return request && show(requestPanel(request));
		}
		case "refused": {
			const list = refusedPanel(session.outbox.refused, (id) => session.dismiss(id));
			return session.outbox.refused.length > 1 ? show(list) : list.closed?.();
		}
		case "rules": {
			const { name, setter, rules = [] } = session.puzzle ?? {};
			const title = [name || byId("rules").textContent, setter && say("by", { Setter: setter })]; // The header may have cut these short.
			return show({ title: title.filter(Boolean).join(" · "), text: rules.join("\n") });
		}
		case "close":
			return;
		case "dismiss":
			if (!panel) {
				editor.setDigitFirst(false);
				session.outbox.refused.length > 0 && use("refused");
			}
			return choose();
		default:
			return act({ do: tool });
	}
}

ignoreSecondTaps();
listenToPreferences(() => editor.setMode(editor.modes.includes(editor.chosenMode) ? editor.chosenMode : "digit"));
listenToPanel(act);
listenToPointer(editor);
listenToKeypad(editor, use);
listenToKeyboard(editor, use, focusCursor);
menu.addEventListener("click", ({ target }) => target === menu && menu.close());
byId("people").addEventListener("click", () => use("more"));
addEventListener("hashchange", () => location.reload());
setInterval(() => {
	drawProgress(session);
	drawRace(session);
}, 250);
draw();
