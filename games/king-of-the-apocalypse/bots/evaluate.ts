// The evaluation function: estimates the chance of winning from a position, without searching.
import { NONE } from '../rules/board.ts';
import { enemiesBeside } from '../rules/combat.ts';
import { isFree, type Position, type Unit } from '../rules/position.ts';
import { type MapAnalysis, oddsOf, profileOf, stepsAround } from './map-analysis.ts';
import { Race } from './race.ts';

/** Longer runs are left to the race, since their number grows fourfold with each square. */
const LONGEST_RUN = 6;

function chanceToStrike(position: Position, unit: Unit, analysis: MapAnalysis): number {
  const { board, config } = analysis;
  const { side, type } = unit;
  const { rollChances } = analysis.teams[side]!;
  const { points, movePoints, combatBonus, pace, freePace } = profileOf(analysis, unit);
  const stepsLeft = analysis.stepsHome[1 - side]!;
  const maxSteps = Math.min(LONGEST_RUN, unit.flame > 0 ? pace : freePace);
  const isLit = (cell: number): boolean => board.torchesBeside[cell]!.some((torch) => position.torches[torch] === side);

  function run(cell: number, steps: number, spent: number, hadFlame: boolean, beaten: number): number {
    const hasFlame = hadFlame || isLit(cell);
    if (hasFlame && stepsLeft[cell] === 0)
      return rollChances.reduce((sum, chance, roll) => (roll >= spent ? sum + chance : sum), 0);
    if (hasFlame && spent + stepsLeft[cell]! * movePoints > points) return 0;
    const isFreeStep = type === 'ninja' && !hasFlame && steps % 2 === 1;
    const cost = spent + (isFreeStep ? 0 : movePoints);
    if (cost > points) return 0;
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const to = board.next[cell * 4 + direction]!;
      if (to === NONE || steps + 1 + stepsLeft[to]! > maxSteps || !isFree(position, board, to)) continue;
      let chance = 1;
      let nowBeaten = beaten;
      for (const enemy of enemiesBeside(position, side, to, config)) {
        if (beaten & (1 << enemy)) continue;
        chance *= oddsOf(combatBonus, profileOf(analysis, position.units[enemy]!).combatBonus);
        nowBeaten |= 1 << enemy;
      }
      if (chance > best) best = Math.max(best, chance * run(to, steps + 1, cost, hasFlame, nowBeaten));
    }
    return best;
  }
  return run(unit.cell, 0, 0, unit.flame > 0, 0);
}

/** Whether a unit could take a flame on its way, from a torch that is within a turn of the base. */
function canLightOnTheWay({ torches }: Position, { side, cell, type }: Unit, analysis: MapAnalysis): boolean {
  const { pace, freePace } = analysis.teams[side]!.profiles[type];
  const stepsLeft = analysis.stepsHome[1 - side]!;
  const steps = stepsAround(analysis, cell);
  for (let torch = 0; torch < torches.length; torch++) {
    if (torches[torch] !== side) continue;
    for (const beside of analysis.torchSides[torch]!)
      if (steps[beside]! * pace + stepsLeft[beside]! * freePace <= pace * freePace) return true;
  }
  return false;
}

/**
 * The chance that the enemy wins on its next turn, by walking to the enemy base and fighting whoever guards the way.
 */
function dangerTo(position: Position, analysis: MapAnalysis): number {
  const stepsLeft = analysis.stepsHome[position.side]!;
  let danger = 0;
  for (const unit of position.units) {
    if (unit.side === position.side || unit.cell === NONE || stepsLeft[unit.cell]! > LONGEST_RUN) continue;
    if (unit.flame > 0 || canLightOnTheWay(position, unit, analysis))
      danger += (1 - danger) * chanceToStrike(position, unit, analysis);
  }
  return danger;
}

/** From -1 to 1 for the side that is moving, if it ended its turn now. */
export type Evaluator = (position: Position) => number;

/** An evaluator is valid for positions that follow from `start`, in which every unit keeps its type. */
export type EvaluatorFactory = (analysis: MapAnalysis, start: Position) => Evaluator;

/** Below 1, so that the bot keeps racing even when the enemy could win at once. */
const DANGER = 0.95;
/** Avoids dividing by zero when neither side has a route. */
const MIN_PRESSURE = 0.0008;

/** The first breakaway to succeed wins. If none does, a side's chance is its share of the two pressures. */
export function raceEvaluator(analysis: MapAnalysis, start: Position, seesBreakaways = false): Evaluator {
  const race = new Race(analysis, start, seesBreakaways);
  return (position) => {
    const own = race.pressureOf(position, position.side);
    if (analysis.config.map.puzzle) return own / (own + 1);
    const share = own / (own + race.pressureOf(position, 1 - position.side) + MIN_PRESSURE);
    const ours = race.breakaways[position.side]!;
    const theirs = race.breakaways[1 - position.side]!;
    const oursIsLater = Math.max(0, Math.min(1, 0.5 + (ours.turns - theirs.turns) / 2));
    const chance = ours.chance * (1 - theirs.chance * oursIsLater) + (1 - ours.chance) * (1 - theirs.chance) * share;
    return 2 * (1 - DANGER * dangerTo(position, analysis)) * chance - 1;
  };
}
