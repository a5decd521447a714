// What a screen says aloud to a screen reader, and to nobody else.
import { element, withAttributes } from './elements.ts';

const MAX_LINES = 8;
const WARNING_SECONDS = [30, 10];

export class LiveRegion {
  readonly element = withAttributes(element('div', 'unseen'), { 'aria-live': 'polite' });

  /** Only what is added is read out, so each saying has an element of its own. */
  say(words: string | undefined): void {
    if (!words) return;
    this.element.append(element('p', '', words));
    if (this.element.childElementCount > MAX_LINES) this.element.firstChild!.remove();
  }
}

/** For a timer that has gone from one count of seconds to another. Most counts are not worth a word. */
export const timerWarning = (before: number | undefined, now: number | undefined): string | undefined =>
  before && now && WARNING_SECONDS.some((mark) => before > mark && now <= mark) ? `${now} seconds left.` : undefined;
