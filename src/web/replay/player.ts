// Plays a replay on its game's own screen. It holds the position, the speed and the viewpoint.
import { signal } from '@preact/signals';
import { FileError } from '../../engine/files/fault.ts';
import type { Seat } from '../../engine/game.ts';
import { clamp } from '../../engine/maths.ts';
import type { Channel, Mixer } from '../../kit/audio/mixer.ts';
import { FrameLoop } from '../../kit/frame-loop.ts';
import type { Occupant } from '../../kit/screen.ts';
import type { Mark } from '../../replay/header.ts';
import type { Playback, Viewpoint } from '../../replay/playback.ts';
import { mixer } from '../mixer.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Sounds are muted for a moment after a seek, when old events would seem new, and at high speeds. */
const QUIET_MILLISECONDS = 350;
const FASTEST_WITH_EFFECTS = 2;
const LONGEST_FRAME_SECONDS = 0.25;

const CANNOT_DRAW = 'A moment in it cannot be drawn. The file may be damaged.';

export interface Layers {
  scene: HTMLElement;
  front: HTMLElement;
}

interface Shown {
  botName?(seat: Seat): string;
  portrait?(seat: Seat): string;
  dispose(): void;
}

export abstract class ReplayPlayer<Screen extends Shown = Shown> {
  readonly lastFrame: number;
  readonly frame = signal(0);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly eyes = signal<Viewpoint>('all');
  /** The last frame is up, and has been acted out. */
  readonly isOver = signal(false);
  /** Undefined until it has been built. */
  readonly screen = signal<Screen>();
  /** By seat. A screen may have its own names for bots. */
  readonly names = signal<readonly string[]>([]);
  readonly failure = signal<string>();
  /** While the seek bar is being dragged. */
  isHeld = false;
  /** How far an arrow key goes, and how far before a mark to begin, in frames. */
  abstract readonly hop: number;
  abstract readonly leadIn: number;
  protected readonly occupants: readonly Occupant[];
  protected readonly mixer: Mixer = { now: mixer.now, channel: (bus) => this.channel(bus) };
  /** The next picture does not follow from the last. */
  private isCut = false;
  private quietUntil = 0;
  private isOpening = false;
  private isStopped = false;
  private isSuspended = false;
  private readonly frames: FrameLoop;

  constructor(
    readonly playback: Playback,
    readonly layers: Layers,
  ) {
    const { players } = playback.replay.header;
    this.lastFrame = playback.frameCount - 1;
    this.occupants = players.map(({ name, isBot }) => ({ name, kind: isBot ? 'bot' : 'person' }));
    this.names.value = players.map(({ name }) => name);
    this.expose();
    this.frames = new FrameLoop(
      [layers.scene, layers.front],
      (seconds) => this.draw(seconds),
      () => this.isStill,
    );
    for (const state of [this.frame, this.isPlaying, this.speed, this.screen]) state.subscribe(this.frames.wake);
  }

  toggle(): void {
    const isOver = this.isOver.peek();
    if (isOver) this.seek(0);
    this.isPlaying.value = isOver || !this.isPlaying.peek();
  }

  seek(frame: number): void {
    this.frame.value = clamp(Math.round(frame), 0, this.lastFrame);
    this.isOver.value = false;
    this.isCut = true;
    this.frames.wake();
  }

  step(by: 1 | -1): void {
    const frame = this.frame.peek();
    this.isPlaying.value = false;
    if (by < 0) this.seek(frame - 1);
    else this.frame.value = Math.min(frame + 1, this.lastFrame);
  }

  watch(eyes: Viewpoint): void {
    this.eyes.value = eyes;
    this.isCut = true;
    this.frames.wake();
  }

  /** Where to begin in order to see a mark happen. */
  frameBefore({ step }: Mark): number {
    return Math.max(0, Math.ceil(step / this.playback.replay.header.stepsPerFrame) - this.leadIn);
  }

  /** Clears the stage for another screen, until `resume`. */
  suspend(): void {
    this.isSuspended = true;
    this.screen.peek()?.dispose();
    this.screen.value = undefined;
  }

  resume(): void {
    this.isSuspended = false;
    if (!this.isStopped) this.expose();
    this.frames.wake();
  }

  stop(): void {
    if (this.isStopped) return;
    this.isStopped = true;
    this.frames.stop();
    this.screen.peek()?.dispose();
    this.screen.value = undefined;
    window.rumpusView = undefined;
  }

  protected abstract open(): Promise<Screen>;
  /** Whether the screen can go on after a jump. If not, another is opened. */
  protected abstract cut(screen: Screen): boolean;
  /** Moves on by this much time, if it is running, and shows what is there. */
  protected abstract show(screen: Screen, seconds: number): void;

  protected get isRunning(): boolean {
    return this.isPlaying.peek() && !this.isHeld;
  }

  protected get seat(): Seat | undefined {
    const eyes = this.eyes.peek();
    return eyes === 'all' ? undefined : eyes;
  }

  private expose(): void {
    window.rumpusView = () => this.playback.viewAt(this.frame.peek(), this.eyes.peek());
  }

  /** The ending is acted out even in a pause. */
  private get isStill(): boolean {
    return this.isSuspended || !(this.isPlaying.peek() || this.isHeld || this.frame.peek() === this.lastFrame);
  }

  private draw(elapsed: number): void {
    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    const screen = this.screen.peek();
    if (this.isOpening || this.isSuspended) return;
    this.attempt(() => {
      const { isCut } = this;
      this.isCut = false;
      if (isCut) this.quietUntil = Number.POSITIVE_INFINITY;
      if (!screen || (isCut && !this.cut(screen))) this.reopen();
      else this.present(screen, isCut ? 0 : seconds);
    });
  }

  private present(screen: Screen, seconds: number): void {
    this.show(screen, seconds);
    this.quietUntil = Math.min(this.quietUntil, performance.now() + QUIET_MILLISECONDS);
    const names = this.occupants.map(({ name, kind }, seat) => (kind === 'bot' && screen.botName?.(seat)) || name);
    if (names.some((name, seat) => name !== this.names.peek()[seat])) this.names.value = names;
  }

  private reopen(): void {
    this.screen.peek()?.dispose();
    this.screen.value = undefined;
    this.isOpening = true;
    const onOpen = (screen: Screen): void => {
      this.isOpening = false;
      if (this.isStopped || this.isSuspended) screen.dispose();
      else {
        this.screen.value = screen;
        this.attempt(() => this.present(screen, 0));
      }
    };
    this.open().then(onOpen, (error: Error) => this.fail(error));
  }

  /** A view can be well formed and still make no sense to its screen. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof FileError)) console.error(error);
      this.fail(error instanceof FileError ? error : new Error(CANNOT_DRAW));
    }
  }

  private fail({ message }: Error): void {
    this.failure.value = message;
    this.stop();
  }

  private channel(bus: Parameters<Mixer['channel']>[0]): Channel {
    const channel = mixer.channel(bus);
    const isHeard = (): boolean =>
      bus === 'music' || (performance.now() > this.quietUntil && this.speed.peek() <= FASTEST_WITH_EFFECTS);
    return { play: (sound, playing) => void (isHeard() && channel.play(sound, playing)), silence: channel.silence };
  }
}
