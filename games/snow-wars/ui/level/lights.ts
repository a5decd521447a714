// The glow of lamps, windows and crystals. Halos stand in for real lights.
import { raised } from '../../../../src/engine/vector.ts';
import type { Field } from '../../rules/field.ts';
import type { PropKind } from '../../rules/props.ts';
import type { Effects } from '../effects.ts';

/** Each has a halo at this height, and a pool of light on the ground. Sizes are radii. */
const LIGHTS: Partial<Record<PropKind, { colour: string; height: number; halo: number; pool: number }>> = {
  lamp: { colour: '#ffa840', height: 3, halo: 1.9, pool: 5 },
  stall: { colour: '#ff9838', height: 0, halo: 0, pool: 4.5 },
  cabin: { colour: '#ff9838', height: 0, halo: 0, pool: 6.5 },
  lighthouse: { colour: '#ffd070', height: 9.1, halo: 7, pool: 0 },
  crystal: { colour: '#b070ff', height: 1.9, halo: 3.4, pool: 0 },
};

export function shine({ props }: Field, strength: number, { sprites }: Effects, time: number): void {
  for (const prop of props) {
    const light = LIGHTS[prop.kind];
    if (!light) continue;
    const { colour, height, halo, pool } = light;
    const opacity = strength * (0.85 + Math.sin(time * 2 + prop.x) * 0.08);
    if (halo) sprites.glow(raised(prop, height * prop.scale), colour, halo * prop.scale, opacity);
    if (!pool) continue;
    const radius = pool * prop.scale;
    sprites.add(raised(prop, 0.08), { stamp: 'halo', colour, radius, opacity, isLight: true, isFlat: true });
  }
}
