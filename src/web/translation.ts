// Keeps a page up to date after the browser has translated it. A translator swaps each text node for a <font>, and
// Preact would go on writing to the node that is gone. So that node is put back, empty, just before its translation.
// When the page changes or removes it, the translation goes, and the browser translates the new words.
import { options } from 'preact';

/** By translation, the nodes that it stands for and their words. A translator may join several. */
const originals = new WeakMap<Node, Map<Text, string>>();
const translations = new WeakMap<Node, Element>();

const isFont = (node: Node | null): node is Element => node?.nodeName === 'FONT';

function keep(text: Text, font: Element, observer: MutationObserver): void {
  originals.set(font, (originals.get(font) ?? new Map()).set(text, text.data));
  translations.set(text, font);
  text.data = '';
  font.before(text);
  observer.observe(text, { characterData: true });
}

/** `written` has new words, which it keeps. */
function drop(font: Element, written: Set<Node>): void {
  for (const [text, words] of originals.get(font) ?? []) {
    if (!written.has(text)) text.data = words;
    translations.delete(text);
  }
  originals.delete(font);
  font.remove();
}

function mend(records: MutationRecord[], observer: MutationObserver): void {
  const written = new Set(records.filter(({ type }) => type === 'characterData').map(({ target }) => target));
  const fresh = new Set(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
  const gone = records.flatMap((record) => [...record.removedNodes].map((node) => ({ node, record })));

  for (const { node, record } of gone) {
    if (node.parentNode) continue;
    const beside = [...record.addedNodes, record.previousSibling, record.nextSibling];
    const font = beside.filter(isFont).find((each) => fresh.has(each) && each.parentNode);
    if (translations.has(node)) drop(translations.get(node)!, written);
    else if (node instanceof Text && font) keep(node, font, observer);
    else if (isFont(node) && originals.has(node)) {
      // "Show original" puts a copy of the words in the translation's place.
      for (const copy of beside) if (copy instanceof Text && isCopy(copy, node, records)) copy.remove();
      drop(node, written);
    }
  }
  for (const text of written) if (translations.has(text)) drop(translations.get(text)!, written);
  // Preact may have moved a node, or put another between it and its translation.
  for (const parent of new Set(records.map(({ target }) => target))) {
    for (const child of [...parent.childNodes]) {
      const font = translations.get(child);
      if (font && child.nextSibling !== font) child.after(font);
    }
  }
  // The changes above are not news.
  observer.takeRecords();
}

const isCopy = (text: Text, font: Element, records: MutationRecord[]): boolean =>
  !originals.get(font)!.has(text) && records.some(({ addedNodes }) => [...addedNodes].includes(text));

/** Names, which are always in a <bdi>, and the letters on keys are left as they are. */
function spareNames(): void {
  const { vnode: next } = options;
  options.vnode = (vnode) => {
    if (vnode.type === 'bdi' || vnode.type === 'kbd') Object.assign(vnode.props, { translate: false });
    next?.(vnode);
  };
}

export function allowTranslation(): void {
  spareNames();
  let isTranslated = false;
  new MutationObserver((records, observer) => {
    isTranslated ||= records.some(({ addedNodes }) => [...addedNodes].some(isFont));
    if (isTranslated) mend(records, observer);
  }).observe(document.body, { childList: true, subtree: true });
}
