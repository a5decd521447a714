// Evaluates a position as a race: how soon each unit could bring fire to the enemy base, and who could stop it.
import { NONE } from '../rules/board.ts';
import type { Position, Unit } from '../rules/position.ts';
import { type MapAnalysis, oddsOf, type Profile, profileOf, stepsAround } from './map-analysis.ts';
import { NO_ROUTE, type Routes, routesOf } from './routes.ts';

/** Added to a runner's turns to go, so that the last few do not outweigh all else. More if the enemy moves first. */
const MIN_WAIT = 1.5;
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

/** A runner who is fewer turns than this from winning may be on a breakaway, which only an interception stops. */
const BREAKAWAY_TURNS = 5;
/** How likely a defender who could just intercept him is to do so. */
const INTERCEPTION = 0.85;
/** Like TURNS_TO_COVER, but steeper, since there is less time for things to change. */
const TURNS_TO_INTERCEPT = 2.5;

const NEVER = 1000;

export class Race {
  private readonly horizon: number;
  private readonly routes: Routes[];
  /** By unit. */
  private readonly profiles: Profile[];
  /** By side: the indexes of its units. */
  private readonly teams: number[][];
  /** By unit, for the defenders in the position being judged. */
  private readonly turnsHome: Float64Array;
  private readonly reaches: Int32Array;

  /** By side, as `pressureOf` last found them: the chance of its best breakaway, and the turns that it needs. */
  readonly breakaways = [0, 1].map(() => ({ chance: 0, turns: 0 }));

  constructor(
    private readonly analysis: MapAnalysis,
    { units }: Position,
    seesBreakaways = false,
  ) {
    this.horizon = seesBreakaways ? BREAKAWAY_TURNS : 0;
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
    const breakaway = this.breakaways[side]!;
    breakaway.chance = 0;
    for (const runner of this.teams[side]!) {
      const unit = position.units[runner]!;
      const turns = this.turnsToWin(unit, this.profiles[runner]!, unit.flame - Number(isMoving), carrying, fetching);
      const wait = turns + MIN_WAIT + (isMoving ? TEMPO : 0);
      pressure += this.chanceToPass(position, runner, turns) / (wait * wait);
      const chance = turns < this.horizon ? this.chanceToBreakAway(position, runner, turns) : 0;
      if (chance > breakaway.chance) {
        breakaway.chance = chance;
        breakaway.turns = wait;
      }
      if (unit.cell === NONE) standing *= 1 - AWAY;
    }
    let torches = 0;
    for (const colour of position.torches) if (colour === side) torches++;
    return pressure * standing * (1 + TORCH * torches);
  }

  /** Where a unit is, or will be when it returns. */
  private placeOf({ cell, side }: Unit): number {
    return cell === NONE ? this.analysis.board.returns[side]![0]! : cell;
  }

  private postDefenders({ units }: Position, side: number): void {
    const stepsHome = this.analysis.stepsHome[side]!;
    for (const defender of this.teams[side]!) {
      const unit = units[defender]!;
      const { pace, freePace } = this.profiles[defender]!;
      const squares = unit.flame > 0 ? pace : freePace;
      this.turnsHome[defender] = unit.awayTurns + stepsHome[this.placeOf(unit)]! / (squares || 1);
      this.reaches[defender] = squares + 1;
    }
  }

  private turnsToWin(
    unit: Unit,
    profile: Profile,
    flame: number,
    carrying: Uint16Array,
    fetching: Uint16Array,
  ): number {
    const { pace, freePace } = profile;
    if (pace === 0) return NEVER;
    const { carry } = this.analysis.teams[unit.side]!;
    const cell = this.placeOf(unit);
    const cost = fetching[cell * 2]!;
    const walk = fetching[cell * 2 + 1]!;
    const byFetching = cost === NO_ROUTE ? NEVER : (cost - walk) / pace + walk / (flame > 0 ? pace : freePace);
    if (flame <= 0) return byFetching + unit.awayTurns;
    const byCarrying = carrying[cell * (carry + 1) + Math.min(carry, flame * pace)]! / pace;
    return Math.min(byCarrying, byFetching);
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

  /** The chance that a runner arrives unopposed, which rises as he gets nearer. */
  private chanceToBreakAway({ units, side: moving }: Position, runner: number, turns: number): number {
    const { profiles, turnsHome, reaches } = this;
    const { side, cell } = units[runner]!;
    const steps = cell === NONE ? undefined : stepsAround(this.analysis, cell);
    const isDefenceNext = side === moving;
    let chance = 1 - turns / BREAKAWAY_TURNS;
    for (const defender of this.teams[1 - side]!) {
      const post = units[defender]!.cell;
      const isCaught = isDefenceNext && steps && post !== NONE && steps[post]! <= reaches[defender]!;
      const cover = isCaught ? 1 : (turns - turnsHome[defender]! + (isDefenceNext ? 2 : 1)) / TURNS_TO_INTERCEPT;
      if (cover <= 0) continue;
      const odds = oddsOf(profiles[defender]!.combatBonus, profiles[runner]!.combatBonus);
      chance *= 1 - INTERCEPTION * Math.min(1, cover) * odds;
    }
    return chance;
  }
}
