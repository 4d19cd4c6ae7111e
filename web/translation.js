// A browser's translator swaps text nodes for <font> elements. The app still holds the old nodes, so
// it would update text that nobody sees, or crash on removing it. Here each such node goes back into
// the page just before the app touches it, and the translator then sees the new text.

/** @type {WeakMap<Node, Element[]>} */
const standIns = new WeakMap();

/**
 * @param {Node | null} node
 * @returns {node is Element}
 */
const isTranslation = (node) => node?.nodeName === "FONT";

/** @param {MutationRecord[]} records */
function noteSwaps(records) {
  /** @type {Map<Node | null, Element[]>} */
  const insertedBefore = new Map();
  for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    const added = [...addedNodes].filter(isTranslation);
    if (added.length > 0) insertedBefore.set(nextSibling, [...(insertedBefore.get(nextSibling) ?? []), ...added]);
    for (const node of removedNodes) {
      if (node.nodeType !== Node.TEXT_NODE) continue;
      const beside = [previousSibling, nextSibling].filter(isTranslation).slice(0, 1);
      const translation = added.length > 0 ? added : (insertedBefore.get(node) ?? beside);
      if (translation.length > 0) standIns.set(node, translation);
    }
  }
}

/** @param {Element} root */
export function surviveTranslation(root) {
  const observer = new MutationObserver(noteSwaps);
  observer.observe(root, { childList: true, subtree: true });

  /** @param {Node | null} node */
  function restore(node) {
    if (!node || node.parentNode || node.nodeType !== Node.TEXT_NODE) return;
    noteSwaps(observer.takeRecords());
    const [first, ...rest] = standIns.get(node) ?? [];
    standIns.delete(node);
    first?.replaceWith(node);
    for (const element of rest) element.remove();
  }

  const { removeChild, insertBefore } = Node.prototype;
  Object.assign(Node.prototype, {
    /** @type {(this: Node, child: Node) => Node} */
    removeChild(child) {
      restore(child);
      return child.parentNode ? removeChild.call(child.parentNode, child) : child;
    },
    /** @type {(this: Node, node: Node, next: Node | null) => Node} */
    insertBefore(node, next) {
      restore(next);
      return insertBefore.call(this, node, next?.parentNode === this ? next : null);
    },
  });
  const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue");
  Object.defineProperty(Node.prototype, "nodeValue", {
    ...nodeValue,
    set(text) {
      restore(this);
      nodeValue?.set?.call(this, text);
    },
  });
}
