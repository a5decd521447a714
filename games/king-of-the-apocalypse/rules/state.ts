// A match: its position, the dice to come, what can be undone, and how it begins.
import { createRandom, nextFloat, type Random, shuffled } from '../../../src/engine/random.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { boardOf, NONE } from './board.ts';
import { FIGHT_DIE_SIDES } from './combat.ts';
import type { Event, RuleHooks } from './events.ts';
import type { Puzzle } from './map-file.ts';
import type { Config, Position, Unit } from './position.ts';
import { beginTurn } from './turns.ts';
import { typesOf, UNIT_TYPES, type UnitType } from './units.ts';

/** Ids only ever rise, also after an undo. */
export type LoggedEvent = Event & { id: number };

export interface State {
  position: Position;
  random: Random;
  firstMover: number;
  /** The events of this turn and of the one before. */
  log: LoggedEvent[];
  eventCount: number;
  /** The position before each action since the last roll or reveal. */
  undo: { position: Position; logLength: number }[];
  /** The side with more torches, at the end of the last turn on which one had. */
  leader: number;
  /** For the turns that have ended. */
  counts: { leadChanges: number; blocksMoved: number; combats: number; torchesTurned: number };
}

const roll = (random: Random, sides: number): number => 1 + Math.floor(nextFloat(random) * sides);

/** Rolls again on a tie. */
function settleFight(
  bonuses: [number, number],
  nextPair: (tries: number) => [number, number],
): ReturnType<RuleHooks['fight']> {
  const rolls: [number, number][] = [];
  for (;;) {
    const pair = nextPair(rolls.length);
    const lead = pair[0] + bonuses[0] - pair[1] - bonuses[1];
    rolls.push(pair);
    if (lead !== 0) return { isWon: lead > 0, rolls };
  }
}

export const fightInPuzzle =
  ({ fightDice }: Puzzle): RuleHooks['fight'] =>
  (...bonuses) =>
    settleFight(bonuses, (tries) => (tries ? [1, FIGHT_DIE_SIDES] : fightDice));

export function hooksOf(state: State, { map }: Config): Required<RuleHooks> {
  const die = (): number => roll(state.random, FIGHT_DIE_SIDES);
  return {
    fight: map.puzzle ? fightInPuzzle(map.puzzle) : (...bonuses) => settleFight(bonuses, () => [die(), die()]),
    tell: (event) => void state.log.push({ id: state.eventCount++, ...event }),
  };
}

export function rollForTurn(state: State, config: Config): void {
  const { position, random } = state;
  const { openingDice, dice: count, dieSides } = tuningFor(config.tuning, position.side);
  const dice =
    config.map.puzzle?.dice[position.turn - 1] ??
    Array.from({ length: position.turn === 1 ? openingDice : count }, () => roll(random, dieSides));
  const hooks = hooksOf(state, config);
  hooks.tell({ kind: 'turn', side: position.side, dice });
  beginTurn(
    position,
    dice.reduce((sum, die) => sum + die),
    config,
    hooks,
  );
}

function arrange(config: Config, random: Random): Position {
  const board = boardOf(config.map);
  const { puzzle } = config.map;
  const isVeiled = config.mode === 'veiled';
  const unitAt = (type: UnitType, side: number, cell: number, flame = 0): Unit => ({
    ...{ type, side, cell, flame },
    ...{ spent: 0, hasFreeStep: false, awayTurns: 0, isRevealed: !isVeiled },
  });
  const cellOf = ({ row, column }: { row: number; column: number }): number => (row - 1) * board.width + column - 1;
  const sideOf = ({ side }: { side: string }): number => (side === 'atlantis' ? 0 : 1);
  const lit = new Map(puzzle?.litTorches.map((torch) => [cellOf(torch), sideOf(torch)]));
  return {
    units:
      puzzle?.units.map((unit) => unitAt(unit.type, sideOf(unit), cellOf(unit), unit.flame)) ??
      // Under the veil the order is drawn, or a unit's starting square would give it away.
      board.starts.flatMap((cells, side) =>
        (isVeiled ? shuffled(random, UNIT_TYPES) : UNIT_TYPES)
          .map((type, place) => unitAt(type, side, cells[place]!))
          .filter(({ type }) => typesOf(config.tuning, side).includes(type)),
      ),
    blocks: [...board.blocks],
    torches: board.torches.map((cell) => lit.get(cell) ?? NONE),
    side: puzzle ? 0 : roll(random, 2) - 1,
    points: 0,
    turn: 1,
    winner: NONE,
  };
}

export function setup(config: Config, seed: number): State {
  const random = createRandom(seed);
  const position = arrange(config, random);
  const counts = { leadChanges: 0, blocksMoved: 0, combats: 0, torchesTurned: 0 };
  const state: State = {
    position,
    random,
    firstMover: position.side,
    log: [],
    eventCount: 0,
    undo: [],
    leader: NONE,
    counts,
  };
  rollForTurn(state, config);
  return state;
}
