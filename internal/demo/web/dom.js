// Helpers that build DOM nodes. Nothing on this page parses HTML, so text stays text.

export const $ = (id) => document.getElementById(id);

// el makes an element. An attribute that is false or missing is left out, a
// function is a listener, and children that are not nodes become text.
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

// say fills an element that is hidden while it has nothing to say.
export function say(node, text) {
  node.textContent = text ?? "";
  node.hidden = !text;
}
