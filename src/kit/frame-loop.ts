// Draws on every frame, but stops while the picture stands still, so that a phone lasts the evening.
import { preferences } from './preferences.ts';

/** Enough for a camera or a panel to settle after the last change. */
const SETTLING_FRAMES = 45;

const CHANGES = ['pointermove', 'pointerdown', 'click', 'keydown', 'wheel', 'resize', 'webglcontextrestored'];

export class FrameLoop {
  private readonly life = new AbortController();
  private request: number | undefined;
  private stillFrames = 0;
  private drawnAt = 0;
  private heldAnimations: Animation[] = [];

  /**
   * While `isStill`, it draws only after input, a new size, a new preference or `wake`. `layers` hold the picture. `draw`
   * is given the time since the last frame, without the time for which it had stopped.
   */
  constructor(
    private readonly layers: readonly HTMLElement[],
    private readonly draw: (seconds: number) => void,
    private readonly isStill: () => boolean,
  ) {
    const { signal } = this.life;
    const observer = new ResizeObserver(this.wake);
    for (const layer of layers) observer.observe(layer);
    for (const type of CHANGES) addEventListener(type, this.wake, { capture: true, passive: true, signal });
    signal.addEventListener('abort', preferences.subscribe(this.wake));
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Something may have changed. */
  readonly wake = (): void => {
    if (this.life.signal.aborted) return;
    this.stillFrames = 0;
    if (this.request === undefined) this.drawnAt = performance.now();
    this.request ??= requestAnimationFrame(() => this.onFrame());
    for (const animation of this.heldAnimations.splice(0)) if (animation.playState === 'paused') animation.play();
  };

  stop(): void {
    this.life.abort();
    cancelAnimationFrame(this.request ?? 0);
  }

  private onFrame(): void {
    this.stillFrames = this.isStill() ? this.stillFrames + 1 : 0;
    this.request = this.stillFrames < SETTLING_FRAMES ? requestAnimationFrame(() => this.onFrame()) : undefined;
    const before = this.drawnAt;
    this.drawnAt = performance.now();
    this.draw((this.drawnAt - before) / 1000);
    if (this.request !== undefined) return;
    this.heldAnimations = this.layers
      .flatMap((layer) => layer.getAnimations({ subtree: true }))
      .filter(({ effect }) => effect?.getTiming().iterations === Number.POSITIVE_INFINITY);
    for (const animation of this.heldAnimations) animation.pause();
  }
}
