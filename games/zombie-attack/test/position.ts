// Small scenarios, loaded dice and short runs for the tests.
import { configure } from '../../../src/engine/settings.ts';
import { fightWith } from '../rules/combat/fight.ts';
import { edited } from '../rules/edits.ts';
import { zombieAttack as game } from '../rules/game.ts';
import { resourcesOf } from '../rules/view.ts';

export const weapon = (strengthRequired, damageBonus = 1, uses = 1, type = 'club') => ({
  type,
  strengthRequired,
  damageBonus,
  uses,
});

export const person = (more = {}) => ({
  name: 'Ada',
  evasion: 5,
  leftStrength: 2,
  rightStrength: 3,
  weapons: [],
  ...more,
});

export const zombie = (more = {}) => ({ health: 10, maxAttack: 10, count: 1, ...more });

export const scenario = (people, zombies, rules = {}, turned = { health: 10, maxAttack: 10 }) => ({
  people,
  zombies,
  turned,
  rules: { firstStrike: 'zombie', winner: 'back', ...rules },
});

export const EVERY_RULES = ['zombie', 'person'].flatMap((firstStrike) =>
  ['back', 'stays'].map((winner) => ({ firstStrike, winner })),
);

/** The events of a fight whose ten-sided dice show `rolls`, and then ones. The zombies' healths are rolled first. */
export function fought(setting, rolls) {
  const left = [...rolls];
  return [...fightWith(setting, () => ((left.shift() ?? 1) - 0.5) / 10)];
}

export const only = (events, kind) => events.filter((event) => event.kind === kind);

export function startRun(players = 1, tuning = {}, seed = 1, map = undefined) {
  const config = configure(game, { players, tuning, map });
  const state = game.setup(config, seed);
  const view = (viewer = 0) => game.view(state, viewer, config);
  const play = (seat, move) => game.play(state, seat, move, config);
  return {
    config,
    state,
    view,
    play,
    outcome: () => game.outcome(state, config),
    edit: (...edits) =>
      play(0, {
        kind: 'plan',
        plan: edits.reduce((plan, edit) => edited(plan, edit, resourcesOf(view(), config)), view().own.plan),
      }),
    /** Everyone says that he is ready. */
    dusk() {
      for (const seat of game.waitingOn(state)) play(seat, { kind: 'ready' });
    },
    /** Gives a seat's people these numbers. */
    train(seat, numbers) {
      const camp = state.camps[seat];
      state.camps = state.camps.with(seat, { ...camp, people: camp.people.map((one) => ({ ...one, ...numbers })) });
    },
    /** Sends this horde tonight. */
    send(zombies, firstStrike = 'zombie') {
      state.day = { ...state.day, horde: { ...state.day.horde, zombies, rules: { firstStrike, winner: 'back' } } };
    },
  };
}
