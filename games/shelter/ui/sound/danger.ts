// How bad things are for the listener and his group, from 0 to 1.
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import type { Config } from '../../rules/state.ts';
import { SHELTER_RADIUS, townOf } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';

const FELT_METRES = 22;
/** The maximum danger from each cause alone. */
const WORST = { outside: 0.2, siege: 0.3, zombies: 0.9, shield: 0.62, friendHeld: 0.85, held: 1, leaving: 0.85 };
/** A shield adds danger below this fraction of its maximum strength. */
const WORRYING = 0.4;
/** The lesser causes add this fraction of their value to the worst. */
const PILING = 0.2;

export function dangerOf(view: View, ear: Spot, config: Config): number {
  const { own, people, shelters, zombies, home } = view;
  const cover = townOf(config).sites.find(
    (site, index) => shelters[index]!.shield > 0 && flatDistance(site, ear) < SHELTER_RADIUS,
  );
  let [loose, keptOut] = [0, 0];
  for (const zombie of zombies) {
    const nearness = Math.max(0, 1 - flatDistance(zombie, ear) / FELT_METRES) ** 2;
    if (cover && flatDistance(zombie, cover) > SHELTER_RADIUS) keptOut += nearness;
    else loose += nearness;
  }
  const held = people.filter((person) => person.holders && person.home === home);
  const isHeld = own?.body === 'person' && held.some(({ id }) => id === own.id);
  const [worst = 0, ...rest] = [
    cover ? 0 : WORST.outside,
    WORST.siege * (1 - Math.exp(-keptOut)),
    WORST.zombies * (1 - Math.exp(-loose * 1.4)),
    WORST.shield * ease(shelters[home]!.shield / config.tuning.shield.max, WORRYING, 0),
    isHeld ? WORST.held : held.length ? WORST.friendHeld : 0,
    view.isLeaving ? WORST.leaving : 0,
  ].sort((one, other) => other - one);
  return Math.min(
    1,
    rest.reduce((sum, trouble) => sum + trouble * PILING, worst),
  );
}
