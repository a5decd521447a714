// One thought or speech bubble. It finds room near its owner's head, and its tail leads back to him.
import { clamp } from '../../../../src/engine/maths.ts';
import { element, setShown, setStyle } from '../../../../src/kit/hud/elements.ts';
import type { Pixel } from '../viewport.ts';
import { type Scene, secondsSince } from './scene.ts';
import { glide, moveTo, rectAround, type ScreenSpace } from './screen-space.ts';
import { glyph, type Sign } from './signs.ts';
import { Slot } from './slot.ts';

export interface Saying {
  kind: 'thought' | 'zombie' | 'speech' | 'cry';
  sign?: Sign;
  words: string;
  /** A second, smaller line. */
  aside?: string;
}

/** Where it may go, best first: in its own widths to the side, and its own heights up. */
const PLACES = [
  [0, 0],
  [0.35, 0],
  [-0.35, 0],
  [0, 1.1],
  [0.5, 1.1],
  [-0.5, 1.1],
  [0.65, -0.4],
  [-0.65, -0.4],
  [0.7, -1.6],
  [-0.7, -1.6],
  [0, 2.2],
] as const;
const ZOMBIE_PLACES = 3;
const TAIL_EMS = 1;
const ICON_EMS = 2;
/** A bubble keeps its position, and its text, for at least this long, or a crowd's bubbles would flicker. */
const STEADY_SECONDS = 0.7;

export class Bubble {
  private readonly body = new Slot('shelter-said');
  private readonly tail = element('i');
  readonly element = element('div', 'shelter-bubble', this.tail, this.body.element);
  private saying: Saying | undefined;
  private saidAt = 0;
  private box: { width: number; height: number; em: number } | undefined;
  private place = 0;
  private placedFor = 0;
  private offset: Pixel | undefined;

  say(saying: Saying, scene: Scene): void {
    const isFresh = Math.abs(secondsSince(this.saidAt, scene)) < STEADY_SECONDS;
    if (scene.seconds && saying.kind === this.saying?.kind && isFresh) return;
    const { kind, sign, words, aside } = saying;
    const isNew = this.body.show(`${kind} ${words} ${aside}`, () => [
      ...(sign ? [glyph(sign)] : []),
      element('span', '', words, ...(aside ? [element('small', '', aside)] : [])),
    ]);
    if (!isNew) return;
    this.saying = saying;
    this.saidAt = scene.view.tick;
    this.box = undefined;
    this.element.dataset.kind = kind;
  }

  /** Without room, a companion's thought shrinks to its icon, and a zombie's is hidden. */
  settle(head: Pixel, space: ScreenSpace, { size, seconds }: Scene): void {
    const { kind } = this.saying!;
    const { width, height } = this.measure(size.em);
    const middleAt = ([across, up]: readonly [number, number], wide = width, high = height): Pixel => ({
      x: clamp(head.x + across * wide, wide / 2 + 2, size.width - wide / 2 - 2),
      y: Math.max(head.y - TAIL_EMS * size.em - (up + 0.5) * high, high / 2 + 2),
    });
    const hasRoom = (place: readonly [number, number]): boolean =>
      space.isFree(rectAround(middleAt(place), width, height));
    this.placedFor += seconds;
    if (this.placedFor >= STEADY_SECONDS || !this.offset || (this.place >= 0 && !hasRoom(PLACES[this.place]!))) {
      this.place = PLACES.slice(0, kind === 'zombie' ? ZOMBIE_PLACES : undefined).findIndex(hasRoom);
      this.placedFor = 0;
    }
    const isShrunk = this.place < 0 && kind === 'thought';
    const [wide, high] = isShrunk ? [ICON_EMS * size.em, ICON_EMS * size.em] : [width, height];
    const middle = middleAt(PLACES[Math.max(0, this.place)]!, wide, high);
    const isShown = this.place >= 0 || kind !== 'zombie';
    if (isShown) space.take(rectAround(middle, wide, high));
    setShown(this.element, isShown);
    this.element.classList.toggle('shrunk', isShrunk);
    this.float(head, { x: middle.x - head.x, y: middle.y - head.y }, seconds);
  }

  /** Measuring forces a layout, so it is done once for each text and font size. */
  private measure(em: number): { width: number; height: number } {
    if (this.box?.em !== em) {
      setShown(this.element, true);
      this.element.classList.remove('shrunk');
      this.box = { width: this.body.element.offsetWidth + 2, height: this.body.element.offsetHeight + 2, em };
    }
    return this.box;
  }

  private float(head: Pixel, wanted: Pixel, seconds: number): void {
    const offset = glide(this.offset, wanted, seconds);
    this.offset = offset;
    moveTo(this.element, head);
    moveTo(this.body.element, offset);
    const length = Math.round(Math.hypot(offset.x, offset.y));
    // A long tail passes behind the bubbles on its way.
    setStyle(this.element, 'z-index', String(-length));
    setStyle(this.tail, 'height', `${length}px`);
    setStyle(this.tail, 'rotate', `${Math.atan2(offset.x, -offset.y).toFixed(2)}rad`);
  }
}
