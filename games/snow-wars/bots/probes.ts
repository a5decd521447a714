// Cheap strategies. Each aims and throws as an ordinary bot does, and has one idea of where to be.
import type { Bots } from '../../../src/engine/bot.ts';
import { flatDistance, type Vec3 } from '../../../src/engine/vector.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { campingSpots, standingAt } from './camping-spots.ts';
import type { Mind, Tactic } from './mind.ts';
import { postNear } from './nav-map.ts';
import { SnowBot } from './snow-bot.ts';
import { hunt } from './tactics/hunt.ts';

const nearestTo = <Place extends Vec3>(own: Vec3, places: readonly Place[]): Place | undefined =>
  places.toSorted((a, b) => flatDistance(own, a) - flatDistance(own, b))[0];

/** Runs straight at the nearest enemy, whatever his own health. */
const rush =
  ({ nav, enemies }: Mind): Tactic =>
  ({ own, noticed }) => {
    const living = enemies.map((seat) => noticed.scene.figures[seat]!).filter(({ diedAt }) => diedAt === undefined);
    const nearest = nearestTo(own, living);
    return nearest && { tactic: 'probe', way: postNear(nav, nearest), haste: 'dash' };
  };

/** Runs from each present to the next. */
const collect =
  ({ nav }: Mind): Tactic =>
  ({ own, noticed: { tick, scene } }) => {
    const there = nav.field.presents.filter((_, index) => tick > scene.presentsAwayUntil[index]!);
    const way = nearestTo(own, there.length ? there : nav.field.presents);
    return way && { tactic: 'probe', way, haste: 'hurry' };
  };

/** `hunt` ends when an enemy is in sight. With nowhere else to go, he then throws from where he is. */
const stand =
  ({ nav }: Mind): Tactic =>
  ({ own }) => ({ tactic: 'probe', way: postNear(nav, own), haste: 'hurry' });

export const probes: Record<string, Bots<Input, View, Config>> = {
  camper: {
    posts: campingSpots,
    create(brief) {
      const way = standingAt(brief.config, brief.post ?? campingSpots(brief.config)[0]!);
      return new SnowBot(brief, [() => () => ({ tactic: 'probe', way, haste: 'hurry' })]);
    },
  },
  rusher: { create: (brief) => new SnowBot(brief, [rush, hunt, stand]) },
  'only-presents': { create: (brief) => new SnowBot(brief, [collect, hunt, stand]) },
};
