// Times a night on a television, where every line fights at once. The television and each phone work it out from their
// views, so a phone knows when the result is out without being told.
import { computed, signal } from '@preact/signals';
import { clamp } from '../../../../src/engine/maths.ts';
import { readStored, writeStored } from '../../../../src/kit/storage.ts';
import { fight } from '../../rules/combat/fight.ts';
import type { Night } from '../../rules/state.ts';
import { timer } from '../../rules/timer.ts';
import type { Config } from '../../rules/town.ts';
import { timingOf } from '../fight/timings.ts';
import type { FrameSignal } from '../ui-state.ts';
import { latestNightOf } from './latest-night.ts';

/** Fights speed up to fit the time that the rules allow for watching, but no more than can be followed. */
const MAX_SPEED = 2;
const STORAGE_KEY = 'zombie-attack.dusk';

const secondsOf = ({ scenario, seed }: Night): number =>
  [...fight(scenario, seed)].reduce((sum, event) => sum + timingOf(event)[1], 0);

export class NightClock {
  /** How far the fights have got, in seconds at normal speed. */
  readonly seconds = signal(0);
  /** By seat: how long its fight is, in the same seconds, or 0. */
  readonly lengths = signal<readonly number[]>([]);
  readonly isNight = computed(() => this.seconds.value < Math.max(...this.lengths.value));
  speed = 1;
  /** Which night it is, and when it began by `Date.now()`. It outlasts a reload. */
  private dusk = { mark: '', at: 0 };
  private pausedAt: number | undefined;

  constructor(
    private readonly frame: FrameSignal,
    private readonly config: Config,
  ) {}

  /** Call it in a batch with each new frame, and a few times a second. */
  update(): void {
    const { view, phase, deadline } = this.frame.peek();
    const now = Date.now();
    const nights = view.camps.map((_, seat) => latestNightOf(view, seat));
    const mark = nights.map((night) => night?.seed ?? '-').join();
    if (mark !== this.dusk.mark) this.begin(nights, mark, now);
    else if (this.pausedAt !== undefined) this.setDusk({ mark, at: this.dusk.at + now - this.pausedAt });
    this.pausedAt = phase === 'paused' ? now : undefined;
    // The turn timer began at dusk, which tells a phone that was asleep then how much it has missed.
    const allowed = deadline && timer(view, this.config)?.seconds;
    const byTimer = allowed ? allowed - (deadline - performance.now()) / 1000 : 0;
    const elapsed = phase === 'over' ? Number.POSITIVE_INFINITY : Math.max(byTimer, (now - this.dusk.at) / 1000);
    // A night that has ended stays ended, even if the timer stops.
    const seconds = Math.max(this.seconds.peek(), elapsed * this.speed);
    this.seconds.value = Math.min(seconds, Math.max(...this.lengths.peek()));
  }

  private setDusk(dusk: NightClock['dusk']): void {
    this.dusk = dusk;
    writeStored(STORAGE_KEY, dusk, 'sessionStorage');
  }

  private begin(nights: (Night | undefined)[], mark: string, now: number): void {
    const stored = readStored(STORAGE_KEY, 'sessionStorage') as NightClock['dusk'] | null;
    this.setDusk(stored?.mark === mark ? stored : { mark, at: now });
    const lengths = nights.map((night) => (night ? secondsOf(night) : 0));
    const duels = Math.max(...nights.map((night) => night?.duels ?? 0));
    const watching = duels * this.config.tuning.watchingSecondsPerDuel;
    this.speed = watching ? clamp(Math.max(...lengths) / watching, 1, MAX_SPEED) : MAX_SPEED;
    this.seconds.value = 0;
    this.lengths.value = lengths;
  }
}
