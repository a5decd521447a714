// Runs a screen's prelude: which act is open, and how long it is until the page goes on by itself.
import { signal } from '@preact/signals';
import type { GameView, Seat } from '../../engine/game.ts';
import { element } from '../../kit/hud/elements.ts';
import { type Step, watchSteps } from '../../kit/input/menu-navigation.ts';
import type { DeviceAssignment } from '../../kit/input/scheme.ts';
import { type Act, idleSecondsOf, type OpenAct } from '../../kit/prelude.ts';
import type { Frame } from '../../kit/screen.ts';

/** A long frame counts for no more than this, so that it cannot skip a whole act. */
const LONGEST_STEP_SECONDS = 1;

interface Setting {
  front: HTMLElement;
  seat: Seat;
  devices: DeviceAssignment;
  isRematch: boolean;
  isAlone: boolean;
  onOver(): void;
}

export class Prelude {
  readonly place = signal(0);
  /** Whole seconds, or undefined once the player has taken over, or if a lesson will wait for him. */
  readonly secondsLeft = signal<number>();
  /** The menu is over it, so it takes no keys and no time. */
  isCovered = false;
  private readonly idleSeconds: number[];
  /** The place of the act that waits for the player, or -1. */
  private readonly lesson: number;
  private readonly life = new AbortController();
  private shown: { act: OpenAct; layer: HTMLElement } | undefined;
  private isHeld = false;
  private secondsOpen = 0;
  private readAt = 0;

  constructor(
    readonly acts: readonly Act[],
    private readonly setting: Setting,
  ) {
    this.idleSeconds = idleSecondsOf(acts, setting.isRematch);
    this.lesson = acts.findIndex(({ isLesson }, place) => isLesson && setting.isAlone && this.idleSeconds[place]);
    watchSteps((step) => this.take(step), this.life.signal, setting.devices);
    this.open(Math.max(0, this.idleSeconds.findIndex(Boolean)));
    this.advance();
  }

  /** Call it often. */
  advance(): void {
    const now = performance.now();
    if (!this.isCovered && !document.hidden)
      this.secondsOpen += Math.min((now - this.readAt) / 1000, LONGEST_STEP_SECONDS);
    this.readAt = now;
    const place = this.place.peek();
    const toCome = this.idleSeconds.slice(place).reduce((sum, seconds) => sum + seconds, -this.secondsOpen);
    this.secondsLeft.value = this.isHeld || this.lesson >= 0 ? undefined : Math.max(0, Math.ceil(toCome));
    const lasts = this.acts[place]!.seconds ?? (this.isHeld ? Number.POSITIVE_INFINITY : this.idleSeconds[place]!);
    if (this.secondsOpen >= lasts) this.goOn();
  }

  draw(frame: Frame<GameView>): void {
    this.shown?.act.draw(frame, this.secondsOpen);
  }

  /** At the player's wish, which stops the timer. */
  turnTo(place: number): void {
    this.isHeld = true;
    if (place !== this.place.peek()) this.open((place + this.acts.length) % this.acts.length);
  }

  end(): void {
    if (this.life.signal.aborted) return;
    this.dispose();
    this.setting.onOver();
  }

  dispose(): void {
    this.life.abort();
    this.close();
  }

  private goOn(): void {
    const next = this.idleSeconds.findIndex((seconds, place) => place > this.place.peek() && (seconds || this.isHeld));
    if (next < 0) this.end();
    else this.open(next);
  }

  private take(step: Step): boolean {
    if (this.isCovered) return false;
    if (step === 'go') this.end();
    else if (step === 'next' || step === 'back') this.turnTo(this.place.peek() + (step === 'next' ? 1 : -1));
    else if (this.shown?.act.nudge) {
      this.isHeld = true;
      this.shown.act.nudge(step);
    }
    return true;
  }

  private open(place: number): void {
    const act = this.acts[place]!;
    const layer = element('div', 'prelude-act');
    this.close();
    if (place === this.lesson) this.isHeld = true;
    layer.addEventListener('pointerdown', () => {
      this.isHeld = true;
      if (act.seconds !== undefined) this.goOn();
    });
    // Reaching for a button is the start of choosing.
    layer.addEventListener('pointermove', ({ target, movementX, movementY }) => {
      if ((movementX || movementY) && (target as Element).closest('button')) this.isHeld = true;
    });
    // A click leaves no button in focus, so that Enter still goes on to the match.
    layer.addEventListener('mousedown', (event) => event.preventDefault());
    this.setting.front.append(layer);
    this.shown = { layer, act: act.open(layer, this.setting.seat) };
    this.place.value = place;
    this.secondsOpen = 0;
    this.readAt = performance.now();
  }

  private close(): void {
    this.shown?.act.close?.();
    this.shown?.layer.remove();
    this.shown = undefined;
  }
}
