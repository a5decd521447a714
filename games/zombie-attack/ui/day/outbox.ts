// Optimistic updates: choices show at once. The server takes one move at a time, so the latest is sent when it can be.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Move } from '../../rules/moves.ts';
import type { Choice } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { FrameSignal } from '../ui-state.ts';

export class Outbox {
  /** The view as it will be once the server has applied every pending choice. */
  readonly view: ReadonlySignal<View>;
  private readonly ahead = signal<Partial<Choice>>({});
  private unsent: Partial<Choice> = {};

  constructor(
    private readonly frame: FrameSignal,
    private readonly play: (moves: readonly Move[]) => void,
  ) {
    this.view = computed(() => {
      const { view } = frame.value;
      return { ...view, own: view.own && { ...view.own, ...this.ahead.value } };
    });
  }

  choose(changes: Partial<Choice>): void {
    if (this.frame.peek().replaySpeed) return;
    this.ahead.value = { ...this.ahead.value, ...changes };
    Object.assign(this.unsent, changes);
    this.flush();
  }

  /** Choices made for one day must not be played on the next. */
  forget(): void {
    this.unsent = {};
    this.ahead.value = {};
  }

  /** Call it on each new frame. */
  flush(): void {
    const { isSending, phase } = this.frame.peek();
    if (isSending || phase !== 'playing') return;
    const { plan, vote, isReady } = this.unsent;
    const moves: Move[] = [];
    if (plan) moves.push({ kind: 'plan', plan });
    if (vote !== undefined) moves.push({ kind: 'vote', candidate: vote });
    if (isReady) moves.push({ kind: 'ready' });
    this.unsent = {};
    if (moves.length) this.play(moves);
    else this.forget();
  }
}
