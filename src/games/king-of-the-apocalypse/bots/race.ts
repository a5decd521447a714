// Judges a position as a race: how soon each unit could bring fire to the enemy base, and who could stop it.
import { NONE } from '../rules/board.ts';
import type { Position, Unit } from '../rules/position.ts';
import { NO_ROUTE, type Routes, routesOf } from './routes.ts';
import { chanceToStrike } from './strike.ts';
import { oddsOf, type Survey, stepsAround } from './survey.ts';

/** From -1 to 1 for the side that is moving, if it ended its turn now. */
export type Judge = (position: Position) => number;

export const W = {
  NEAREST: 1.5,
  TEMPO: 0.5,
  COVER: 0.45,
  COVER_SLOPE: 0.25,
  COVER_BASE: 0.25,
  REACH_NOW: 0.6,
  REACH_LATER: 0.3,
  TORCH: 0.04,
  AWAY: 0.1,
  FLOOR: 0.0001,
  POWER: 3,
  LOITER: 0.02,
};
export type Weights = typeof W;

const NEVER = 1000;

function turnsToWin(unit: Unit, flame: number, carrying: Uint16Array, fetching: Uint16Array, survey: Survey): number {
  const { pace, freePace } = survey.profiles[unit.type];
  const isAway = unit.cell === NONE;
  const cell = isAway ? survey.board.returns[unit.side]![0]! : unit.cell;
  const fetch = fetching[cell * 2]!;
  if (pace === 0) return NEVER;
  const walk = fetching[cell * 2 + 1]!;
  const byFetching = fetch === NO_ROUTE ? NEVER : (fetch - walk) / pace + walk / (flame > 0 ? pace : freePace);
  if (flame <= 0) return byFetching + (isAway ? unit.awayTurns : 0);
  return Math.min(byFetching, carrying[cell * (survey.carry + 1) + Math.min(survey.carry, flame * pace)]! / pace);
}

/** The chance of getting past the defenders who can be home in time, or who are near enough to attack. */
function chanceToPass(position: Position, runner: Unit, turns: number, survey: Survey, w: Weights): number {
  const { profiles, board } = survey;
  const defence = 1 - runner.side;
  const stepsHome = survey.stepsHome[defence]!;
  const steps = runner.cell === NONE ? undefined : stepsAround(survey, runner.cell);
  const bonus = profiles[runner.type].combatBonus;
  const reach = runner.side === position.side ? w.REACH_NOW : w.REACH_LATER;
  let chance = 1;
  for (const { side, type, cell, flame, awayTurns } of position.units) {
    if (side !== defence) continue;
    const profile = profiles[type];
    const pace = (flame > 0 ? profile.pace : profile.freePace) || 1;
    const turnsHome = cell === NONE ? awayTurns + stepsHome[board.returns[side]![0]!]! / pace : stepsHome[cell]! / pace;
    let threat = w.COVER * Math.max(0, Math.min(1, w.COVER_BASE + (turns - turnsHome) * w.COVER_SLOPE));
    if (steps && cell !== NONE) {
      const shortBy = steps[cell]! - 1 - pace;
      threat += (1 - threat) * reach * (shortBy <= 0 ? 1 : 0.5 / (shortBy + 1));
    }
    chance *= 1 - threat * oddsOf(profile.combatBonus, bonus);
  }
  return chance;
}

/** The rate at which a side would win if the other never did. */
function pressureOf(position: Position, side: number, routes: Routes, survey: Survey, w: Weights): number {
  const carrying = routes.carrying(position);
  const fetching = routes.fetching(position);
  const isMoving = side === position.side;
  let pressure = 0;
  let standing = 1;
  for (const unit of position.units) {
    if (unit.side !== side) continue;
    const turns = turnsToWin(unit, unit.flame - Number(isMoving), carrying, fetching, survey);
    const wait = turns + w.NEAREST + (isMoving ? w.TEMPO : 0);
    let d = wait * wait;
    for (let i = 2; i < w.POWER; i++) d *= wait / 8;
    pressure += chanceToPass(position, unit, turns, survey, w) / d / 8;
    if (unit.cell === NONE) standing *= 1 - w.AWAY;
  }
  let torches = 0;
  for (const colour of position.torches) if (colour === side) torches++;
  return pressure * standing * (1 + w.TORCH * torches);
}

/** The chance that the side to move next wins at once. Only its best two runners would have the points. */
function dangerTo(position: Position, survey: Survey): number {
  const stepsLeft = survey.stepsHome[position.side]!;
  let danger = 0;
  for (const unit of position.units) {
    if (unit.side === position.side || unit.cell === NONE) continue;
    const { pace, freePace } = survey.profiles[unit.type];
    if (stepsLeft[unit.cell]! > (unit.flame > 0 ? pace : freePace)) continue;
    danger += (1 - danger) * chanceToStrike(position, unit, survey);
  }
  return danger;
}

export function raceJudge(survey: Survey, w: Weights = W): Judge {
  const routes = routesOf(survey);
  const isPuzzle = survey.config.map.puzzle !== undefined;
  return (position) => {
    const { side } = position;
    const own = pressureOf(position, side, routes[side]!, survey, w);
    if (isPuzzle) return own / (own + 1);
    const enemy = pressureOf(position, 1 - side, routes[1 - side]!, survey, w);
    const danger = dangerTo(position, survey);
    return ((1 - 0.95 * danger) * 2 * own) / (own + enemy + w.FLOOR) - 1;
  };
}
