// Plain DOM for a HUD. The setters touch the page only when something has changed, so they can run every frame.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  // A browser that translates the page must leave names and the letters on keys alone.
  if (tag === 'bdi' || tag === 'kbd') made.translate = false;
  made.append(...children);
  return made;
}

export function withAttributes<Made extends Element>(made: Made, attributes: Record<string, string>): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** From SVG path data on a 512 grid. It takes the colour and size of the text round it. */
export function icon(path: string, className = ''): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('class', `hud-icon ${className}`);
  svg.setAttribute('viewBox', '0 0 512 512');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', path);
  return svg;
}

/** Where a part lies within a layer, which on a split screen is not where it lies in the window. */
export function rectWithin(layer: Element, part: Element): DOMRect {
  const [origin, { x, y, width, height }] = [layer.getBoundingClientRect(), part.getBoundingClientRect()];
  return new DOMRect(x - origin.x, y - origin.y, width, height);
}

/** What the setters last wrote to each element. Reading it back from the page is several times slower. */
const texts = new WeakMap<Element, string>();
const styles = new WeakMap<Element, Record<string, string>>();

/** A browser's translation of the same words stays. Nothing else may change the element's text. */
export function setText(target: Element, text: string): void {
  if (texts.get(target) === text) return;
  texts.set(target, text);
  target.textContent = text;
}

/** Nothing else may change that property of the element. */
export function setStyle(target: HTMLElement, property: string, value: string): void {
  const written = styles.get(target) ?? styles.set(target, {}).get(target)!;
  if (written[property] !== value) target.style.setProperty(property, value);
  written[property] = value;
}

export function setShown(target: HTMLElement, isShown: boolean): void {
  if (target.hidden === isShown) target.hidden = !isShown;
}

const HUNDREDTHS = Array.from({ length: 101 }, (_, count) => (count / 100).toFixed(2));

/** Sets `--share`, from 0 to 1, which fills a bar or a dial. */
export const setShare = (target: HTMLElement, share: number): void =>
  setStyle(target, '--share', HUNDREDTHS[Math.round(Math.max(0, Math.min(share || 0, 1)) * 100)]!);

/** To the nearest half pixel. */
export const moveTo = (target: HTMLElement, { x, y }: { x: number; y: number }): void =>
  setStyle(target, 'translate', `${Math.round(x * 2) / 2}px ${Math.round(y * 2) / 2}px`);
