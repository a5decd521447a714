// The chance that a side wins on its very next turn, over its dice and the guards that it must beat.
import { NONE } from '../rules/board.ts';
import { enemiesBeside } from '../rules/combat.ts';
import { isFree, type Position, type Unit } from '../rules/position.ts';
import { type MapAnalysis, oddsOf, profileOf, stepsAround } from './map-analysis.ts';

/** Longer runs are left to the race, since their number grows fourfold with each square. */
const LONGEST_RUN = 6;

function chanceToStrike(position: Position, unit: Unit, analysis: MapAnalysis): number {
  const { board, config } = analysis;
  const { side, type } = unit;
  const { rollChances } = analysis.teams[side]!;
  const { points, movePoints, blockPoints, combatBonus, pace, freePace } = profileOf(analysis, unit);
  const stepsLeft = analysis.stepsHome[1 - side]!;
  const maxSteps = Math.min(LONGEST_RUN, unit.flame > 0 ? pace : freePace);
  const isLit = (cell: number): boolean => board.torchesBeside[cell]!.some((torch) => position.torches[torch] === side);
  const isVacated = (cell: number, beaten: number): boolean =>
    beaten !== 0 && position.units.some((each, index) => each.cell === cell && beaten & (1 << index));
  function canPush(cell: number, direction: number): boolean {
    const beyond = board.next[cell * 4 + direction]!;
    return position.blocks.includes(cell) && isFree(position, board, beyond) && board.marks[beyond] !== 'r';
  }

  function run(cell: number, steps: number, spent: number, hadFlame: boolean, beaten: number): number {
    const hasFlame = hadFlame || isLit(cell);
    if (hasFlame && stepsLeft[cell] === 0)
      return rollChances.reduce((sum, chance, roll) => (roll >= spent ? sum + chance : sum), 0);
    if (hasFlame && spent + stepsLeft[cell]! * movePoints > points) return 0;
    const isFreeStep = type === 'ninja' && !hasFlame && steps % 2 === 1;
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const to = board.next[cell * 4 + direction]!;
      if (to === NONE || steps + 1 + stepsLeft[to]! > maxSteps) continue;
      const isPush = canPush(to, direction);
      if (!isPush && !isFree(position, board, to) && !isVacated(to, beaten)) continue;
      const cost = spent + (isPush ? blockPoints : isFreeStep ? 0 : movePoints);
      if (cost > points) continue;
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

/** The chance that the side which is not moving wins on its next turn, by walking to the base and fighting its guards. */
export function dangerTo(position: Position, analysis: MapAnalysis): number {
  const stepsLeft = analysis.stepsHome[position.side]!;
  let danger = 0;
  for (const unit of position.units) {
    if (unit.side === position.side || unit.cell === NONE || stepsLeft[unit.cell]! > LONGEST_RUN) continue;
    if (unit.flame > 0 || canLightOnTheWay(position, unit, analysis))
      danger += (1 - danger) * chanceToStrike(position, unit, analysis);
  }
  return danger;
}
