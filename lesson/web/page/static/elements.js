// Brings the page's elements up to date with the trees of package dom. Nothing here parses markup.

/** @typedef {{tag?: string, text?: string, attributes?: string[], children?: (Tree | null)[], kept?: boolean}} Tree */

/** @type {WeakMap<Element, Map<string, string>>} */
const attributesSet = new WeakMap();

/**
 * @param {Element} element
 * @param {string[]} attributes names and values, in turn
 */
function setAttributes(element, attributes) {
  const before = attributesSet.get(element) ?? new Map();
  const now = new Map();
  for (let i = 0; i < attributes.length; i += 2) {
    const name = attributes[i];
    const value = attributes[i + 1];
    now.set(name, value);
    if (before.get(name) === value) {
      continue;
    } else if (name === "style") {
      /** @type {HTMLElement} */ (element).style.cssText = value;
    } else if (name === "value") {
      /** @type {HTMLInputElement} */ (element).value = value;
    } else {
      element.setAttribute(name, value);
    }
  }
  for (const name of before.keys()) {
    if (!now.has(name)) {
      element.removeAttribute(name);
    }
  }
  attributesSet.set(element, now);
}

/**
 * @param {Tree} tree
 * @returns {Element | Text}
 */
function createNode({ tag, text = "", attributes = [], children = [] }) {
  if (!tag) {
    return document.createTextNode(text);
  }
  const drawn = tag === "svg" || tag === "path";
  const element = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children.map((child) => createNode(child ?? {})));
  return element;
}

/**
 * @param {Element} parent
 * @param {(Tree | null)[]} trees one for each child; null leaves it as it is
 */
function patchChildren(parent, trees) {
  trees.forEach((tree, i) => {
    const node = parent.childNodes[i];
    if (!tree) {
      return;
    } else if (!node) {
      parent.append(createNode(tree));
    } else if (tree.kept) {
      setAttributes(/** @type {Element} */ (node), tree.attributes ?? []);
      patchChildren(/** @type {Element} */ (node), tree.children ?? []);
    } else {
      node.replaceWith(createNode(tree));
    }
  });
  while (parent.childNodes.length > trees.length) {
    parent.lastChild?.remove();
  }
}
