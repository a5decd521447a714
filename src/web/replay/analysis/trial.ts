// Plays on from a position of a replay, on the game's own screen. The player has the seat that made the mistake, and
// hard bots have the others. Nothing of it is saved or scored.
import { signal } from '@preact/signals';
import type { Seat, TurnGame } from '../../../engine/game.ts';
import type { TurnFrame, TurnScreen, TurnUi } from '../../../kit/turn-screen.ts';
import type { Playback } from '../../../replay/playback.ts';
import type { Mistake } from '../../../replay/swings.ts';
import { mixer } from '../../mixer.ts';
import type { Analyser } from './analyser.ts';

/** Moves that the player does not make himself come this far apart, so that he can follow them. */
const PACE_MILLISECONDS = 500;

export interface TrialSetup {
  playback: Playback;
  ui: TurnUi;
  analyser: Analyser;
  mistake: Mistake;
  names: readonly string[];
}

export class Trial {
  /** The player's chance of winning after his first moves, as far as the first roll. */
  readonly verdict = signal<number>();
  readonly hasMoved = signal(false);
  readonly failure = signal<string>();
  private readonly game: TurnGame;
  private readonly state: unknown;
  private readonly ownMoves: unknown[] = [];
  private readonly others: (unknown[] | undefined)[];
  private screen: TurnScreen | undefined;
  private hint: TurnFrame<unknown, unknown>['hint'];
  private refusal: string | undefined;
  private moves = 0;
  private isBusy = false;
  private isStopped = false;

  constructor(
    private readonly setup: TrialSetup,
    root: HTMLElement,
  ) {
    const { playback, ui, mistake } = setup;
    const { config } = playback;
    this.game = playback.game as TurnGame;
    this.state = structuredClone(mistake.stretch.state);
    this.hint = mistake.moves;
    this.others = [...mistake.stretch.movesBySeat];
    window.rumpusView = () => this.viewOf(mistake.seat);
    const play = (moves: readonly unknown[]): void => void (this.isBusy || this.attempt(this.playOwn(moves, false)));
    const opening = ui.open({ root, config, mixer, play, askForHint: () => this.attempt(this.findHint()) });
    this.attempt(
      opening.then((screen) => {
        if (this.isStopped) screen.dispose();
        else this.screen = screen;
        // First as in a replay, so that the screen does not act out what led to this position.
        this.show(1);
        this.show();
      }),
    );
  }

  playBetterMoves(): void {
    this.attempt(this.playOwn(this.setup.mistake.moves, true));
  }

  stop(): void {
    this.isStopped = true;
    this.screen?.dispose();
    this.screen = undefined;
  }

  private attempt(work: Promise<unknown>): void {
    work.catch(({ message }: Error) => {
      this.failure.value = message;
    });
  }

  private viewOf(seat: Seat): unknown {
    return this.game.view(this.state, seat, this.setup.playback.config);
  }

  private get awaited(): Seat[] {
    const { game, state, setup } = this;
    return this.isStopped || game.outcome(state, setup.playback.config) ? [] : game.waitingOn(state);
  }

  private think(seat: Seat): Promise<unknown[]> {
    const { config } = this.setup.playback;
    const brief = { config, seat, level: 'hard' as const, seed: this.moves };
    return this.setup.analyser.think({ game: this.game.id, view: this.viewOf(seat), brief });
  }

  private async findHint(): Promise<void> {
    const { moves } = this;
    if (this.hint || !this.awaited.includes(this.setup.mistake.seat)) return;
    this.hint = 'thinking';
    this.show();
    const hint = await this.think(this.setup.mistake.seat);
    if (moves === this.moves) this.hint = hint;
    this.show();
  }

  /** The bots answer once the player has nothing left to do. */
  private async playOwn(moves: readonly unknown[], isPaced: boolean): Promise<void> {
    const { seat } = this.setup.mistake;
    this.isBusy = true;
    await this.playFor(seat, moves, isPaced);
    while (this.awaited.length && !this.awaited.includes(seat)) {
      const bot = this.awaited[0]!;
      await this.playFor(bot, this.firstMovesOf(bot) ?? (await this.think(bot)), this.awaited.length === 1);
      if (this.refusal) throw new Error(this.refusal);
    }
    this.isBusy = false;
    this.show();
  }

  /** Where seats choose at the same time, the others choose as they did in the match. */
  private firstMovesOf(seat: Seat): unknown[] | undefined {
    const moves = this.others[seat];
    this.others[seat] = undefined;
    return moves?.length ? moves : undefined;
  }

  private async playFor(seat: Seat, moves: readonly unknown[], isPaced: boolean): Promise<void> {
    this.refusal = undefined;
    for (const move of moves) {
      // Even with no pause, a screen is not shown a move while it is still sending it.
      await new Promise((resolve) => setTimeout(resolve, isPaced ? PACE_MILLISECONDS : 0));
      if (this.refusal || !this.awaited.includes(seat)) return;
      this.refusal = this.game.play(this.state, seat, move, this.setup.playback.config);
      if (this.refusal) return;
      this.moves++;
      this.hint = undefined;
      if (seat === this.setup.mistake.seat) this.judge(move);
      this.show();
    }
  }

  private judge(move: unknown): void {
    if (this.verdict.peek() !== undefined) return;
    const { analyser, mistake } = this.setup;
    const { stretch, seat } = mistake;
    this.hasMoved.value = true;
    this.ownMoves.push(move);
    this.attempt(
      analyser.judgeTry(stretch, seat, [...this.ownMoves]).then((chance) => {
        this.verdict.value ??= chance;
      }),
    );
  }

  private show(replaySpeed?: number): void {
    const { state, hint, refusal, awaited, isBusy } = this;
    const { playback, mistake, names } = this.setup;
    const { seat } = mistake;
    const outcome = this.game.outcome(state, playback.config);
    this.screen?.show({
      ...{ view: structuredClone(this.viewOf(seat)), seat, hint, refusal, awaited, outcome, replaySpeed },
      occupants: names.map((name, each) => ({ name, kind: each === seat ? 'person' : 'bot' })),
      phase: outcome ? 'over' : 'playing',
      isSending: isBusy && awaited.includes(seat),
      ...{ isShared: false, isCovered: false, deadline: undefined },
    });
  }
}
