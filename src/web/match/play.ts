// Runs one match on this page: opens its screen, follows its table, and undoes it all at the end.
import { effect, signal } from '@preact/signals';
import type { GameView, Seat } from '../../engine/game.ts';
import type { Controls } from '../../kit/input/controls.ts';
import type { LockState } from '../../kit/input/input-state.ts';
import type { ControlScheme, Device, DeviceAssignment } from '../../kit/input/scheme.ts';
import { type Lesson, lessonFor } from '../../kit/lesson.ts';
import type { LocalPlayer } from '../../kit/screen.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import type { Session } from '../session.ts';
import type { RemoteSeat } from '../television/relay.ts';
import type { Prelude } from './prelude.ts';
import type { PaneOwner } from './use-panes.ts';

declare global {
  interface Window {
    /** What a pane's seat sees now, for the console and for scripts that play through the page. */
    rumpusView?: (place?: number) => unknown;
  }
}

const views = new Map<PlayContext, () => unknown>();
const viewAt = (place = 0): unknown => [...views].find(([stage]) => stage.place === place)?.[1]();

/** Asks for a match's snapshots, and returns whether it did. While the page is hidden, a bot plays the seat. */
export function announce({ client, code }: Session, match: number, isInPrelude: boolean, remote?: RemoteSeat): boolean {
  const isAway = document.hidden && code;
  if (isAway) client.ask({ type: 'away' });
  else client.ask(remote ? { type: 'follow-seat', match, seat: remote.seat } : { type: 'follow', match, isInPrelude });
  return !isAway;
}

export interface PlayContext extends PaneOwner {
  match: MatchStatus;
  /** Which pane it is, from 0, and the devices that play in it. */
  place: number;
  devices: DeviceAssignment;
  /** It only steers a seat, and another pane draws the shared picture. */
  isSteering: boolean;
  /** For that other pane: the players who steer. */
  locals(): LocalPlayer<GameView>[];
  scene: HTMLElement;
  /** A layer over the scene, for touch controls. */
  controls: HTMLElement;
  onMenu(): void;
  foldMenu(): void;
}

export interface OpenScreen {
  portrait?(seat: Seat): string;
  botName?(seat: Seat): string;
  locate?(seat: Seat): { x: number; y: number } | undefined;
  study?: { label: string; open(): void };
  dispose(): void;
}

export type Keys = readonly (readonly [key: string, does: string])[];

/** The controls of a real-time game, on the device in hand. Reactive. */
export function keysOf(controls: Controls, { isPointing, buttons }: ControlScheme): Keys {
  const isAiming = isPointing && controls.device.value !== 'touch';
  const look = { label: controls.isLooking.value ? 'Look' : isAiming ? 'Aim' : '' };
  return Object.entries({ move: { label: 'Move' }, look, ...buttons })
    .map(([name, { label }]) => [controls.labelOf(name), label] as const)
    .filter(([key, does]) => key && does);
}

export abstract class Play<Screen extends OpenScreen = OpenScreen> {
  /** Undefined until it has been built. */
  readonly screen = signal<Screen>();
  /** While one is being shown. */
  readonly prelude = signal<Prelude>();
  /** The game's card is up, and waits for the player. */
  readonly isReading = signal(false);
  /** The player has said so, or has no seat to be ready in. */
  readonly isReady = signal(false);
  isBehindMenu = false;
  /** Why this page cannot show the match. */
  readonly failure = signal<string>();
  /** There is no time to look the keys up, so they are shown as the match begins. */
  abstract readonly isHurried: boolean;
  readonly session: Session;
  protected match: MatchStatus;
  protected abstract readonly ui: { lesson: Lesson };
  private readonly life = new AbortController();

  constructor(protected readonly stage: PlayContext) {
    this.session = stage.session;
    this.match = stage.match;
  }

  /** Nobody at another screen would be kept waiting. Reactive. */
  get isAlone(): boolean {
    const { members } = this.session.status.value!;
    return members.filter(({ isConnected, beside }) => isConnected && beside === undefined).length < 2;
  }

  /** For the device in hand, as they are printed on it. Reactive. */
  abstract keys(): Keys;
  abstract setCovered(isCovered: boolean): void;

  /** Reactive. */
  device(): Device {
    return 'keyboard';
  }

  /** Reactive. */
  lock(): LockState {
    return 'unwanted';
  }

  /** What a shared camera needs of this player, as of now. */
  sample(): Pick<LocalPlayer<GameView>, 'own' | 'ownTick'> {
    return { own: undefined, ownTick: 0 };
  }

  /** Closes the instructions of a warm-up, and takes the seat over from the bot. */
  practise(): void {
    if (!this.isReading.peek()) return;
    this.isReading.value = false;
    if (this.match.isWarmUp) this.announce();
  }

  getReady(): void {
    this.practise();
    this.isReady.value = true;
    this.session.client.ask({ type: 'ready', match: this.match.number });
  }

  stop(): void {
    this.life.abort();
  }

  protected abstract run(screen: Screen): void;
  protected abstract onSnapshot(frame: Uint8Array): void;
  protected abstract onStatus(): void;
  protected abstract view(): unknown;
  /** The table has been asked for a fresh stream. */
  protected onFollow(): void {}
  /** The screen is built, and the table has not been told yet. */
  protected onOpen(_screen: Screen): void {}

  protected open(opening: Promise<Screen>): void {
    opening.then(
      (screen) => {
        this.untilStopped(() => screen.dispose());
        if (this.life.signal.aborted) return;
        this.onOpen(screen);
        this.openLesson();
        this.screen.value = screen;
        this.follow();
        this.run(screen);
      },
      (error: Error) => {
        if (this.life.signal.aborted) return;
        this.stop();
        this.failure.value = error.message;
        this.session.client.ask({ type: 'away' });
      },
    );
  }

  protected untilStopped(undo: () => void): void {
    if (this.life.signal.aborted) undo();
    else this.life.signal.addEventListener('abort', undo);
  }

  /** A warm-up opens with the card, and so does a player's first match with that card, if there is no prelude. */
  private openLesson(): void {
    const { session } = this;
    const { number, plan, phase, seats, isWarmUp } = session.status.peek()?.match ?? this.match;
    this.isReady.value = !seats.some(({ member }) => member === session.member.peek());
    if (this.isReady.peek()) return;
    const card = `${plan.game} ${lessonFor(this.ui.lesson, plan.choices.mode).goal}`;
    const isNew = phase === 'gathering' && !session.lessonsShown.has(card) && session.joinedDuring !== number;
    this.isReading.value = isWarmUp || (isNew && !this.prelude.peek());
    session.lessonsShown.add(card);
  }

  private announce(): void {
    const isInPrelude = this.prelude.peek() !== undefined || this.isReading.peek();
    if (announce(this.session, this.match.number, isInPrelude, this.stage.remote)) this.onFollow();
  }

  /** Asks for snapshots now, and again after each drop. */
  private follow(): void {
    const { session } = this;
    const { number } = this.match;
    const follow = (): void => this.announce();
    const receiver = this.stage.remote ?? session;
    receiver.onSnapshot = (frame) => this.onSnapshot(frame);
    window.rumpusView = viewAt;
    views.set(this.stage, () => this.view());
    document.addEventListener('visibilitychange', follow, { signal: this.life.signal });
    this.untilStopped(effect(() => void (session.welcome.value && follow())));
    this.untilStopped(
      session.status.subscribe((status) => {
        if (status?.match?.number !== number) return;
        this.match = status.match;
        if (!this.match.isWarmUp && this.match.phase !== 'gathering') this.isReading.value = false;
        this.onStatus();
      }),
    );
    this.untilStopped(() => {
      receiver.onSnapshot = undefined;
      views.delete(this.stage);
    });
  }
}
