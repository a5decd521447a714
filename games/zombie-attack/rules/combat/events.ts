// The events of a fight, as plain data. `person` indexes the scenario's people, and `weapon` indexes his weapons.
// Zombies are numbered in order of creation: the horde from its front, and then each person who turns.
import type { Grip, Hindrance } from './arming.ts';

interface Pair {
  person: number;
  zombie: number;
}

export type FightEvent =
  | { kind: 'armed'; person: number; weapon: number; grip: Grip }
  | { kind: 'left-behind'; person: number; weapon: number; reason: Hindrance }
  /** `health` is what it rolled. */
  | { kind: 'risen'; zombie: number; health: number; maxAttack: number }
  | (Pair & {
      kind: 'duel';
      /** Counted from 1. */
      number: number;
      health: number;
      maxAttack: number;
      held: { weapon: number; usesLeft: number }[];
    })
  | (Pair & { kind: 'roll'; roll: number; maxAttack: number; evasion: number; isBite: boolean })
  /** `weapons` are those that added their bonus, and `health` is what the zombie has left. */
  | (Pair & { kind: 'blow'; damage: number; weapons: number[]; health: number })
  | { kind: 'worn-out'; person: number; weapon: number }
  | (Pair & { kind: 'felled' })
  /** `zombie` is what he has become. */
  | (Pair & { kind: 'turned'; health: number; maxAttack: number })
  /** How many are left on each side, after a duel. */
  | { kind: 'count'; people: number; zombies: number }
  /** Who is left, front first. */
  | { kind: 'end'; winner: 'people' | 'zombies'; people: number[]; zombies: { zombie: number; health: number }[] };

export type EventOf<Kind extends FightEvent['kind']> = Extract<FightEvent, { kind: Kind }>;
