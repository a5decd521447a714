// Runs one match on this page: it feeds the controls to the seat's client, and the client's pictures to the screen.
import { effect, signal } from '@preact/signals';
import { SeatClient } from '../../client/seat-client.ts';
import { type Controls, createControls } from '../../kit/input/controls.ts';
import type { Screen } from '../../kit/screen.ts';
import type { MatchStatus } from '../../protocol/messages.ts';
import type { GameView } from '../../sim/game.ts';
import { configure } from '../../sim/settings.ts';
import type { LoadedGame } from '../games.ts';
import { mixer } from '../mixer.ts';
import type { Session } from '../session.ts';

/** Inputs are also taken between frames, so that a slow screen does not make them late. */
const INPUT_TIMER_MILLISECONDS = 8;
const LONGEST_FRAME_SECONDS = 0.25;

declare global {
  interface Window {
    /** What this seat sees now, for the console and for scripts that play through the page. */
    rumpusView?: () => GameView | undefined;
  }
}

export interface Layers {
  scene: HTMLElement;
  controls: HTMLElement;
}

export class Play {
  readonly controls: Controls;
  /** Undefined until it has been built. */
  readonly screen = signal<Screen>();
  /** Why this page cannot show the match. */
  readonly failure = signal<string>();
  private readonly session: Session;
  private readonly client: SeatClient;
  private readonly life = new AbortController();
  private match: MatchStatus;

  constructor(session: Session, match: MatchStatus, { game, ui }: LoadedGame, layers: Layers, onMenu: () => void) {
    const config = configure(game, match.plan.choices);
    this.session = session;
    this.match = match;
    this.controls = createControls(layers.controls, ui.scheme, onMenu);
    this.client = new SeatClient({
      game,
      config,
      now: () => performance.now(),
      send: (frame) => session.client.send(frame),
    });
    this.untilStopped(() => this.controls.dispose());
    ui.open({ root: layers.scene, config, controls: this.controls, mixer }).then(
      (screen) => this.run(screen),
      (error: Error) => this.fail(error.message),
    );
  }

  stop(): void {
    this.life.abort();
  }

  private untilStopped(undo: () => void): void {
    if (this.life.signal.aborted) undo();
    else this.life.signal.addEventListener('abort', undo);
  }

  private fail(reason: string): void {
    if (this.life.signal.aborted) return;
    this.stop();
    this.failure.value = reason;
    this.session.client.ask({ type: 'away' });
  }

  private run(screen: Screen): void {
    this.untilStopped(() => screen.dispose());
    if (this.life.signal.aborted) return;
    this.screen.value = screen;
    this.follow();

    const { client } = this;
    const takeInput = (): void => client.update(screen.intent());
    let drawnAt = performance.now();
    const draw = (): void => {
      const now = performance.now();
      const { phase, seats: occupants, outcome } = this.match;
      const seconds = phase === 'paused' ? 0 : Math.min((now - drawnAt) / 1000, LONGEST_FRAME_SECONDS);
      drawnAt = now;
      frame = requestAnimationFrame(draw);
      takeInput();
      const picture = client.picture(phase === 'over');
      if (picture) screen.draw({ ...picture, seat: client.seat, occupants, seconds, phase, outcome });
    };
    let frame = requestAnimationFrame(draw);
    const timer = setInterval(() => document.hidden || takeInput(), INPUT_TIMER_MILLISECONDS);
    window.rumpusView = () => client.picture()?.view;
    this.untilStopped(() => {
      cancelAnimationFrame(frame);
      clearInterval(timer);
      window.rumpusView = undefined;
    });
  }

  /** Asks for snapshots now, and again after each drop. While the page is hidden, a bot minds the seat. */
  private follow(): void {
    const { session, client } = this;
    const { number } = this.match;
    const announce = (): void =>
      session.client.ask(document.hidden && session.code ? { type: 'away' } : { type: 'follow', match: number });
    session.onSnapshot = (frame) => client.receive(frame);
    document.addEventListener('visibilitychange', announce, { signal: this.life.signal });
    this.untilStopped(effect(() => void (session.welcome.value && announce())));
    this.untilStopped(
      effect(() => {
        const match = session.status.value?.match;
        if (match?.number !== number) return;
        this.match = match;
        client.setRunning(match.phase === 'playing');
      }),
    );
    this.untilStopped(() => {
      session.onSnapshot = undefined;
    });
  }
}
