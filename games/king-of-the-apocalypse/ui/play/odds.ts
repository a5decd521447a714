// The chance of winning every fight that an option leads to, from what the player may know.
import { chanceToWin } from '../../rules/combat.ts';
import type { Config } from '../../rules/position.ts';
import { fightInPuzzle } from '../../rules/state.ts';
import { statsOf, type UnitType } from '../../rules/units.ts';
import { hiddenTypes, type View } from '../../rules/view.ts';
import type { Option } from './options.ts';

export interface Odds {
  min: number;
  max: number;
}

export function oddsOf({ actions, after, foes }: Option, view: View, config: Config): Odds {
  const attacker = after.units[actions[0]!.unit]!;
  const { puzzle } = config.map;
  const bonusOf = (type: UnitType): number => statsOf(type, config).combatBonus;
  const against = (type: UnitType): number =>
    puzzle
      ? Number(fightInPuzzle(puzzle)(bonusOf(attacker.type), bonusOf(type)).isWon)
      : chanceToWin(bonusOf(attacker.type), bonusOf(type));

  /** One chance for each assignment of types to the veiled enemies. */
  function chances([foe, ...rest]: number[], hidden: UnitType[]): number[] {
    if (foe === undefined) return [1];
    const { type } = view.position.units[foe]!;
    return (type === 'veiled' ? hidden : [type]).flatMap((guess) => {
      const others = hidden.filter((each) => each !== guess);
      return chances(rest, others).map((chance) => chance * against(guess));
    });
  }
  const all = chances(foes, hiddenTypes(view, 1 - attacker.side));
  return { min: Math.min(...all), max: Math.max(...all) };
}

export function oddsLabel({ min, max }: Odds): string {
  if (min === 1 || max === 0) return min ? 'Wins' : 'Loses';
  const [low, high] = [min, max].map((chance) => Math.min(99, Math.max(1, Math.round(chance * 100))));
  return low === high ? `${low}%` : `${low}–${high}%`;
}
