// Plays the replay of a turn-based game, a move at a time, as fast as its screen acts them out.
import type { TurnScreen, TurnUi } from '../../kit/turn-screen.ts';
import type { Playback } from '../../replay/playback.ts';
import { type Layers, ReplayPlayer } from './player.ts';

const USUAL_HOLD_SECONDS = 0.8;
/** Opening a screen is too slow to do for every pixel of a drag. */
const DRAG_MILLISECONDS = 250;

export class TurnReplayPlayer extends ReplayPlayer<TurnScreen> {
  readonly hop = 10;
  readonly leadIn = 1;
  private shown: { frame: number; view: unknown; key: string } | undefined;
  private heldSeconds = 0;
  private openedAt = 0;
  private isStale = false;

  constructor(
    playback: Playback,
    layers: Layers,
    readonly ui: TurnUi,
  ) {
    super(playback, layers);
  }

  protected open(): Promise<TurnScreen> {
    const { layers, mixer, playback } = this;
    this.shown = undefined;
    this.isStale = false;
    this.openedAt = performance.now();
    return this.ui.open({ root: layers.scene, config: playback.config, mixer, play() {}, askForHint() {} });
  }

  protected cut(): boolean {
    this.isStale = true;
    return this.isHeld && performance.now() < this.openedAt + DRAG_MILLISECONDS;
  }

  protected show(screen: TurnScreen, seconds: number): void {
    const { playback, lastFrame, isRunning, seat, occupants, shown } = this;
    if (this.isStale) {
      this.seek(this.frame.peek());
      return;
    }
    const replaySpeed = this.speed.peek();
    const hold = screen.holdSeconds?.() ?? USUAL_HOLD_SECONDS;
    if (Number.isFinite(hold) && isRunning) this.heldSeconds += seconds * replaySpeed;
    if (shown && isRunning && this.heldSeconds >= hold) this.frame.value = Math.min(this.frame.peek() + 1, lastFrame);

    const frame = this.frame.peek();
    const outcome = frame === lastFrame ? playback.replay.header.outcome : undefined;
    const phase = outcome ? 'over' : isRunning ? 'playing' : 'paused';
    const key = `${frame} ${phase} ${replaySpeed}`;
    if (key === shown?.key) {
      this.isOver.value = frame === lastFrame && Number.isFinite(hold);
      return;
    }
    const isSame = frame === shown?.frame;
    const view = isSame ? shown.view : playback.viewAt(frame, this.eyes.peek());
    if (!isSame) this.heldSeconds = 0;
    this.shown = { frame, view, key };
    screen.show({
      ...{ view, seat, occupants, phase, outcome, replaySpeed },
      // The keys are the viewer's.
      isCovered: true,
      ...{ isShared: false, isSending: false, refusal: undefined, hint: undefined, deadline: undefined },
    });
  }
}
