// Cheap strategies. Each steers and swipes as an ordinary bot does, and has one idea of where to go.
import type { Bots } from '../../../src/engine/bot.ts';
import { ahead, distance, flatDistance, yawTowards } from '../../../src/engine/vector.ts';
import type { Input } from '../rules/input.ts';
import { jumpReadyAt } from '../rules/jumping.ts';
import { BUILD } from '../rules/stage.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { createBot, TACTICS } from './chase-bot.ts';
import type { Tactic } from './mind.ts';
import { runOn } from './nav-map.ts';
import { type Perch, perchAt, perchesOf } from './perches.ts';
import { flee } from './tactics/flee.ts';
import { grab } from './tactics/grab.ts';
import { search } from './tactics/search.ts';
import { touchUp } from './tactics/touch-up.ts';

const STOP_METRES = 0.3;
const TAKE_OFF_METRES = 0.6;
/** A lap keeps this far from the edge of the stage, and is steered this far ahead. */
const LAP_MARGIN_METRES = 3;
const LAP_RADIANS = 0.7;
const WALL_SECONDS = 1.5;

/** With the crown, goes to a perch and stays there. */
function camp(perch: Perch): Tactic {
  const { leap } = perch;
  return ({ own, crown, tick }, { objective, config }) => {
    if (crown.holder !== own.seat) return undefined;
    const isThere = leap && own.isGrounded && Math.abs(own.y - leap.to.y) < BUILD.stepHeight;
    const isAcross = isThere && flatDistance(own, perch) < flatDistance(leap.from, perch) - TAKE_OFF_METRES;
    if (!leap || isAcross) return { tactic: 'probe', goal: perch, stopMetres: STOP_METRES, isStraight: isAcross };
    const isReady = distance(own, leap.from) < TAKE_OFF_METRES && tick >= jumpReadyAt(own, config.tuning);
    if (isReady || (objective?.isLeap && !own.isGrounded))
      return { tactic: 'probe', goal: leap.to, isStraight: true, isLeap: true };
    return { tactic: 'probe', goal: leap.from, stopMetres: STOP_METRES };
  };
}

/** With the crown, runs round and round the stage. */
const lap: Tactic = ({ own, crown }, { config: { map } }) => {
  if (crown.holder !== own.seat) return undefined;
  const middle = { x: 0, y: 0, z: 0 };
  const next = ahead(middle, yawTowards(middle, { x: own.x / map.width, z: own.z / map.depth }) + LAP_RADIANS, 1);
  const [x, z] = [next.x * (map.width / 2 - LAP_MARGIN_METRES), next.z * (map.depth / 2 - LAP_MARGIN_METRES)];
  return { tactic: 'probe', goal: { x, y: 0, z } };
};

/** Runs straight at the holder. */
const rush: Tactic = ({ holder }) => holder && { tactic: 'probe', goal: holder };

/** Keeps well ahead of the holder, so that her way is always across a trail. */
const wall: Tactic = ({ holder }, { nav }) => holder && { tactic: 'probe', goal: runOn(nav, holder, WALL_SECONDS) };

export const probes: Record<string, Bots<Input, View, Config>> = {
  camper: {
    posts: (config) => perchesOf(config).map(({ x, z }) => ({ x, z })),
    create(brief) {
      const { config, post } = brief;
      return createBot(brief, [camp(post ? perchAt(config, post) : perchesOf(config)[0]!), ...TACTICS]);
    },
  },
  rusher: { create: (brief) => createBot(brief, [grab, flee, rush, search]) },
  waller: { create: (brief) => createBot(brief, [grab, touchUp, flee, wall, search]) },
  lapper: { create: (brief) => createBot(brief, [lap, ...TACTICS]) },
};
