// Plays a real-time match as a controller: sends the stick and the buttons to the television, and shows its readout.
import './controller.css';
import { signal } from '@preact/signals';
import { render } from 'preact';
import type { ControllerState, Readout } from '../../engine/controller.ts';
import { buzz } from '../../kit/buzz.ts';
import { type Controls, createControls, type Device } from '../../kit/input/controls.ts';
import type { ControllerUi } from '../../kit/screen.ts';
import { CONTROLLER_HEARTBEAT_SECONDS } from '../../protocol/controller.ts';
import { CONTROLLER_FRAME, parseTextFrame, textFrame } from '../../protocol/frames.ts';
import { TokenBucket } from '../../protocol/token-bucket.ts';
import { isSeatedAt } from '../couch/use-couch.ts';
import { type Keys, keysOf, Play, type PlayContext } from '../match/play.ts';
import { Dashboard } from './dashboard.tsx';

/** Within the server's limit of 60 messages a second. The burst lets a first movement go at once. */
const MOVEMENT_RATE_LIMIT = { perSecond: 45, burst: 4 };

/** Pads and held-back movements are read this often. */
const POLL_MILLISECONDS = 8;

const rounded = (value: number, steps: number): number => Math.round(value * steps) / steps;

export class ControllerPlay extends Play {
  readonly isHurried = true;
  private readonly controls: Controls;
  private readonly readout = signal<Readout>();
  private readonly movements = new TokenBucket(MOVEMENT_RATE_LIMIT.perSecond, MOVEMENT_RATE_LIMIT.burst);
  private readonly unsentLook = { yaw: 0, pitch: 0 };
  private sent = { move: '', down: '', at: Number.NEGATIVE_INFINITY };

  constructor(
    context: PlayContext,
    protected readonly ui: ControllerUi,
  ) {
    super(context);
    const { scene, controls: front, session } = context;
    this.controls = createControls(front, ui.scheme, context.onMenu, context.devices);
    front.classList.add('controller', ui.scheme.look === 'never' ? 'without-look' : 'with-look');
    render(<Dashboard session={session} readout={this.readout} />, scene);
    this.untilStopped(() => {
      this.controls.dispose();
      render(null, scene);
    });
    this.open(Promise.resolve({ dispose(): void {} }));
  }

  keys(): Keys {
    return keysOf(this.controls, this.ui.scheme);
  }

  override device(): Device {
    return this.controls.device.value;
  }

  setCovered(isCovered: boolean): void {
    const { match, session } = this;
    this.controls.setEnabled(isSeatedAt(match, session) && !isCovered && !/paused|over/.test(match.phase));
  }

  protected run(): void {
    const { session } = this;
    const send = (): void => this.sendState();
    const life = new AbortController();
    // These run after the controls' own listeners, so a press goes out without waiting for the timer.
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown', 'keyup'])
      addEventListener(type, send, { signal: life.signal });
    const timer = setInterval(send, POLL_MILLISECONDS);
    session.onRelayed = (frame) => this.show(parseTextFrame(frame) as Readout);
    this.untilStopped(() => {
      life.abort();
      clearInterval(timer);
      session.onRelayed = undefined;
    });
  }

  protected onSnapshot(): void {}

  protected onStatus(): void {}

  protected view(): unknown {
    return this.readout.peek();
  }

  private show(readout: Readout): void {
    if (readout.buzzAt > (this.readout.peek()?.buzzAt ?? readout.buzzAt)) buzz('event');
    this.readout.value = readout;
    this.controls.showButtons(readout.buttons);
  }

  /** A button goes out at once, a movement as soon as the rate limit allows, and no change as a heartbeat. */
  private sendState(): void {
    const { controls, sent, unsentLook, match, session } = this;
    if (document.hidden || match.outcome || !isSeatedAt(match, session)) return;
    const now = performance.now();
    const buttons = Object.keys(this.ui.scheme.buttons);
    const [{ x, y }, { yaw, pitch }] = [controls.move(), controls.takeLook()];
    unsentLook.yaw += yaw;
    unsentLook.pitch += pitch;
    const state: ControllerState = {
      move: [rounded(x, 100), rounded(y, 100)],
      look: [rounded(unsentLook.yaw, 10_000), rounded(unsentLook.pitch, 10_000)],
      down: buttons.filter((button) => controls.isDown(button)),
      pressed: buttons.filter((button) => controls.takePress(button)),
    };
    const [move, down] = [state.move.join(), state.down.join()];
    const hasMoved = move !== sent.move || state.look.some(Boolean);
    if (state.pressed.length || down !== sent.down) this.movements.charge(1);
    else if (now - sent.at < CONTROLLER_HEARTBEAT_SECONDS * 1000 && !(hasMoved && this.movements.take(now))) return;
    session.client.send(textFrame(state, CONTROLLER_FRAME));
    this.sent = { move, down, at: now };
    Object.assign(unsentLook, { yaw: 0, pitch: 0 });
    if (state.pressed.length) buzz('press');
  }
}
