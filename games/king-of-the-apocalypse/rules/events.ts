// Events, which the screen animates and the log describes. Units, blocks and torches are indexes.

export type Event =
  | { kind: 'turn'; side: number; dice: number[] }
  | { kind: 'step'; unit: number; from: number; to: number }
  /** After a push or a pull, the unit's own step follows. */
  | { kind: 'block'; unit: number; block: number; from: number; to: number; how: 'push' | 'pull' | 'lift' }
  /** It took or renewed a flame from the base or the torch at `from`. */
  | { kind: 'flame'; unit: number; from: number }
  | { kind: 'torch'; unit: number; torch: number }
  | { kind: 'flameOut'; unit: number }
  | { kind: 'reveal'; unit: number }
  /** Each pair is the attacker's die and the defender's, without bonuses. All but the last were ties. */
  | { kind: 'fight'; attacker: number; defender: number; rolls: [number, number][]; loser: number }
  | { kind: 'return'; unit: number; to: number }
  | { kind: 'win'; unit: number };

/** The dice and the event sink that the rules call. A search supplies its own fight results, and ignores events. */
export interface RuleHooks {
  /** Whether the attacker wins, and by what rolls. */
  fight(attackerBonus: number, defenderBonus: number): { isWon: boolean; rolls: [number, number][] };
  tell?(event: Event): void;
}
