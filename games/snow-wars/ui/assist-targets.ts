// The targets of aim assist: each enemy in plain sight, led for his movement and raised for the arc.
import { clamp } from '../../../src/engine/maths.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import { flatDistance, raised } from '../../../src/engine/vector.ts';
import type { Mark } from '../../../src/kit/input/assist.ts';
import { EYE_METRES, fieldOf } from '../rules/field.ts';
import { arcTo } from '../rules/flight.ts';
import type { Config } from '../rules/state.ts';
import { areEnemies } from '../rules/teams.ts';
import type { View } from '../rules/view.ts';

const CHEST_METRES = 1.1;
const RANGE_METRES = 28;
/** Help begins this far to the side of him, within these angles. */
const REACH = { metres: 3, min: 0.2, max: 0.35 };
/** Leading him fully would drag the crosshair far off him, and swing it about as he dodges. */
const LEAD_SHARE = 0.6;
/** Faster than this, he has respawned. */
const MAX_METRES_PER_SECOND = 20;

/** `earlier` is a view from a moment before, which tells how they are moving. */
export function assistTargetsIn({ own, scene, tick }: View, earlier: View, config: Config): Mark[] {
  if (!own || own.diedAt !== undefined) return [];
  const { tuning } = config;
  const { world } = fieldOf(config.map);
  const seconds = (tick - earlier.tick) * TICK_SECONDS;
  return scene.figures.flatMap((figure, seat) => {
    const metres = flatDistance(own, figure);
    if (figure.diedAt !== undefined || !areEnemies(own.seat, seat, config) || metres > RANGE_METRES) return [];
    if (firstHit(world, raised(own, EYE_METRES), raised(figure, EYE_METRES)) !== undefined) return [];
    const was = earlier.scene.figures[seat]!;
    const isRunning = flatDistance(was, figure) < MAX_METRES_PER_SECOND * seconds;
    const lead = isRunning ? (LEAD_SHARE * metres) / tuning.snowballMetresPerSecond / seconds : 0;
    const place = { x: figure.x + (figure.x - was.x) * lead, y: figure.y, z: figure.z + (figure.z - was.z) * lead };
    const { yaw, pitch } = arcTo(own, place, CHEST_METRES, tuning);
    return { yaw, pitch, reach: clamp(REACH.metres / metres, REACH.min, REACH.max) };
  });
}
