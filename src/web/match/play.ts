// Runs one match on this page: opens its screen, follows its table, and undoes it all at the end.
import { effect, signal } from '@preact/signals';
import type { Device } from '../../kit/input/controls.ts';
import type { MatchStatus } from '../../protocol/messages.ts';
import type { Seat } from '../../sim/game.ts';
import type { Session } from '../session.ts';
import type { Prelude } from './prelude.ts';

declare global {
  interface Window {
    /** What this seat sees now, for the console and for scripts that play through the page. */
    rumpusView?: () => unknown;
  }
}

export interface Stage {
  session: Session;
  match: MatchStatus;
  scene: HTMLElement;
  /** A layer over the scene, for touch controls. */
  controls: HTMLElement;
  onMenu(): void;
  foldMenu(): void;
}

export interface OpenScreen {
  portrait(seat: Seat): string;
  botName?(seat: Seat): string;
  study?: { label: string; open(): void };
  dispose(): void;
}

export type Keys = readonly (readonly [key: string, does: string])[];

export type LookSetting = 'steersCamera' | 'lookSensitivity' | 'fieldOfViewDegrees';

export abstract class Play<Screen extends OpenScreen = OpenScreen> {
  /** Undefined until it has been built. */
  readonly screen = signal<Screen>();
  /** While one is being shown. */
  readonly prelude = signal<Prelude>();
  /** Why this page cannot show the match. */
  readonly failure = signal<string>();
  /** There is no time to look the keys up, so they are shown as the match begins. */
  abstract readonly isHurried: boolean;
  protected readonly session: Session;
  protected match: MatchStatus;
  private readonly life = new AbortController();

  constructor({ session, match }: Stage) {
    this.session = session;
    this.match = match;
  }

  /** For the device in hand, as they are printed on it. Reactive. */
  abstract keys(): Keys;
  /** Those that the menu should offer. Reactive. */
  abstract lookSettings(): LookSetting[];
  abstract setCovered(isCovered: boolean): void;

  /** Reactive. */
  device(): Device {
    return 'keyboard';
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

  /** Asks for snapshots now, and again after each drop. While the page is hidden, a bot minds the seat. */
  private follow(): void {
    const { session } = this;
    const { number } = this.match;
    const announce = (): void => {
      const isAway = document.hidden && session.code;
      const isInPrelude = this.prelude.peek() !== undefined;
      session.client.ask(isAway ? { type: 'away' } : { type: 'follow', match: number, isInPrelude });
      if (!isAway) this.onFollow();
    };
    session.onSnapshot = (frame) => this.onSnapshot(frame);
    window.rumpusView = () => this.view();
    document.addEventListener('visibilitychange', announce, { signal: this.life.signal });
    this.untilStopped(effect(() => void (session.welcome.value && announce())));
    this.untilStopped(
      session.status.subscribe((status) => {
        if (status?.match?.number !== number) return;
        this.match = status.match;
        this.onStatus();
      }),
    );
    this.untilStopped(() => {
      session.onSnapshot = undefined;
      window.rumpusView = undefined;
    });
  }
}
