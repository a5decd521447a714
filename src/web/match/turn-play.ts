// Plays a turn-based game: it tells the screen of each change, and sends the screen's moves to the table.
import { TurnClient } from '../../client/turn-client.ts';
import type { GameConfig } from '../../engine/game.ts';
import { watchStart } from '../../kit/input/pads.ts';
import type { Device } from '../../kit/input/scheme.ts';
import { deviceInHand } from '../../kit/turn-input.ts';
import type { TurnScreen, TurnUi } from '../../kit/turn-screen.ts';
import { mixer } from '../mixer.ts';
import { type Keys, Play, type PlayContext } from './play.ts';

export class TurnPlay extends Play<TurnScreen> {
  readonly isHurried = false;
  private readonly client: TurnClient;
  private isCovered = false;
  private deadline: number | undefined;

  constructor(
    stage: PlayContext,
    config: GameConfig,
    protected readonly ui: TurnUi,
  ) {
    super(stage);
    const client = new TurnClient((frame) => stage.session.client.send(frame));
    const play = (moves: readonly unknown[]): void => {
      client.play(moves);
      this.show();
    };
    const onKey = (event: KeyboardEvent): void =>
      void (event.key === 'Escape' && !event.defaultPrevented && stage.onMenu());
    // The screen may listen on the window too, and gets Esc first.
    const afterScreen = (event: KeyboardEvent): void => void setTimeout(onKey, 0, event);
    this.client = client;
    const life = new AbortController();
    addEventListener('keydown', afterScreen, { signal: life.signal });
    watchStart(stage.onMenu, life.signal);
    this.untilStopped(() => life.abort());
    this.open(ui.open({ root: stage.scene, config, mixer, play, askForHint: () => client.askForHint() }));
  }

  keys(): Keys {
    return this.ui.keys[this.device()];
  }

  override device(): Device {
    return deviceInHand.value;
  }

  setCovered(isCovered: boolean): void {
    this.isCovered = isCovered;
    this.show();
  }

  protected run(): void {
    this.show();
  }

  protected onSnapshot(frame: Uint8Array): void {
    this.client.receive(frame);
    const { secondsLeft } = this.client.newest!;
    this.deadline = secondsLeft === undefined ? undefined : performance.now() + secondsLeft * 1000;
    this.show();
  }

  protected onStatus(): void {
    this.show();
  }

  protected override onFollow(): void {
    this.client.resend();
  }

  protected view(): unknown {
    return this.client.newest?.view;
  }

  private show(): void {
    const { newest, isSending } = this.client;
    if (!newest) return;
    const { view, seat, hint, refusal } = newest;
    const { phase, outcome, seats: occupants, plan, awaited } = this.match;
    this.screen.peek()?.show({
      ...{ view, seat, hint, phase, outcome, occupants, awaited, isSending },
      isShared: plan.sharesDevice && seat !== undefined,
      isCovered: this.isCovered,
      refusal: isSending ? undefined : refusal,
      deadline: phase === 'playing' ? this.deadline : undefined,
    });
  }
}
