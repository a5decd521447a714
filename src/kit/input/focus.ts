// Spatial navigation: moves the focus about a menu by where controls are on the screen, and adjusts the focused one.
import type { NavDirection } from './menu-navigation.ts';
import { isShowing } from './menus.ts';

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';
const ROW_WEIGHT = 3;
const OUT_OF_ROW_PIXELS = 2000;
const SCROLL_PIXELS = 80;

/** The index of the box that lies next in that direction, or -1. */
export function nearestBox(from: Box, boxes: readonly Box[], way: NavDirection): number {
  const isAcross = way === 'left' || way === 'right';
  const sign = way === 'left' || way === 'up' ? -1 : 1;
  const span = (box: Box, across: boolean): [number, number] =>
    across ? [box.left, box.right] : [box.top, box.bottom];
  const gap = ([a, b]: [number, number], [c, d]: [number, number]): number => Math.max(0, c - b, a - d);
  const middle = ([a, b]: [number, number]): number => (a + b) / 2;
  const [along, aside] = [span(from, isAcross), span(from, !isAcross)];
  const costs = boxes.map((box) => {
    const [itsAlong, itsAside] = [span(box, isAcross), span(box, !isAcross)];
    const isBeyond = sign > 0 ? middle(itsAlong) > along[1] : middle(itsAlong) < along[0];
    const isClear = sign > 0 ? itsAlong[0] > middle(along) : itsAlong[1] < middle(along);
    const [far, off] = [gap(along, itsAlong), gap(aside, itsAside)];
    if (!isBeyond || !isClear) return Number.POSITIVE_INFINITY;
    // Rows matter more than columns: sideways it keeps to its row, and downwards it jumps over none.
    const astray = isAcross ? off && OUT_OF_ROW_PIXELS + off * ROW_WEIGHT : off / ROW_WEIGHT;
    return far + astray + Math.abs(middle(itsAside) - middle(aside)) / 100;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}

export const stopsIn = (menu: HTMLElement): HTMLElement[] =>
  [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (each) =>
      each.tabIndex >= 0 && !each.matches(':disabled, details:not([open]) > :not(summary) *') && isShowing(each),
  );

const isRadio = (element: Element): element is HTMLInputElement => element.matches('[type=radio]');

function groupOf(radio: HTMLInputElement, stops: HTMLElement[]): HTMLInputElement[] {
  const box = radio.closest('[role=radiogroup]');
  return stops.filter(isRadio).filter((each) => (box ? box.contains(each) : each.name === radio.name));
}

export function focusOn(stop: HTMLElement | undefined): void {
  stop?.focus({ preventScroll: true });
  stop?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function announceChange(field: HTMLElement): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * False where left and right mean nothing to it, or it is a row of choices with no more that way. A long slider can
 * say in `data-stride` how many of its steps to take at once.
 */
function adjust(field: HTMLElement, by: number, stops: HTMLElement[]): boolean {
  if (isRadio(field)) {
    const group = groupOf(field, stops);
    const next = group[group.indexOf(field) + by];
    focusOn(next);
    next?.click();
    return next !== undefined;
  }
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].filter(({ disabled, selected }) => selected || !disabled);
    const next = options[options.findIndex(({ selected }) => selected) + by];
    if (!next) return false;
    next.selected = true;
  } else if (field instanceof HTMLInputElement && /^(range|number)$/.test(field.type)) {
    if (field.step === 'any') field.valueAsNumber += by;
    else field.stepUp(by * Number(field.dataset.stride ?? 1));
  } else return false;
  announceChange(field);
  return true;
}

function scrollerOf(element: Element | null): Element | null {
  if (!element) return document.scrollingElement;
  const canScroll =
    element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY);
  return canScroll ? element : scrollerOf(element.parentElement);
}

export function moveFocus(from: HTMLElement, stops: HTMLElement[], way: NavDirection): void {
  const by = way === 'left' || way === 'up' ? -1 : 1;
  const isAcross = way === 'left' || way === 'right';
  if (isAcross && adjust(from, by, stops)) return;
  const group: HTMLElement[] = isRadio(from) ? groupOf(from, stops) : [from];
  const others = stops.filter((stop) => !group.includes(stop));
  // What has scrolled out of a list lies behind the things round it, so the list is searched first.
  const scroller = scrollerOf(from);
  const isPinned = (stop: HTMLElement): boolean => stop.closest('footer') !== null;
  const kin = isPinned(from) ? others : others.filter((stop) => scroller?.contains(stop) && !isPinned(stop));
  const nextOf = (among: HTMLElement[]): HTMLElement | undefined =>
    among[
      nearestBox(
        from.getBoundingClientRect(),
        among.map((stop) => stop.getBoundingClientRect()),
        way,
      )
    ];
  const next = nextOf(kin) ?? nextOf(others);
  if (next) focusOn(isRadio(next) ? (groupOf(next, stops).find(({ checked }) => checked) ?? next) : next);
  else if (!isAcross) scroller?.scrollBy(0, by * SCROLL_PIXELS);
}
