// Animates each view's new events one at a time, faster as they pile up, and then shows its final position.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { boardOf, NONE } from '../../rules/board.ts';
import type { Event } from '../../rules/events.ts';
import type { Config, Position, Unit } from '../../rules/position.ts';
import type { LoggedEvent } from '../../rules/state.ts';
import { statsOf } from '../../rules/units.ts';
import type { SeenType, View } from '../../rules/view.ts';
import type { Cue } from '../sound/sounds.ts';

// The displayed state, which lags the real position while events are animated, and how each event changes it.

type Fight = Extract<Event, { kind: 'fight' }>;

interface Duel {
  fight: Fight;
  /** Which pair of rolls. */
  bout: number;
  stage: 'rolling' | 'rolled' | 'settled';
}

export interface Scene {
  position: Position<SeenType>;
  /** The events shown so far. */
  log: readonly LoggedEvent[];
  isRolling?: boolean;
  duel?: Duel;
}

/** The scene once `event`, which is in the log of `view`, has happened. */
function sceneAfter({ position: before }: Scene, event: LoggedEvent, view: View, config: Config): Scene {
  const position = { ...before };
  const change = (index: number, changes: Partial<Unit<SeenType>>): void => {
    position.units = position.units.with(index, { ...position.units[index]!, ...changes });
  };
  const typeOf = (index: number): SeenType => view.position.units[index]!.type;
  if (event.kind === 'turn') {
    const turnsToCome = view.log.filter(({ kind, id }) => kind === 'turn' && id > event.id).length;
    position.side = event.side;
    position.turn = view.position.turn - turnsToCome;
    position.points = event.dice.reduce((sum, die) => sum + die);
  }
  if (event.kind === 'step' || event.kind === 'return') change(event.unit, { cell: event.to });
  if (event.kind === 'block') position.blocks = before.blocks.with(event.block, event.to);
  if (event.kind === 'torch') position.torches = before.torches.with(event.torch, before.units[event.unit]!.side);
  if (event.kind === 'flameOut') change(event.unit, { flame: 0 });
  if (event.kind === 'reveal') change(event.unit, { type: typeOf(event.unit), isRevealed: true });
  if (event.kind === 'win') position.winner = before.units[event.unit]!.side;
  if (event.kind === 'flame') {
    const type = typeOf(event.unit);
    change(event.unit, {
      flame: type === 'veiled' ? 1 : statsOf(type, config, before.units[event.unit]!.side).flameTurns,
    });
  }
  if (event.kind === 'fight') {
    change(event.loser, { cell: NONE, flame: 0, awayTurns: view.position.units[event.loser]!.awayTurns });
  }
  return { position, log: view.log.filter(({ id }) => id <= event.id) };
}

export interface Burst {
  id: number;
  kind: 'dust' | 'magic' | 'fire' | 'smoke' | 'defeat' | 'victory';
  cell: number;
  unit: Unit<SeenType>;
  text?: string;
}

export interface Animator {
  scene: ReadonlySignal<Scene>;
  bursts: ReadonlySignal<readonly Burst[]>;
  isActing: ReadonlySignal<boolean>;
  take(view: View, isLast: boolean): void;
  dispose(): void;
}

/** One animation step. It changes the scene, and returns how many milliseconds to wait before the next. */
type Step = () => number;

const MAX_BURSTS = 8;
/** With more steps queued than the first number they speed up, and with more than the second they are dropped. */
const HURRY_STEPS = 16;
const MAX_STEPS = 120;

export function createAnimator(
  first: View,
  config: Config,
  cue: (name: Cue, cell?: number) => void,
  speed = (): number => 1,
): Animator {
  const board = boardOf(config.map);
  const scene = signal<Scene>({ position: first.position, log: first.log });
  const bursts = signal<readonly Burst[]>([]);
  const isActing = signal(false);
  let latest = first;
  let lastId = first.log.at(-1)?.id ?? NONE;
  let queue: Step[] = [];
  let isEnding = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stepsOf(event: LoggedEvent, view: View): Step[] {
    const isOwn = (): boolean => scene.peek().position.side === view.side;
    const unitAt = (index: number): Unit<SeenType> => scene.peek().position.units[index]!;
    const happen = (extra?: Partial<Scene>): void => {
      scene.value = { ...sceneAfter(scene.peek(), event, view, config), ...extra };
    };
    const burst = (kind: Burst['kind'], index: number, text?: string, cell = unitAt(index).cell): void => {
      bursts.value = [...bursts.peek(), { id: event.id, kind, cell, unit: unitAt(index), text }].slice(-MAX_BURSTS);
    };
    const step =
      (milliseconds: number, name: Cue, show: () => void, othersMilliseconds = milliseconds): Step =>
      () => {
        show();
        cue(name, 'unit' in event ? unitAt(event.unit).cell : undefined);
        return isOwn() ? milliseconds : othersMilliseconds;
      };
    const flash = (milliseconds: number, name: Cue, kind: Burst['kind'], unit: number, text?: string, cell?: number) =>
      step(milliseconds, name, () => {
        happen();
        burst(kind, unit, text, cell);
      });

    switch (event.kind) {
      case 'turn':
        return [
          step(480, 'roll', () => happen({ isRolling: true })),
          step(60, event.side === view.side ? 'yourTurn' : 'land', happen, 300),
        ];
      case 'step':
        return [step(130, 'step', happen, 250)];
      case 'block':
        return event.how === 'lift'
          ? [flash(320, 'lift', 'magic', event.unit, undefined, event.to)]
          : [flash(0, 'shove', 'dust', event.unit, undefined, event.to)];
      case 'flame':
        return [flash(90, 'flame', 'fire', event.unit)];
      case 'torch':
        return [flash(260, 'torch', 'fire', event.unit, 'Lit!', board.torches[event.torch])];
      case 'flameOut':
        return [flash(280, 'flameOut', 'smoke', event.unit, 'Out')];
      case 'reveal':
        return [flash(380, 'reveal', 'magic', event.unit, 'Unveiled!')];
      case 'return':
        return [flash(400, 'return', 'magic', event.unit, 'Back!')];
      case 'win': {
        const { side } = view.position.units[event.unit]!;
        const name = view.side === 1 - side ? 'defeat' : 'victory';
        return [flash(500, name, 'victory', event.unit, undefined, board.bases[1 - side])];
      }
      case 'fight': {
        const stage = (bout: number, stage: Duel['stage']) => (): void => {
          scene.value = { ...scene.peek(), duel: { fight: event, bout, stage } };
        };
        const isLost = view.position.units[event.loser]!.side === view.side;
        return [
          ...event.rolls.flatMap((_, bout) => [
            step(bout ? 400 : 700, bout ? 'roll' : 'challenge', stage(bout, 'rolling')),
            step(600, 'land', stage(bout, 'rolled')),
          ]),
          step(750, isLost ? 'fightLost' : 'fightWon', stage(event.rolls.length - 1, 'settled')),
          step(300, 'fall', () => {
            burst('defeat', event.loser);
            happen();
          }),
        ];
      }
    }
  }

  function proceed(): void {
    timer = undefined;
    let wait = 0;
    batch(() => {
      while (!wait && queue.length) wait = queue.shift()!();
      isActing.value = wait > 0;
    });
    // The results come up soon after the last view, so the ending must not lag far behind it.
    const haste = Math.max(1, queue.length / (isEnding ? HURRY_STEPS / 4 : HURRY_STEPS));
    if (wait) timer = setTimeout(proceed, wait / haste / speed());
  }

  return {
    ...{ scene, bursts, isActing },
    take(view, isLast): void {
      const news = view.log.filter(({ id }) => id > lastId);
      const isUndo = !news.length && view.log.at(-1)?.id !== latest.log.at(-1)?.id;
      if (view.side !== latest.side) {
        // The device has changed hands, and what the last player knew must go before anything is shown.
        const { position, log } = scene.peek();
        const units = position.units.map((unit, index) => ({ ...unit, type: view.position.units[index]!.type }));
        scene.value = { position: { ...position, units }, log };
      }
      latest = view;
      isEnding = isLast;
      lastId = news.at(-1)?.id ?? lastId;
      if (document.hidden || queue.length > MAX_STEPS) queue = [];
      else queue.push(...news.flatMap((event) => stepsOf(event, view)));
      queue.push(() => {
        if (isUndo) cue('undo');
        scene.value = { position: view.position, log: view.log };
        return 0;
      });
      if (timer === undefined) proceed();
    },
    dispose: () => clearTimeout(timer),
  };
}
