import { flatDistance } from '../../../src/engine/vector.ts';
import { townOf } from '../rules/town.ts';
import { NEAR_METRES } from '../rules/view.ts';
import { bodyOf } from '../rules/world.ts';

export const claims = {
  quick: {
    timeLimit: 25,
    takeOverSeconds: 0.5,
    'horde.start': 60,
    'horde.max': 70,
    'shield.start': 3,
    'zombie.firstMetresPerSecond': 5,
    'zombie.smellMetres': 30,
    'grab.damagePerSecond': 30,
    'bus.arrivesSeconds': 15,
  },
  isSound({ people, zombies, shelters, shops }, config) {
    const isInTheOpen = ({ x, z }) => townOf(config).clearance.at(x, z) > 0;
    const holdersOf = ({ id }) => zombies.filter(({ held }) => held === id).length;
    const stocks = shelters.flatMap(({ shield, ammo, food, medicine }) => [shield, ammo, food, medicine]);
    return (
      [...people, ...zombies].every(isInTheOpen) &&
      people.every((one) => one.holders === holdersOf(one) && one.rounds >= 0 && one.rounds <= 5) &&
      zombies.every(({ id }, at) => at === 0 || id > zombies[at - 1].id) &&
      zombies.length <= config.tuning.horde.max &&
      [...stocks, ...shops].every((stock) => stock >= 0)
    );
  },
  disturbSecrets(state, seat) {
    const eye = bodyOf(state, state.players[seat]) ?? state.players[seat].lost;
    for (const zombie of state.zombies) {
      if (flatDistance(zombie, eye) > NEAR_METRES) Object.assign(zombie, { x: 999, plan: undefined });
    }
    state.random.words = [1, 2, 3, 4];
  },
};
