// The client of a real-time match. It has two clocks: the player's own character runs ahead of the server, just far enough
// for each input to arrive before its tick, and everyone else is drawn behind it, between two snapshots.
import {
  type GameConfig,
  type GameInput,
  type GameView,
  type RealTimeGame,
  type Seat,
  ticksPerView,
} from '../engine/game.ts';
import { clamp } from '../engine/maths.ts';
import { type BatchCoder, batchCoder } from '../protocol/batches.ts';
import { type InputRules, inputRules } from '../protocol/inputs.ts';
import { type Snapshot, snapshotReader } from '../protocol/snapshots.ts';
import { ClockOffset } from './clock-offset.ts';
import { Prediction } from './prediction.ts';
import { Timeline } from './timeline.ts';

const BATCHES_PER_SECOND = 30;

/** On top of what the network is measured to need. */
const INPUT_MARGIN_SECONDS = 0.008;
const VIEW_MARGIN_SECONDS = 0.025;

/** Lateness up to this comes from batching and the frame rate, and is allowed for. More is a stall, and is not. */
const OWN_DELAY_SECONDS = 0.07;

/** The round trip that is assumed until one has been measured. */
const FIRST_GUESS_SECONDS = 0.1;

/** Without snapshots, prediction stops this far past the last one. */
const MAX_AHEAD_SECONDS = 1;

export interface SeatClientOptions {
  game: RealTimeGame;
  config: GameConfig;
  /** In milliseconds. */
  now(): number;
  send(frame: Uint8Array): void;
  /** Called with how far, in metres, each snapshot moved the predicted character. */
  onCorrection?(metres: number): void;
}

export interface Picture {
  view: GameView;
  ownTick: number;
}

export class SeatClient {
  seat: Seat | undefined;
  private readonly rate: number;
  private readonly read: (frame: Uint8Array) => Snapshot | undefined;
  private readonly batches: BatchCoder;
  private readonly rules: InputRules<GameInput>;
  private readonly timeline: Timeline;
  private readonly arrival: ClockOffset;
  private readonly transit: ClockOffset;
  private prediction: Prediction | undefined;
  private wanted: GameInput;
  private unsent: GameInput[] = [];
  private isRunning = false;
  /** Ticks of local time for which the match has been running. */
  private clock = 0;
  private clockReadAt: number;

  constructor(private readonly options: SeatClientOptions) {
    const { game } = options;
    this.rate = game.clock.ticksPerSecond;
    this.read = snapshotReader(game, () => this.resetClocks());
    this.batches = batchCoder(game);
    this.rules = inputRules(game.inputShape);
    this.timeline = new Timeline(game);
    this.arrival = new ClockOffset(0.05, this.rate / 4);
    this.transit = new ClockOffset(0.95, this.rate / 4);
    this.wanted = game.idle;
    this.clockReadAt = options.now();
  }

  /** The newest view, as the server sent it. */
  get newest(): GameView | undefined {
    return this.timeline.newest;
  }

  /** The clocks run only while the table's does. */
  setRunning(isRunning: boolean): void {
    this.readClock();
    this.isRunning = isRunning;
  }

  receive(frame: Uint8Array): void {
    const snapshot = this.read(frame);
    if (!snapshot) return;
    const { seat, transit, view } = snapshot;
    this.readClock();
    this.timeline.add(view);
    // A page that has fallen behind the table sends nothing, and so would never be told how far behind it is.
    if (this.isRunning && this.ownClock() < view.tick) this.resetClocks();
    else if (transit !== undefined) this.transit.sample(transit, this.clock);
    if (this.isRunning) this.arrival.sample(view.tick - this.clock, this.clock);
    if (seat !== this.seat || !view.own || !this.prediction || view.tick > this.prediction.tick) {
      // There is no prediction to correct: the seat is new, or the server has overtaken this page.
      this.prediction = view.own && new Prediction(this.options.game, this.options.config, view);
      this.unsent = [];
    } else {
      const metres = this.prediction.correct(view);
      this.options.onCorrection?.(metres);
    }
    this.seat = seat;
  }

  /** Plays and sends every tick that is due. Call it at least once a frame, with what the player wants now. */
  update(intent: object): void {
    const { prediction, rules, newest } = this;
    this.readClock();
    if (!prediction || !newest || !this.isRunning) return;
    this.wanted = rules.merge(this.wanted, rules.round(intent, 0));
    const ownClock = this.ownClock();
    const lag = ownClock - Math.min(this.viewClock(), newest.tick);
    const due = Math.min(ownClock, newest.tick + MAX_AHEAD_SECONDS * this.rate);
    while (prediction.tick + 1 <= due) {
      const input = rules.round(this.wanted, lag);
      prediction.play(input);
      this.unsent.push(input);
      this.wanted = rules.hold(this.wanted);
    }
    if (this.unsent.length < this.rate / BATCHES_PER_SECOND) return;
    const firstTick = prediction.tick + 1 - this.unsent.length;
    const sentAt = Math.max(0, this.clock - clamp(ownClock - firstTick, 0, OWN_DELAY_SECONDS * this.rate));
    this.options.send(this.batches.write({ seat: this.seat!, firstTick, sentAt, inputs: this.unsent }));
    this.unsent = [];
  }

  /** What to draw, as of the last update. `isOver` shows the very last view, as the server has it. */
  picture(isOver = false): Picture | undefined {
    const { prediction, newest } = this;
    if (!newest) return undefined;
    const view = isOver ? newest : this.timeline.at(this.viewClock())!;
    if (!prediction || isOver) return { view, ownTick: view.tick };
    const fraction = clamp(this.ownClock() - prediction.tick, 0, 1);
    const own = prediction.preview(this.wanted, fraction);
    return { view: { ...view, own }, ownTick: prediction.tick + fraction };
  }

  /** This page's clock and the table's may have drifted apart, as they do after a drop, a pause or a sleep. */
  private resetClocks(): void {
    this.arrival.forget();
    this.transit.forget();
    this.prediction = undefined;
  }

  private readClock(): void {
    const now = this.options.now();
    const seconds = this.isRunning ? (now - this.clockReadAt) / 1000 : 0;
    this.clockReadAt = now;
    this.clock += seconds * this.rate;
    this.arrival.pass(seconds * this.rate);
    this.transit.pass(seconds * this.rate);
    this.prediction?.fade(seconds);
  }

  private ownClock(): number {
    const { arrival, transit, clock, rate } = this;
    if (transit.value !== undefined) return clock + transit.value + INPUT_MARGIN_SECONDS * rate;
    return arrival.value === undefined ? 0 : clock + arrival.value + FIRST_GUESS_SECONDS * rate;
  }

  /** One snapshot's interval behind the slowest arrivals, so that there is nearly always a next one to blend to. */
  private viewClock(): number {
    if (this.arrival.value === undefined) return this.newest?.tick ?? 0;
    return this.clock + this.arrival.value - ticksPerView(this.options.game) - VIEW_MARGIN_SECONDS * this.rate;
  }
}
