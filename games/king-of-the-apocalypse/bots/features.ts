// Describes a position in numbers for the network: each unit as a runner and as a defender, and each side's road.
import { clamp } from '../../../src/engine/maths.ts';
import { NONE } from '../rules/board.ts';
import type { Position } from '../rules/position.ts';
import { type MapAnalysis, oddsOf, type Profile, profileOf } from './map-analysis.ts';
import { MIN_WAIT, placeOf, turnsToWin } from './race.ts';
import { type Routes, routesOf } from './routes.ts';
import { Walks } from './walks.ts';

/** The places of a unit's features. Each is scaled to about 0 to 1. */
const IS_AWAY = 0;
const BONUS = 1;
const PACE = 2;
const HAS_FLAME = 3;
const FLAME_SQUARES = 4;
/** 1 at the enemy base, and falling with the turns that it needs to get there. */
const NEARNESS = 5;
const TURNS_TO_WIN = 6;
const TURNS_HOME = 7;
const IS_HOME = 8;
/** Its chance of surviving the enemies who can reach it next turn, those who can soon, and those on its road. */
const SAFETY_NOW = 9;
const SAFETY_SOON = 10;
const SAFETY_AHEAD = 11;
/** What it does to the enemy's runners in the same three ways, each counted by his nearness. */
const THREAT_NOW = 12;
const THREAT_SOON = 13;
const THREAT_AHEAD = 14;
/** Its share of its side's pressure. */
const PRESSURE = 15;
/** The same for the last stop before he would win, and his chance of getting through if that is soon. */
const SAFETY_LAST = 16;
const THREAT_LAST = 17;
const BREAKAWAY = 18;
const WHOLE_TURNS = 19;
export const UNIT_FEATURES = 20;

/** For each side, the mover first: its share of the torches, the road from where it returns, and its pressure. */
const SIDE_FEATURES = 3;
/** The evaluator sets this last one: 1 if the mover's enemy only rushes, -1 if the mover does, and otherwise 0. */
export const ENEMY_RUSHES = 2 * SIDE_FEATURES;
export const BOARD_FEATURES = ENEMY_RUSHES + 1;

/** Turns and squares beyond these are all alike. */
const FAR_TURNS = 12;
const FAR_SQUARES = 30;
/** A defender who is this many squares off a runner's road is not on it. */
const OFF_ROAD = 8;

export interface Features {
  /** By unit, those of the mover first. */
  units: Float64Array;
  movers: number;
  board: Float64Array;
}

/** By squares to go: the chance of rolling enough points for that, or nothing where it is too far for one turn. */
function chancesToGo({ points, movePoints }: Profile, squaresAMove: number, rollChances: number[]): number[] {
  return Array.from({ length: Math.floor(points / movePoints) * squaresAMove + 1 }, (_, squares) => {
    const cost = Math.max(1, Math.ceil(squares / squaresAMove)) * movePoints;
    return rollChances.reduce((sum, chance, roll) => (roll >= cost ? sum + chance : sum), 0);
  });
}

/** One unit, in the position that is being described. */
interface Piece {
  profile: Profile;
  /** From `chancesToGo`, with a flame and without. */
  chances: [number[], number[]];
  /** Where its features start. */
  at: number;
  place: number;
  /** The turns that it misses, its chances by squares to go on its next one, and its steps from its own base. */
  late: number;
  reach: number[];
  stepsHome: number;
  turns: number;
  nearness: number;
}

/** It serves the positions that follow from `start`, and writes over its features each time. */
export class Describer implements Features {
  readonly units: Float64Array;
  readonly board = new Float64Array(BOARD_FEATURES);
  movers = 0;
  /** By side: it grows as the side's runners get nearer to winning, and shrinks with each defender. */
  readonly pressures = new Float64Array(2);
  private readonly routes: Routes[];
  private readonly walks: Walks;
  private readonly pieces: Piece[];
  /** By side: the indexes of its units. */
  private readonly teams: number[][];

  constructor(
    private readonly analysis: MapAnalysis,
    { units, blocks }: Position,
  ) {
    this.walks = new Walks(analysis, blocks);
    this.units = new Float64Array(units.length * UNIT_FEATURES);
    this.routes = routesOf(analysis);
    this.teams = [0, 1].map((side) => units.flatMap((unit, index) => (unit.side === side ? [index] : [])));
    this.pieces = units.map((unit): Piece => {
      const profile = profileOf(analysis, unit);
      const { rollChances } = analysis.teams[unit.side]!;
      const reach = chancesToGo(profile, 1, rollChances);
      const chances: Piece['chances'] = [reach, unit.type === 'ninja' ? chancesToGo(profile, 2, rollChances) : reach];
      return { profile, chances, at: 0, place: 0, late: 0, reach, stepsHome: 0, turns: 0, nearness: 0 };
    });
  }

  /** As it would be if the side that is moving ended its turn. */
  describe(position: Position): void {
    const { side } = position;
    this.movers = this.teams[side]!.length;
    this.describeSide(position, side, 0);
    this.describeSide(position, 1 - side, this.movers);
    this.meetDefenders(side, 0);
    this.meetDefenders(1 - side, 1);
  }

  private describeSide(position: Position, side: number, first: number): void {
    const { analysis, units, board } = this;
    const carrying = this.routes[side]!.carrying(position);
    const fetching = this.routes[side]!.fetching(position);
    const isMoving = side === position.side;
    let at = first * UNIT_FEATURES;
    for (const index of this.teams[side]!) {
      const unit = position.units[index]!;
      const piece = this.pieces[index]!;
      const { profile } = piece;
      const flame = Math.max(0, unit.flame - Number(isMoving));
      piece.at = at;
      piece.place = placeOf(analysis, unit);
      piece.late = unit.awayTurns;
      piece.reach = piece.chances[flame > 0 ? 0 : 1];
      piece.stepsHome = this.walks.home[side]![piece.place]!;
      piece.turns = turnsToWin(analysis, unit, profile, flame, carrying, fetching);
      piece.nearness = 2 / (piece.turns + 2);
      const pace = piece.reach.length - 1;
      units[at + IS_AWAY] = unit.cell === NONE ? Math.min(2, (1 + unit.awayTurns) / 3) : 0;
      units[at + BONUS] = profile.combatBonus / 2;
      units[at + PACE] = Math.min(1, profile.pace / 3);
      units[at + HAS_FLAME] = flame > 0 ? 1 : 0;
      units[at + FLAME_SQUARES] = Math.min(1, (flame * profile.pace) / 8);
      units[at + NEARNESS] = piece.nearness;
      units[at + TURNS_TO_WIN] = Math.min(1, piece.turns / FAR_TURNS);
      units[at + TURNS_HOME] = Math.min(1, (piece.late + piece.stepsHome / (pace || 1)) / FAR_TURNS);
      units[at + IS_HOME] = unit.cell === NONE ? 0 : 3 / (3 + piece.stepsHome);
      units[at + THREAT_NOW] = units[at + THREAT_SOON] = units[at + THREAT_AHEAD] = units[at + THREAT_LAST] = 0;
      at += UNIT_FEATURES;
    }
    let torches = 0;
    for (const colour of position.torches) if (colour === side) torches++;
    const own = isMoving ? 0 : SIDE_FEATURES;
    board[own] = torches / (position.torches.length || 1);
    board[own + 1] = Math.min(1, fetching[analysis.board.returns[side]![0]! * 2]! / FAR_SQUARES);
  }

  /** Sets each runner of a side against each defender of the other. */
  private meetDefenders(side: number, order: number): void {
    const { walks, units, pieces } = this;
    const stepsToGoal = walks.home[1 - side]!;
    let pressure = 0;
    for (const index of this.teams[side]!) {
      const runner = pieces[index]!;
      const steps = walks.from(runner.place);
      const isHere = units[runner.at + IS_AWAY] === 0;
      const stops = Math.max(0, Math.ceil(runner.turns) - 1);
      const toGoal = stepsToGoal[runner.place]!;
      const left = Math.min(toGoal, (runner.turns - stops) * runner.profile.pace);
      const replies = stops + 1 - order;
      let safeLast = 1;
      let safeNow = 1;
      let safeSoon = 1;
      let safeAhead = 1;
      for (const other of this.teams[1 - side]!) {
        const { profile, place, late, reach, stepsHome, at } = pieces[other]!;
        const odds = oddsOf(profile.combatBonus, runner.profile.combatBonus);
        const apart = steps[place]!;
        // A unit that is already beside him must go two squares to be beside him again.
        const squares = apart > 1 ? apart - 1 : 2;
        const now = isHere && !late && squares < reach.length ? odds * reach[squares]! : 0;
        const soon = isHere ? odds * clamp(1 - (late + (apart - 1) / (reach.length - 0.5)) / 3, 0, 1) : 0;
        const onRoad = 1 - (apart + stepsHome - toGoal) / OFF_ROAD;
        const inTime = (runner.turns + 1 - late - stepsHome / (reach.length - 0.5)) / 3;
        const ahead = (odds * clamp(inTime, 0, 1) * (1 + Math.max(0, Math.min(1, onRoad)))) / 2;
        const toStop = Math.max(Math.abs(apart - toGoal + left), Math.abs(stepsHome - left));
        const last = replies > late ? odds * clamp(((replies - late) * (reach.length - 1) + 2 - toStop) / 3, 0, 1) : 0;
        safeLast *= 1 - last;
        units[at + THREAT_LAST]! += last * runner.nearness;
        safeNow *= 1 - now;
        safeSoon *= 1 - soon;
        safeAhead *= 1 - 0.7 * ahead;
        units[at + THREAT_NOW]! += now * runner.nearness;
        units[at + THREAT_SOON]! += soon * runner.nearness;
        units[at + THREAT_AHEAD]! += ahead * runner.nearness;
      }
      const wait = runner.turns + MIN_WAIT;
      const share = (((1 + safeNow) / 2) * (0.25 + 0.75 * safeAhead)) / (wait * wait);
      units[runner.at + SAFETY_NOW] = safeNow;
      units[runner.at + SAFETY_SOON] = safeSoon;
      units[runner.at + SAFETY_AHEAD] = safeAhead;
      units[runner.at + PRESSURE] = 3 * Math.sqrt(share);
      units[runner.at + SAFETY_LAST] = safeLast;
      units[runner.at + BREAKAWAY] = (2 * safeLast) / (stops + 1);
      units[runner.at + WHOLE_TURNS] = 1 / (stops + 1);
      pressure += share;
    }
    this.pressures[side] = pressure;
    this.board[order * SIDE_FEATURES + 2] = 3 * Math.sqrt(pressure);
  }
}
