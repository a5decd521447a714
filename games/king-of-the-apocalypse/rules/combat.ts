// A unit whose action leaves it beside enemies fights them one by one, until it loses or none is left.
import { boardOf, columnOf, NONE, rowOf } from './board.ts';
import type { RuleHooks } from './events.ts';
import type { Config, Position } from './position.ts';
import { statsOf } from './units.ts';

export const FIGHT_DIE_SIDES = 6;

/** The attacker's chance, given that ties are rolled again. */
export function chanceToWin(attackerBonus: number, defenderBonus: number): number {
  let wins = 0;
  let losses = 0;
  for (let apart = 1 - FIGHT_DIE_SIDES; apart < FIGHT_DIE_SIDES; apart++) {
    const lead = apart + attackerBonus - defenderBonus;
    if (lead > 0) wins += FIGHT_DIE_SIDES - Math.abs(apart);
    if (lead < 0) losses += FIGHT_DIE_SIDES - Math.abs(apart);
  }
  return wins / (wins + losses);
}

/** The indexes of the units that one of `side` would have to fight on `cell`, in the order of the fights. */
export function enemiesBeside({ units }: Position<unknown>, side: number, cell: number, config: Config): number[] {
  const board = boardOf(config.map);
  const reach = config.tuning.fights === 'diagonals' ? 2 : 1;
  const enemies: number[] = [];
  for (let index = 0; index < units.length; index++) {
    const other = units[index]!;
    if (other.side === side || other.cell === NONE) continue;
    const down = Math.abs(rowOf(board, other.cell) - rowOf(board, cell));
    const across = Math.abs(columnOf(board, other.cell) - columnOf(board, cell));
    if (down <= 1 && across <= 1 && down + across <= reach) enemies.push(index);
  }
  return enemies;
}

export function fightNeighbours(position: Position, attacker: number, config: Config, hooks: RuleHooks): void {
  const { units } = position;
  const { side, cell } = units[attacker]!;
  const bonusOf = (index: number): number => statsOf(units[index]!.type, config, units[index]!.side).combatBonus;
  for (const defender of enemiesBeside(position, side, cell, config)) {
    for (const index of [attacker, defender]) {
      if (!units[index]!.isRevealed) hooks.tell?.({ kind: 'reveal', unit: index });
      units[index]!.isRevealed = true;
    }
    const { isWon, rolls } = hooks.fight(bonusOf(attacker), bonusOf(defender));
    const loser = units[isWon ? defender : attacker]!;
    loser.cell = NONE;
    loser.flame = 0;
    loser.awayTurns = statsOf(loser.type, config, loser.side).awayTurns;
    hooks.tell?.({ kind: 'fight', attacker, defender, rolls, loser: isWon ? defender : attacker });
    if (!isWon) return;
  }
}
