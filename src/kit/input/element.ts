// The few elements that the controls draw.

export function addElement(parent: Element, className: string, text = ''): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className, textContent: text }));
}

export function addIcon(parent: Element, pathData: string): void {
  const add = (to: Element, tag: string): Element =>
    to.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
  const svg = add(parent, 'svg');
  svg.setAttribute('viewBox', '0 0 512 512');
  add(svg, 'path').setAttribute('d', pathData);
}
