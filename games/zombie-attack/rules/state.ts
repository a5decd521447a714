// The state of a run. Camps, days and plans are immutable, so views can share them.
import type { Random } from '../../../src/engine/random.ts';
import type { Horde } from './hordes.ts';
import type { Defender, Plan, Stock } from './plan.ts';
import type { Survivor } from './survivors.ts';

/** A night that has been fought. `fight(scenario, seed)` gives its events, roll by roll. */
export interface Night {
  number: number;
  scenario: Horde & { people: readonly Defender[] };
  /** Drawn at dusk, for all of that night's fights. */
  seed: number;
  duels: number;
  kills: number;
  /** By id: who turned, who gained evasion, who found no room in the line, and which weapons wore out. */
  bitten: number[];
  learned: number[];
  movedOn: number[];
  spent: number[];
}

/** What one player has at dawn. With no people left, he is out. */
export interface Camp extends Stock {
  /** As last night left it. */
  plan: Plan;
  /** Everyone who has been bitten, in order. */
  lost: readonly Survivor[];
  nightsSurvived: number;
  kills: number;
  weaponsSpent: number;
  lastNight?: Night;
}

/** It is the same for every player, unless a side has its own numbers for the offers. */
export interface Day {
  /** The number of the night to come, from 1. */
  night: number;
  horde: Horde;
  offers: Stock;
  /** Tomorrow's horde is one of these. There are none before the last night. */
  candidates: readonly Horde[];
}

/** Hidden from the other players until dusk. */
export interface Choice {
  plan: Plan;
  /** An index into the day's candidates. */
  vote?: number;
  isReady: boolean;
  /** He is eliminated and has let a timer expire. No day waits for him until he moves again. */
  isIdle: boolean;
}

export interface State {
  /** After the last night there is a `dawn`, so that everyone can watch that night before he is told the result. */
  phase: 'day' | 'dawn' | 'over';
  day: Day;
  /** By seat. */
  camps: Camp[];
  choices: Choice[];
  /** Offers and hordes have their own random stream, so that they do not depend on who is still playing. */
  deal: Random;
  dice: Random;
  /** Names, in the order that they will be dealt. */
  names: string[];
  peopleDealt: number;
  nextId: number;
}

export const isOut = ({ people }: Stock): boolean => people.length === 0;
