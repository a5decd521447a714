// Plays a real-time game: it feeds the controls to the seat's client, and the client's pictures to the screen.
import { SeatClient } from '../../client/seat-client.ts';
import type { GameConfig, GameView, RealTimeGame } from '../../engine/game.ts';
import { withoutMusic } from '../../kit/audio/mixer.ts';
import { FrameLoop } from '../../kit/frame-loop.ts';
import { type Controls, createControls, type Device } from '../../kit/input/controls.ts';
import type { LockState } from '../../kit/input/input-state.ts';
import { createRemoteControls } from '../../kit/input/remote-controls.ts';
import type { ControlScheme } from '../../kit/input/scheme.ts';
import type { Frame, GameUi, LocalPlayer, Screen } from '../../kit/screen.ts';
import { challengeIdOf } from '../challenges/slot.ts';
import { mixer } from '../mixer.ts';
import { configOf } from './config.ts';
import { type Keys, keysOf, type OpenScreen, Play, type PlayContext } from './play.ts';
import { Prelude } from './prelude.ts';

/** Inputs are also taken between frames, so that a slow screen does not make them late. */
const INPUT_TIMER_MILLISECONDS = 8;
const LONGEST_FRAME_SECONDS = 0.25;

/** How often a controller's figures and the touch buttons are brought up to date. */
const READOUT_MILLISECONDS = 100;

type TickScreen = OpenScreen & Pick<Screen, 'intent' | 'draw' | 'prelude'>;

function controlsFor({ remote, isSteering, controls: front, onMenu, devices }: PlayContext, ui: GameUi): Controls {
  const scheme: ControlScheme = isSteering ? { ...ui.scheme, look: 'never' } : ui.scheme;
  if (!remote) return createControls(front, scheme, onMenu, devices);
  const controls = createRemoteControls(scheme);
  remote.onState = controls.receive;
  return controls;
}

export class TickPlay extends Play<TickScreen> {
  readonly isHurried = true;
  private readonly config: GameConfig;
  private readonly controls: Controls;
  private readonly client: SeatClient;
  private frames: FrameLoop | undefined;

  constructor(
    stage: PlayContext,
    game: RealTimeGame,
    protected readonly ui: GameUi,
  ) {
    super(stage);
    const { scene: root, controls: front, foldMenu, place, remote, session } = stage;
    const config = configOf(session, game, stage.match.plan);
    const send = (frame: Uint8Array): void => (remote ?? session.client).send(frame);
    const controls = controlsFor(stage, ui);
    this.config = config;
    this.controls = controls;
    this.client = new SeatClient({ game, config, now: () => performance.now(), send });
    this.untilStopped(() => controls.dispose());
    if (stage.isSteering) {
      const steering = ui.steer!(controls, config);
      const draw = (frame: Frame<GameView>): void => steering.follow(frame);
      this.open(Promise.resolve({ intent: () => steering.intent(), draw, dispose(): void {} }));
    } else
      this.open(
        ui.open({ root, front, foldMenu, config, place, controls, mixer: place ? withoutMusic(mixer) : mixer }),
      );
  }

  keys(): Keys {
    return keysOf(this.controls, this.ui.scheme);
  }

  override sample(): Pick<LocalPlayer<GameView>, 'own' | 'ownTick'> {
    const screen = this.screen.peek();
    if (screen) this.client.update(screen.intent());
    const picture = this.client.picture(this.match.phase === 'over');
    return { own: picture?.view.own, ownTick: picture?.ownTick ?? 0 };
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
    this.frames?.wake();
  }

  protected override onOpen({ prelude: acts }: TickScreen): void {
    const { session, controls: front, devices } = this.stage;
    const { number, plan, phase, seats, isWarmUp } = session.status.peek()?.match ?? this.match;
    const seat = seats.findIndex(({ member }) => member === session.member.peek());
    if (!acts?.length || isWarmUp || phase !== 'gathering' || seat < 0 || session.joinedDuring === number) return;
    // A challenge has a card of its own, and is tried many times.
    if (challengeIdOf(session) !== undefined) return;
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
    this.frames?.wake();
  }

  protected onStatus(): void {
    if (this.match.phase !== 'gathering') this.prelude.peek()?.end();
    this.client.setRunning(this.match.phase === 'playing');
    this.frames?.wake();
  }

  protected view(): unknown {
    return this.client.picture()?.view;
  }

  protected run(screen: TickScreen): void {
    const takeInput = (): void => {
      this.prelude.peek()?.advance();
      this.client.update(screen.intent());
    };
    const draw = (elapsed: number): void => {
      const seconds = this.match.phase === 'paused' ? 0 : Math.min(elapsed, LONGEST_FRAME_SECONDS);
      takeInput();
      const frame = this.frameOf(seconds);
      const locals = this.stage.locals();
      if (frame) (this.prelude.peek() ?? screen).draw(locals.length ? { ...frame, locals } : frame);
    };
    // A pad raises no events, and can move about in a game's study of a paused match.
    const isStill = (): boolean => this.match.phase === 'paused' && !(screen.study && this.device() === 'pad');
    const frames = new FrameLoop([this.stage.scene, this.stage.controls], draw, isStill);
    this.frames = frames;
    const timers = [
      setInterval(() => document.hidden || takeInput(), INPUT_TIMER_MILLISECONDS),
      setInterval(() => this.showReadout(), READOUT_MILLISECONDS),
    ];
    this.untilStopped(() => {
      frames.stop();
      timers.forEach(clearInterval);
    });
  }

  private frameOf(seconds: number): Frame<GameView> | undefined {
    const { phase, seats: occupants, outcome } = this.match;
    const picture = this.client.picture(phase === 'over');
    return picture && { ...picture, seat: this.client.seat, occupants, seconds, phase, outcome };
  }

  private showReadout(): void {
    const { controls, stage } = this;
    const frame = controls.device.peek() === 'touch' ? this.frameOf(0) : undefined;
    const readout = frame?.view.own && this.ui.readout?.(frame, this.config);
    if (!readout) return;
    stage.remote?.show(readout);
    // Over the game's own picture a button has no room for more words.
    controls.showButtons(Object.fromEntries(Object.entries(readout.buttons).filter(([, state]) => state === false)));
  }
}
