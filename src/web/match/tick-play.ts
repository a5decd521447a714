// Plays a real-time game: it feeds the controls to the seat's client, and the client's pictures to the screen.
import { SeatClient } from '../../client/seat-client.ts';
import type { RealTimeGame } from '../../engine/game.ts';
import { withoutMusic } from '../../kit/audio/mixer.ts';
import { type Controls, createControls, type Device } from '../../kit/input/controls.ts';
import type { LockState } from '../../kit/input/input-state.ts';
import type { GameUi, Screen } from '../../kit/screen.ts';
import { mixer } from '../mixer.ts';
import { type Keys, Play, type PlayContext } from './play.ts';
import { Prelude } from './prelude.ts';

/** Inputs are also taken between frames, so that a slow screen does not make them late. */
const INPUT_TIMER_MILLISECONDS = 8;
const LONGEST_FRAME_SECONDS = 0.25;

export class TickPlay extends Play<Screen> {
  readonly isHurried = true;
  private readonly controls: Controls;
  private readonly client: SeatClient;

  constructor(
    stage: PlayContext,
    game: RealTimeGame,
    private readonly ui: GameUi,
  ) {
    super(stage);
    const config = stage.session.configure(game, stage.match.plan);
    const send = (frame: Uint8Array): void => stage.session.client.send(frame);
    const { scene: root, controls: front, foldMenu, place, devices } = stage;
    this.controls = createControls(front, ui.scheme, stage.onMenu, devices);
    this.client = new SeatClient({ game, config, now: () => performance.now(), send });
    this.untilStopped(() => this.controls.dispose());
    this.open(
      ui.open({
        root,
        front,
        foldMenu,
        config,
        place,
        controls: this.controls,
        mixer: place ? withoutMusic(mixer) : mixer,
      }),
    );
  }

  keys(): Keys {
    const { controls } = this;
    const { isPointing, buttons } = this.ui.scheme;
    const isAiming = isPointing && controls.device.value !== 'touch';
    const look = { label: controls.isLooking.value ? 'Look' : isAiming ? 'Aim' : '' };
    return Object.entries({ move: { label: 'Move' }, look, ...buttons })
      .map(([name, { label }]) => [controls.labelOf(name), label] as const)
      .filter(([key, does]) => key && does);
  }

  override device(): Device {
    return this.controls.device.value;
  }

  override lock(): LockState {
    return this.controls.lock.value;
  }

  setCovered(isCovered: boolean): void {
    const { phase, seats } = this.match;
    const isSeated = seats.some(({ member }) => member === this.session.member.peek());
    const prelude = this.prelude.peek();
    if (prelude) prelude.isCovered = isCovered;
    // A solo match pauses for the click that captures the mouse, which the controls must be there to take.
    const isLive = phase === 'paused' ? !this.session.code : phase !== 'over';
    this.controls.setEnabled(isSeated && !isCovered && !prelude && isLive);
  }

  protected override onOpen({ prelude: acts }: Screen): void {
    const { session, controls: front, devices } = this.stage;
    const { number, plan, phase, seats, isWarmUp } = session.status.peek()?.match ?? this.match;
    const seat = seats.findIndex(({ member }) => member === session.member.peek());
    if (!acts?.length || isWarmUp || phase !== 'gathering' || seat < 0 || session.joinedDuring === number) return;
    const onOver = (): void => {
      this.prelude.value = undefined;
      session.client.ask({ type: 'ready', match: number });
    };
    this.prelude.value = new Prelude(acts, {
      front,
      seat,
      devices,
      isRematch: session.preludesShown.has(plan.game),
      isAlone: this.isAlone,
      onOver,
    });
    session.preludesShown.add(plan.game);
    this.untilStopped(() => this.prelude.peek()?.dispose());
  }

  protected onSnapshot(frame: Uint8Array): void {
    this.client.receive(frame);
  }

  protected onStatus(): void {
    if (this.match.phase !== 'gathering') this.prelude.peek()?.end();
    this.client.setRunning(this.match.phase === 'playing');
  }

  protected view(): unknown {
    return this.client.picture()?.view;
  }

  protected run(screen: Screen): void {
    const { client } = this;
    const takeInput = (): void => {
      this.prelude.peek()?.advance();
      client.update(screen.intent());
    };
    let drawnAt = performance.now();
    const draw = (): void => {
      const now = performance.now();
      const { phase, seats: occupants, outcome } = this.match;
      const seconds = phase === 'paused' ? 0 : Math.min((now - drawnAt) / 1000, LONGEST_FRAME_SECONDS);
      drawnAt = now;
      frame = requestAnimationFrame(draw);
      takeInput();
      const picture = client.picture(phase === 'over');
      const shown = this.prelude.peek() ?? screen;
      if (picture) shown.draw({ ...picture, seat: client.seat, occupants, seconds, phase, outcome });
    };
    let frame = requestAnimationFrame(draw);
    const timer = setInterval(() => document.hidden || takeInput(), INPUT_TIMER_MILLISECONDS);
    this.untilStopped(() => {
      cancelAnimationFrame(frame);
      clearInterval(timer);
    });
  }
}
