// Fits a stored room to the games as they are now, which an upgrade may have changed.
import { fitChoices, fitTuning } from '../engine/settings.ts';
import type { MatchPlan } from '../protocol/status.ts';
import type { Playable } from '../registry/registry.ts';
import type { StoredRoom } from './storage.ts';

/**
 * A setting that is gone, or out of its new range, is left out and so takes its default. The next match may move to
 * another map or number of seats, but one that is under way may not.
 */
export function fitToGames(stored: StoredRoom, games: ReadonlyMap<string, Playable>): StoredRoom {
  const { record, design } = stored;
  const setups = Object.entries(record.programme.setups).flatMap(([id, setup]) => {
    const game = games.get(id)?.game;
    return game ? [[id, { ...setup, plan: { ...setup.plan, choices: fitChoices(game, setup.plan.choices) } }]] : [];
  });
  const fitPlan = (plan: MatchPlan): MatchPlan => {
    const game = games.get(plan.game)?.game;
    return game ? { ...plan, choices: { ...plan.choices, tuning: fitTuning(game, plan.choices.tuning) } } : plan;
  };
  const designed = design && games.get(design.game)?.game;
  return {
    ...stored,
    design: designed && design.tuning ? { ...design, tuning: fitTuning(designed, design.tuning) } : design,
    record: {
      ...record,
      programme: { ...record.programme, setups: Object.fromEntries(setups) },
      sittings: record.sittings.map((roomMatch) => ({ ...roomMatch, plan: fitPlan(roomMatch.plan) })),
    },
  };
}
