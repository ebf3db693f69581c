// Helpers for the document. Text only ever enters it as text.

/** @param {string} id */
export function byId(id) {
	return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @returns {HTMLButtonElement[]}
 */
export function buttons(selector) {
	return [...document.querySelectorAll(`button${selector}`)].map((node) => /** @type {HTMLButtonElement} */ (node));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
	const node = document.createElement(tag);
	node.className = className;
	node.append(...children);
	return node;
}

/**
 * Returns an element of a drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
	const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
	for (const [name, value] of Object.entries(attributes)) {
		node.setAttribute(name, String(value));
	}
	node.append(...children);
	return node;
}

/**
 * Returns a function that calls f only when one of its arguments is not the very value that it was last time.
 * Otherwise it gives the last result again. A slow phone has no time to draw what has not changed.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...args: Arguments) => Result} f
 * @returns {(...args: Arguments) => Result}
 */
export function whenChanged(f) {
	/** @type {{args: Arguments, result: Result} | undefined} */
	let last;
	return (...args) => {
		if (!last || last.args.some((arg, i) => arg !== args[i])) {
			last = { args, result: f(...args) };
		}
		return last.result;
	};
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Replaces a node's children, unless they were last made from equal data. That keeps animations and focus undisturbed.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function fill(node, data, children) {
	const key = JSON.stringify(data);
	if (drawn.get(node) !== key) {
		drawn.set(node, key);
		node.replaceChildren(...children());
	}
}

/**
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
	if (node.textContent !== text) {
		node.textContent = text;
	}
}

/**
 * Unlike an assignment to a node's "hidden", this has the browser restyle it only if that changes.
 * @param {Element} node
 * @param {boolean} hidden
 */
export function setHidden(node, hidden) {
	node.toggleAttribute("hidden", hidden);
}
