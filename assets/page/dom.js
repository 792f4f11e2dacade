// Makes elements, and changes those on the page into new ones. Strings only ever become text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>} Attributes */

/**
 * @param {string} name A tag, and after dots its classes.
 * @param {Attributes} attributes One that is false or missing is left out. A function handles clicks or submits.
 * @param {...(Child | Child[])} children
 */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[key === "onsubmit" ? "onsubmit" : "onclick"] = value;
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : String(value));
  }
  element.classList.add(...classes);
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/** An element that stands for something else is replaced, so that a tap which has begun on it goes nowhere.
 * @param {Node} node */
function identity(node) {
  return node instanceof HTMLElement ? [node.tagName, node.dataset.action, node.dataset.card, node.dataset.key].join() : node.nodeName;
}

/**
 * Keeps the elements that stay, and with them the focus, the scrolling and what is typed.
 * @param {Node} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const wanted = children.filter((child) => child instanceof Node);
  wanted.forEach((fresh, at) => {
    const old = parent.childNodes[at];
    if (!old) parent.appendChild(fresh);
    else if (identity(old) !== identity(fresh)) parent.replaceChild(fresh, old);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement) update(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function update(old, fresh) {
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  old.onclick = fresh.onclick;
  old.onsubmit = fresh.onsubmit;
  patch(old, [...fresh.childNodes]);
}
