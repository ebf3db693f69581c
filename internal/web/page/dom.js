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

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Reports whether data differs from what was last given for a node.
 * @param {Element} node
 * @param {unknown} data
 */
export function hasChanged(node, data) {
	const [before, key] = [drawn.get(node), JSON.stringify(data)];
	drawn.set(node, key);
	return key !== before;
}

/**
 * Replaces a node's children, unless they were last made from equal data. That keeps animations and focus undisturbed.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function fill(node, data, children) {
	if (hasChanged(node, data)) {
		node.replaceChildren(...children());
	}
}

/**
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
	fill(node, text, () => [text]);
}
