// The crosshair, with the wait for the next throw, a refused throw, and the markers of hits and kills.

import { startTick, ticksIn } from '../../../../src/engine/ticks.ts';
import { element, setShare, setShown, setStyle } from '../../../../src/kit/hud/elements.ts';
import type { Controls } from '../../../../src/kit/input/controls.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { has } from '../../rules/buffs.ts';
import type { Config, Snowman } from '../../rules/state.ts';
import { tuningOf } from '../../rules/teams.ts';
import { canAfford, throwReadyAt } from '../../rules/throwing.ts';
import type { View } from '../../rules/view.ts';

export type Mark = 'landed' | 'hit' | 'friendly' | 'kill';

const MARK_SECONDS: Record<Mark, number> = { landed: 0.35, hit: 0.35, friendly: 0.7, kill: 0.7 };
const REFUSAL_SECONDS = 0.8;

export class Crosshair {
  readonly element: HTMLElement;
  /** A throw was asked for and refused on this frame. */
  isRefused = false;
  private readonly ring = element('div', 'snow-ring');
  private readonly marker = element('div', 'snow-marker', ...Array.from({ length: 4 }, () => element('i')));
  private readonly remark = element('div', 'shout snow-remark', 'Not enough snow');
  private readonly caution = element('div', 'shout snow-remark', 'Teammate!');
  private marked: Mark = 'landed';
  private markAge = Number.POSITIVE_INFINITY;
  private refusalAge = Number.POSITIVE_INFINITY;

  constructor(
    private readonly config: Config,
    private readonly controls: Controls,
  ) {
    this.marker.dataset.hitMarker = '';
    this.element = element('div', 'snow-crosshair', this.ring, this.marker, this.remark, this.caution);
  }

  /** A kill's marker is left to finish. */
  mark(mark: Mark): void {
    if (this.marked === 'kill' && mark !== 'kill' && this.markAge < MARK_SECONDS.kill / 2) return;
    this.marked = mark;
    this.markAge = 0;
  }

  /** The marker fills in and lingers, but does not jump a second time. */
  confirm(): void {
    if (this.marked !== 'landed') return;
    this.marked = 'hit';
    this.markAge = Math.min(this.markAge, 0.1);
  }

  show({ view, ownTick, seconds, phase }: Frame<View>): void {
    const own = view.own?.diedAt === undefined ? view.own : undefined;
    const tuning = tuningOf(own?.seat ?? 0, this.config);
    const wait = own ? throwReadyAt(own, tuning) - ownTick : 0;
    const mayThrow = phase === 'playing' && wait <= 0 && ownTick > startTick(tuning);
    this.isRefused = mayThrow && own !== undefined && this.refusalAge > REFUSAL_SECONDS && this.asksTooMuch(own);
    if (this.isRefused) this.refusalAge = 0;

    setShown(this.element, own !== undefined);
    setShare(this.ring, 1 - wait / ticksIn(tuning.throwSeconds));
    this.ring.classList.toggle('recharging', wait > 0);
    this.ring.classList.toggle('empty', own !== undefined && !canAfford(own, 'snowball', tuning));
    const isMarked = this.showMarker();
    const isCautioned = isMarked && this.marked === 'friendly';
    setShown(this.caution, isCautioned);
    // It outlasts the wait between refusals, or it would flicker while the button is held.
    setShown(this.remark, !isCautioned && this.refusalAge < REFUSAL_SECONDS * 1.4);
    this.markAge += seconds;
    this.refusalAge += seconds;
  }

  private asksTooMuch(own: Snowman): boolean {
    const { controls } = this;
    const tuning = tuningOf(own.seat, this.config);
    if (controls.isDown('throw') && !canAfford(own, 'snowball', tuning)) return true;
    return controls.isDown('super') && has(own, 'superSnowball') && !canAfford(own, 'super', tuning);
  }

  private showMarker(): boolean {
    const { marker, marked, markAge } = this;
    const lasts = MARK_SECONDS[marked];
    setShown(marker, markAge < lasts);
    if (markAge >= lasts) return false;
    if (marker.dataset.hitMarker !== marked) marker.dataset.hitMarker = marked;
    setStyle(marker, 'scale', (1 + ease(markAge, 0.1, 0) * 0.45).toFixed(2));
    setStyle(marker, 'opacity', ease(markAge, lasts, lasts * 0.6).toFixed(2));
    return true;
  }
}
