// The chance that one unit wins on its next turn, by walking to the enemy base and fighting whoever guards the way.
import { NONE } from '../rules/board.ts';
import { enemiesBeside } from '../rules/combat.ts';
import { isFree, type Position, type Unit } from '../rules/position.ts';
import { oddsOf, type Survey } from './survey.ts';

/** Longer runs are left to the race, since their number grows fourfold with each square. */
const LONGEST_RUN = 6;

export function chanceToStrike(position: Position, unit: Unit, survey: Survey): number {
  const { board, config, profiles, rollChances } = survey;
  const { side, type } = unit;
  const { points, movePoints, combatBonus, freePace } = profiles[type];
  const stepsLeft = survey.stepsHome[1 - side]!;
  const mostSteps = Math.min(LONGEST_RUN, freePace);
  const isLit = (cell: number): boolean => board.torchesBeside[cell]!.some((torch) => position.torches[torch] === side);

  function run(cell: number, steps: number, spent: number, hadFlame: boolean, beaten: number): number {
    const hasFlame = hadFlame || isLit(cell);
    if (hasFlame && stepsLeft[cell] === 0)
      return rollChances.reduce((sum, chance, roll) => (roll >= spent ? sum + chance : sum), 0);
    const isFreeStep = type === 'ninja' && !hasFlame && steps % 2 === 1;
    const cost = spent + (isFreeStep ? 0 : movePoints);
    if (cost > points) return 0;
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const to = board.next[cell * 4 + direction]!;
      if (to === NONE || steps + 1 + stepsLeft[to]! > mostSteps || !isFree(position, board, to)) continue;
      let chance = 1;
      let nowBeaten = beaten;
      for (const enemy of enemiesBeside(position, side, to, config)) {
        if (beaten & (1 << enemy)) continue;
        chance *= oddsOf(combatBonus, profiles[position.units[enemy]!.type].combatBonus);
        nowBeaten |= 1 << enemy;
      }
      if (chance > best) best = Math.max(best, chance * run(to, steps + 1, cost, hasFlame, nowBeaten));
    }
    return best;
  }
  return run(unit.cell, 0, 0, unit.flame > 0, 0);
}
