// Plays the replay of a real-time game, blending between its frames as a live match does between snapshots.
import { type Blend, blendFor } from '../../client/blend.ts';
import type { GameView, RealTimeGame } from '../../engine/game.ts';
import { type Controls, createControls } from '../../kit/input/controls.ts';
import type { GameUi, Screen } from '../../kit/screen.ts';
import type { Playback } from '../../replay/playback.ts';
import { type Layers, ReplayPlayer } from './player.ts';

const HOP_SECONDS = 5;
const LEAD_IN_SECONDS = 2;
/** Cameras and limbs ease into place, so after a jump the screen is given time, even in a pause. */
const SETTLING = { frames: 4, seconds: 0.25 };

export class TickReplayPlayer extends ReplayPlayer<Screen> {
  readonly hop: number;
  readonly leadIn: number;
  private readonly controls: Controls;
  private readonly blend: Blend<GameView>;
  private readonly framesPerSecond: number;
  /** In frames, with a fraction. */
  private position = 0;
  private settling = SETTLING.frames;
  private hasShownEnd = false;
  private readonly views = new Map<number, GameView>();

  constructor(
    playback: Playback,
    layers: Layers,
    private readonly ui: GameUi,
  ) {
    super(playback, layers);
    const { realTime, stepsPerFrame } = playback.replay.header;
    this.blend = blendFor((playback.game as RealTimeGame).viewShape);
    this.framesPerSecond = realTime!.ticksPerSecond / stepsPerFrame;
    this.hop = Math.round(HOP_SECONDS * this.framesPerSecond);
    this.leadIn = Math.round(LEAD_IN_SECONDS * this.framesPerSecond);
    this.controls = createControls(layers.front, ui.scheme, () => {});
    this.controls.setEnabled(false);
  }

  override stop(): void {
    super.stop();
    this.controls.dispose();
  }

  protected open(): Promise<Screen> {
    const { layers, controls, mixer, playback } = this;
    this.hasShownEnd = false;
    return this.ui.open({
      root: layers.scene,
      front: layers.front,
      foldMenu() {},
      config: playback.config,
      controls,
      mixer,
    });
  }

  protected cut(screen: Screen): boolean {
    this.position = this.frame.peek();
    this.settling = SETTLING.frames;
    this.views.clear();
    // A ceremony rebuilds the stage, and cannot be taken back.
    if (this.hasShownEnd || !screen.cut) return false;
    screen.cut();
    return true;
  }

  protected show(screen: Screen, elapsed: number): void {
    const { lastFrame, isRunning, seat, occupants } = this;
    const before = this.position;
    const moved = isRunning ? elapsed * this.speed.peek() * this.framesPerSecond : 0;
    // A single step has moved the frame on.
    this.position = Math.min(Math.max(before, this.frame.peek()) + moved, lastFrame);
    const frame = Math.floor(this.position);
    const isOver = frame === lastFrame && !this.isHeld;
    const outcome = isOver ? this.playback.replay.header.outcome : undefined;
    const passed = outcome ? elapsed : Math.min((this.position - before) / this.framesPerSecond, SETTLING.seconds);
    const seconds = this.settling-- > 0 ? SETTLING.seconds : passed;
    const view = this.blend(this.viewAt(frame), this.viewAt(Math.min(frame + 1, lastFrame)), this.position - frame);
    const phase = outcome ? 'over' : isRunning && !isOver ? 'playing' : 'paused';
    for (const kept of this.views.keys()) if (kept < frame) this.views.delete(kept);
    this.frame.value = frame;
    this.isOver.value = isOver;
    this.hasShownEnd ||= phase === 'over';
    screen.draw({ view, ownTick: view.tick, seat, occupants, seconds, phase, outcome, isReplay: true });
  }

  private viewAt(frame: number): GameView {
    if (!this.views.has(frame)) this.views.set(frame, this.playback.viewAt(frame, this.eyes.peek()) as GameView);
    return this.views.get(frame)!;
  }
}
