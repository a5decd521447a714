// An evaluation for breaking a defence that will not come out. Its roads go round the enemy's guards where they can,
// and through the weakest where they cannot.
import { deriveSeed } from '../../../src/engine/random.ts';
import { NONE } from '../rules/board.ts';
import { enemiesBeside } from '../rules/combat.ts';
import type { Position } from '../rules/position.ts';
import { chanceFrom, type Evaluator, oddsFrom, safetyOf } from './evaluate.ts';
import { type MapAnalysis, oddsOf, profileOf } from './map-analysis.ts';
import { MIN_WAIT, Race, turnsToWin } from './race.ts';
import { Routes } from './routes.ts';

/** In squares: what an even fight on the road is reckoned to cost, and the most that any square's fights are. */
const EVEN_FIGHT = 4;
const MAX_TOLL = 30;
/** Added to the enemy's pressure, so that only a real threat draws units back. */
const IGNORED_PRESSURE = 0.05;
/** An enemy who holds no torch after this many turns of both sides is not trying to win. */
const OPENING_TURNS = 10;
/** For `addDoubts`: the turn after which they begin, how many turns each lasts, and their range in squares. */
const STUCK_TURNS = 48;
const DOUBT_TURNS = 12;
const MAX_DOUBT = 16;

/** Whether the enemy holds no torch, and has no flame on its way. */
export function isEnemyWaiting({ turn, side, torches, units }: Position, { stepsHome }: MapAnalysis): boolean {
  const isAcross = (cell: number): boolean => stepsHome[side]![cell]! < stepsHome[1 - side]![cell]!;
  const isComing = units.some((unit) => unit.side !== side && unit.flame > 0 && isAcross(unit.cell));
  return turn > OPENING_TURNS && !torches.includes(1 - side) && !isComing;
}

/** By cell: the cost of the fights that stepping there would start. */
function tollsFor(start: Position, analysis: MapAnalysis): Uint8Array {
  return Uint8Array.from(analysis.board.isOpen, (_, cell) => {
    let chance = 1;
    for (const enemy of enemiesBeside(start, start.side, cell, analysis.config))
      chance *= oddsOf(0, profileOf(analysis, start.units[enemy]!).combatBonus);
    return Math.min(MAX_TOLL, Math.round(EVEN_FIGHT * (1 / chance - 1)));
  });
}

/**
 * An assault that has come to nothing for so long is usually stuck at a block that cannot be shifted as its road
 * supposes. So the blocks get tolls at random, which are drawn again every few turns, and other roads are tried.
 */
function addDoubts(tolls: Uint8Array, { turn, blocks }: Position): void {
  for (const cell of blocks) tolls[cell]! += deriveSeed(Math.floor(turn / DOUBT_TURNS), cell) % MAX_DOUBT;
}

/** It serves only the side that moves at the start. */
export function assaultEvaluator(analysis: MapAnalysis, start: Position): Evaluator {
  const tolls = tollsFor(start, analysis);
  if (start.turn > STUCK_TURNS && isEnemyWaiting(start, analysis)) addDoubts(tolls, start);
  const routes = new Routes(analysis, start.side, tolls);
  const race = new Race(analysis, start);
  return (position) => {
    const [carrying, fetching] = [routes.carrying(position), routes.fetching(position)];
    let pressure = 0;
    for (const unit of position.units) {
      if (unit.side !== start.side) continue;
      const turns = turnsToWin(analysis, unit, profileOf(analysis, unit), unit.flame - 1, carrying, fetching);
      const wait = turns + MIN_WAIT + Number(unit.cell === NONE);
      pressure += 1 / (wait * wait);
    }
    const odds = oddsFrom(pressure, race.pressureOf(position, 1 - start.side) + IGNORED_PRESSURE);
    return 2 * chanceFrom(odds, 0, safetyOf(position, analysis)) - 1;
  };
}
