// Evaluates a position as a race: how soon each unit could bring fire to the enemy base, and who could stop it.
import { NONE } from '../rules/board.ts';
import type { Position, Unit } from '../rules/position.ts';
import { type MapAnalysis, oddsOf, type Profile, profileOf, stepsAround } from './map-analysis.ts';
import { NO_ROUTE, type Routes, routesOf } from './routes.ts';

/** Added to a runner's turns to go, so that the last few do not outweigh all else. More if the enemy moves first. */
export const MIN_WAIT = 1.5;
const TEMPO = 0.5;
/** How likely a defender is to fight a runner: at home in good time, and in reach of him before or after he moves. */
const COVER = 0.2;
const IN_REACH_NOW = 0.3;
const IN_REACH_LATER = 0.15;
/** A defender gives no cover if he is home a turn after the runner, and full cover from this many turns before that. */
const TURNS_TO_COVER = 4;
/** The share of its pressure that a side gains for each torch, and loses for each unit that is away. */
const TORCH = 0.04;
const AWAY = 0.1;

const NEVER = 1000;

/** Where a unit is, or will be when it returns. */
export const placeOf = ({ board }: MapAnalysis, { cell, side }: Unit): number =>
  cell === NONE ? board.returns[side]![0]! : cell;

/** If nobody stood in its way. `flame` is the turns that its flame will have left when it next moves. */
export function turnsToWin(
  analysis: MapAnalysis,
  unit: Unit,
  { pace, freePace }: Profile,
  flame: number,
  carrying: Uint16Array,
  fetching: Uint16Array,
): number {
  if (pace === 0) return NEVER;
  const { carry } = analysis.teams[unit.side]!;
  const cell = placeOf(analysis, unit);
  const cost = fetching[cell * 2]!;
  const walk = fetching[cell * 2 + 1]!;
  const byFetching = cost === NO_ROUTE ? NEVER : (cost - walk) / pace + walk / (flame > 0 ? pace : freePace);
  if (flame <= 0) return byFetching + unit.awayTurns;
  const byCarrying = carrying[cell * (carry + 1) + Math.min(carry, flame * pace)]! / pace;
  return Math.min(byCarrying, byFetching);
}

export class Race {
  private readonly routes: Routes[];
  /** By unit. */
  private readonly profiles: Profile[];
  /** By side: the indexes of its units. */
  private readonly teams: number[][];
  /** By unit, for the defenders in the position being judged. */
  private readonly turnsHome: Float64Array;
  private readonly reaches: Int32Array;

  constructor(
    private readonly analysis: MapAnalysis,
    { units }: Position,
  ) {
    this.routes = routesOf(analysis);
    this.profiles = units.map((unit) => profileOf(analysis, unit));
    this.teams = [0, 1].map((side) => units.flatMap((unit, index) => (unit.side === side ? [index] : [])));
    this.turnsHome = new Float64Array(units.length);
    this.reaches = new Int32Array(units.length);
  }

  /** A side's attacking pressure: it grows as its runners get nearer to winning, and shrinks with each defender. */
  pressureOf(position: Position, side: number): number {
    const carrying = this.routes[side]!.carrying(position);
    const fetching = this.routes[side]!.fetching(position);
    const isMoving = side === position.side;
    this.postDefenders(position, 1 - side);
    let pressure = 0;
    let standing = 1;
    for (const runner of this.teams[side]!) {
      const unit = position.units[runner]!;
      const turns = turnsToWin(
        this.analysis,
        unit,
        this.profiles[runner]!,
        unit.flame - Number(isMoving),
        carrying,
        fetching,
      );
      const wait = turns + MIN_WAIT + (isMoving ? TEMPO : 0);
      pressure += this.chanceToPass(position, runner, turns) / (wait * wait);
      if (unit.cell === NONE) standing *= 1 - AWAY;
    }
    let torches = 0;
    for (const colour of position.torches) if (colour === side) torches++;
    return pressure * standing * (1 + TORCH * torches);
  }

  private postDefenders({ units }: Position, side: number): void {
    const stepsHome = this.analysis.stepsHome[side]!;
    for (const defender of this.teams[side]!) {
      const unit = units[defender]!;
      const { pace, freePace } = this.profiles[defender]!;
      const squares = unit.flame > 0 ? pace : freePace;
      this.turnsHome[defender] = unit.awayTurns + stepsHome[placeOf(this.analysis, unit)]! / (squares || 1);
      this.reaches[defender] = squares + 1;
    }
  }

  /** The chance of getting past the defenders who can be home in time, or who are near enough to attack. */
  private chanceToPass({ units, side: moving }: Position, runner: number, turns: number): number {
    const { profiles, turnsHome, reaches } = this;
    const { side, cell } = units[runner]!;
    const steps = cell === NONE ? undefined : stepsAround(this.analysis, cell);
    const bonus = profiles[runner]!.combatBonus;
    const inReach = side === moving ? IN_REACH_NOW : IN_REACH_LATER;
    let chance = 1;
    for (const defender of this.teams[1 - side]!) {
      const cover = (turns + 1 - turnsHome[defender]!) / TURNS_TO_COVER;
      let threat = cover >= 1 ? COVER : cover > 0 ? COVER * cover : 0;
      const post = units[defender]!.cell;
      if (steps && post !== NONE) {
        const shortBy = steps[post]! - reaches[defender]!;
        threat += (1 - threat) * (shortBy <= 0 ? inReach : inReach / (2 * shortBy + 2));
      }
      chance *= 1 - threat * oddsOf(profiles[defender]!.combatBonus, bonus);
    }
    return chance;
  }
}
