// Checks for dominant picks: what a hard bot takes against each horde, and how it does under a fixed habit.
import type { BotLevel } from '../../../src/engine/bot.ts';
import { deriveSeed } from '../../../src/engine/random.ts';
import { type Habit, seenWith } from '../bots/habits.ts';
import { planFor } from '../bots/planning.ts';
import { setup } from '../rules/day.ts';
import type { HordeKind } from '../rules/hordes.ts';
import { play } from '../rules/moves.ts';
import { picksIn } from '../rules/plan.ts';
import { type Camp, isOut } from '../rules/state.ts';
import type { Calling } from '../rules/survivors.ts';
import type { Config } from '../rules/town.ts';
import { view } from '../rules/view.ts';
import type { WeaponKind } from '../rules/weapons.ts';

export interface Offer {
  kind: WeaponKind | Calling;
  horde: HordeKind;
  isTaken: boolean;
}

export interface Study {
  /** The camp at the end of each run. */
  ends: Camp[];
  dawnRate: number;
  offers: Offer[];
}

/** Plays solo runs. Every study meets the same offers and hordes. */
export function study(config: Config, runs: number, habit: Habit = {}, level: BotLevel = 'hard'): Study {
  const offers: Offer[] = [];
  const ends = Array.from({ length: runs }, (_, run) => {
    const state = setup({ ...config, players: 1 }, run);
    while (state.phase === 'day') {
      const { day } = state;
      const { people, weapons } = day.offers;
      const seen = seenWith(habit, view(state, 0, config), config);
      const plan = planFor(seen, { config, seat: 0, level, seed: deriveSeed(run, 16 + day.night) });
      const picks = Object.values(picksIn(plan, day.offers)).flat();
      for (const { id, kind } of [...weapons, ...people.map(({ id, calling }) => ({ id, kind: calling }))]) {
        offers.push({ kind, horde: day.horde.kind, isTaken: picks.includes(id) });
      }
      for (const move of [{ kind: 'plan', plan }, { kind: 'ready' }] as const)
        play(state, 0, move, { ...config, players: 1 });
    }
    return state.camps[0]!;
  });
  return { ends, dawnRate: ends.filter((camp) => !isOut(camp)).length / runs, offers };
}

/** The share of its offers that were taken, against one horde or all. */
export function pickRate({ offers }: Study, kind: Offer['kind'], horde?: HordeKind): number {
  const made = offers.filter((offer) => offer.kind === kind && (!horde || offer.horde === horde));
  return made.filter(({ isTaken }) => isTaken).length / made.length;
}
