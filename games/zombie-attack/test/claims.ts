import { weaponsIn } from '../rules/plan.ts';

export const claims = {
  quick: { nights: 5, 'hordes.shamblers.count': 6 },
  isSound({ camps, day }, { tuning }) {
    const isWhole = ({ people, weapons, plan, lost }) =>
      people.length <= tuning.longestLine &&
      people.every(({ id, evasion }) => evasion <= tuning.mostEvasion && lost.every((gone) => gone.id !== id)) &&
      weapons.every(({ uses }) => uses > 0) &&
      plan.line.length === people.length &&
      weaponsIn(plan).length === weapons.length;
    return camps.every(isWhole) && day.horde.zombies.every(({ maxAttack }) => maxAttack > tuning.mostEvasion);
  },
  disturbSecrets(state, viewer) {
    for (const choice of state.choices.filter((_, seat) => seat !== viewer)) {
      Object.assign(choice, { plan: { line: [], pack: [99] }, vote: 2 });
    }
    state.deal.words = [1, 2, 3, 4];
    state.dice.words = [1, 2, 3, 4];
    state.names.reverse();
  },
};
