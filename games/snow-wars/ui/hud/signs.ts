// The HUD's own icons, on the same 512 grid, and the icon for each team and each cause of death.
import type { Seat } from '../../../../src/engine/game.ts';
import { TAU } from '../../../../src/engine/maths.ts';
import { icon } from '../../../../src/kit/hud/elements.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import type { Cause, Config } from '../../rules/state.ts';
import { hasTeams, sideOf } from '../../rules/teams.ts';
import { ICICLES_FENCE, SNOWFLAKE_2, WATER_DROP } from './icons.ts';

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${radius * 2} 0a${radius} ${radius} 0 1 1 ${-radius * 2} 0z`;

function ring(count: number, reach: number, radius: number, roughness = 0): string {
  return Array.from({ length: count }, (_, at) => {
    const turn = ((at + scatter(at + reach) * roughness) / count) * TAU;
    const size = radius * (1 - scatter(at + radius) * roughness);
    return disc(Math.round(256 + Math.sin(turn) * reach), Math.round(256 + Math.cos(turn) * reach), Math.round(size));
  }).join('');
}

/** By team. */
const HATS = [
  `${disc(256, 76, 62)}M88 372c0-150 70-240 168-240s168 90 168 240zM48 400h416v96H48z`,
  'M104 24h304l-24 300H128zM132 356h248l-4 56h120v84H16v-84h120z',
];

export const SPLAT = disc(256, 256, 120) + ring(9, 118, 62, 0.55) + ring(11, 215, 22, 0.7);

export const CAUSE_SIGNS: Record<Cause, string> = {
  snowball: `${disc(340, 256, 164)}M40 130h150v50H40zM0 231h150v50H0zM40 332h150v50H40z`,
  super: SNOWFLAKE_2,
  shard: disc(256, 256, 76) + ring(6, 190, 62),
  water: WATER_DROP,
  spikes: ICICLES_FENCE,
};

export const teamHat = (team: number): SVGElement => icon(HATS[team]!);

/** To spread among an element's children. A free-for-all has no team hats. */
export const hatOf = (seat: Seat, config: Config): SVGElement[] =>
  hasTeams(config) ? [teamHat(sideOf(seat, config))] : [];
