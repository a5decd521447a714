// Two close-ups, both at the side so that the chase stays in view: her own face in the mirror during a touch-up, and
// the thief's and the victim's at a steal.
import './faces.css';
import type { Seat } from '../../../../src/engine/game.ts';
import { element, icon, setShare, setShown, setStyle } from '../../../../src/kit/hud/elements.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { View } from '../../rules/view.ts';
import type { CloseUp } from '../camera/close-ups.ts';
import type { AnimationState } from '../characters/animation.ts';
import { lookOf } from '../characters/looks.ts';
import { CROWN } from '../icons.ts';

const BULBS = 14;
/** The finished face stays this long, to be admired. */
const ADMIRING_SECONDS = 0.7;
const CUT_IN_SECONDS = 1.3;
const SLIDE_SECONDS = 0.16;
/** While frames are shorter than this, the two faces of a steal are rendered by turns. */
const BRISK_SECONDS = 0.05;

const canvasOf = (pixels: number): CanvasRenderingContext2D =>
  Object.assign(element('canvas'), { width: pixels, height: pixels }).getContext('2d')!;

export class Mirror {
  private readonly glass = canvasOf(384);
  private readonly bulbs = times(BULBS, () => element('i'));
  readonly element = element('div', 'chase-mirror', this.glass.canvas, ...this.bulbs);
  private age = 0;
  private left = 0;

  constructor() {
    for (const [index, bulb] of this.bulbs.entries()) setStyle(bulb, '--turn', `${(index + 0.5) / BULBS}turn`);
  }

  /** Its bulbs light one by one as the touch-up goes on. */
  show(own: AnimationState | undefined, closeUp: CloseUp, seconds: number): void {
    const isAtIt = own?.act === 'touchUp';
    this.left = isAtIt ? (own.progress > 0.85 ? ADMIRING_SECONDS : SLIDE_SECONDS) : this.left - seconds;
    const isShown = own !== undefined && this.left > 0;
    this.age = isShown ? this.age + seconds : 0;
    setShown(this.element, isShown);
    if (!isShown) return;
    setShare(this.element, prefersCalm() ? 1 : ease(Math.min(this.age, this.left), 0, SLIDE_SECONDS));
    if (isAtIt) for (const [at, bulb] of this.bulbs.entries()) bulb.classList.toggle('lit', at < own.progress * BULBS);
    closeUp(own.seat, this.glass);
  }
}

export class CutIn {
  private readonly panes = [canvasOf(224), canvasOf(224)] as const;
  readonly element = element(
    'div',
    'chase-cut-in',
    ...this.panes.map(({ canvas }) => canvas),
    icon(CROWN, 'inked'),
    element('b', 'shout', 'Snatched!'),
  );
  private seats: readonly Seat[] = [];
  private age = CUT_IN_SECONDS;
  private frames = 0;

  /** It shows only a steal that was in sight, since no other contestants are in the scene. */
  show(
    { view, seconds }: Frame<View>,
    isCrownTaken: boolean,
    animations: readonly AnimationState[],
    closeUp: CloseUp,
  ): void {
    const { holder, victim } = view.crown;
    this.age += seconds;
    if (isCrownTaken && holder !== undefined && victim !== undefined) {
      this.seats = [holder, victim];
      this.age = 0;
    }
    const isShown =
      this.age < CUT_IN_SECONDS && this.seats.every((seat) => animations.some((animation) => animation.seat === seat));
    setShown(this.element, isShown);
    if (!isShown) return;
    const slid = ease(Math.min(this.age + seconds, CUT_IN_SECONDS - this.age), 0, SLIDE_SECONDS);
    setShare(this.element, prefersCalm() ? 1 : slid);
    const takesTurns = seconds > 0 && seconds < BRISK_SECONDS;
    for (const [index, pane] of this.panes.entries()) {
      const seat = this.seats[index]!;
      setStyle(pane.canvas, '--colour', lookOf(view, seat).colour);
      if (!takesTurns || index === this.frames % 2) closeUp(seat, pane, index ? 0.3 : -0.3);
    }
    this.frames++;
  }
}
