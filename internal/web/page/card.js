// The card that takes the place of the tools while there is something to read: a hint, a check or a question.

import { byId, element, fill, setText } from "./dom.js";
import { keyTo } from "./figure.js";

/** @import { Action, Card } from "./protocol.js" */

/** A card with more lines or characters than these takes the room of the digit keys too. */
const [LONG_LINES, LONG_TEXT] = [4, 190];

/**
 * @param {Card | undefined} card
 * @param {(action: Action) => void} choose
 */
export function drawCard(card, choose) {
	const node = byId("card");
	node.hidden = !card;
	byId("controls").classList.toggle("reading", Boolean(card));
	node.classList.toggle("long", (card?.text.split(/\n+/).length ?? 0) > LONG_LINES || (card?.text.length ?? 0) > LONG_TEXT);
	setText(byId("card-title"), card?.title ?? "");
	fill(byId("card-text"), card?.text ?? "", () => (card?.text ?? "").split(/\n+/).map((line) => element("p", "", line)));
	fill(byId("card-key"), card?.figure ?? null, () => (card?.figure ? keyTo(card.figure) : []));
	fill(byId("card-buttons"), card?.buttons ?? [], () =>
		(card?.buttons ?? []).map(({ label, action }, i) => {
			const button = element("button", i === 0 ? "pill primary" : "pill", label);
			button.addEventListener("click", () => choose(action));
			return button;
		}),
	);
	if (card) {
		offerMore();
	}
}

/** Shows the arrow that scrolls the card for as long as there is more to read. */
function offerMore() {
	const { scrollHeight, scrollTop, clientHeight } = byId("card-body");
	byId("card-more").hidden = scrollHeight - scrollTop - clientHeight < 8;
}

addEventListener("resize", offerMore);
byId("card-body").addEventListener("scroll", offerMore);
byId("card-more").addEventListener("click", () => byId("card-body").scrollBy(0, byId("card-body").clientHeight * 0.7));

/** Brings a new card's start into view, and a keyboard or screen reader to its first button. */
export function focusCard() {
	byId("card-body").scrollTop = 0;
	offerMore();
	(byId("card-buttons").querySelector("button") ?? byId("card-close")).focus();
}
