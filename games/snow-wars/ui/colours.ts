// Who wears which colour, and the colour of each buff.
import type { Seat } from '../../../src/engine/game.ts';
import type { BuffKind } from '../rules/buffs.ts';
import type { Config } from '../rules/state.ts';
import { areEnemies, hasTeams } from '../rules/teams.ts';

const FRIEND = '#2f86ff';
const FOE = '#f5424f';

/** By seat. The first eight, who make the usual match, are the furthest apart. */
const SOLO_COLOURS = `#2f86ff #f5424f #22c06a #ffb01f #a05cf5 #ff6fc0 #14c4d4 #ff7a24
  #8fd11f #5b5bf0 #e02f9a #f2d21b #0fa596 #c9642a #62b8ff #d45cf0
  #ff8f80 #3fd9a0 #1f62d0 #c42447 #b9b81c #7a3fd0 #ffa85c #2f9e3a
  #9c94ff #f0508a #1a9ad6 #d9921a #6fe05a #b035b8 #e8501c #46d8f5`.split(/\s+/);

/** In teams the viewer's own is blue, and a spectator sees the first team in blue. */
export function colourOf(seat: Seat, viewer: Seat | undefined, config: Config): string {
  if (!hasTeams(config)) return SOLO_COLOURS[seat % SOLO_COLOURS.length]!;
  return areEnemies(seat, viewer ?? 0, config) ? FOE : FRIEND;
}

export const BUFF_COLOURS: Record<BuffKind, string> = {
  infiniteHealth: '#ffc93c',
  infiniteAmmo: '#ff7a24',
  infiniteStamina: '#8fd11f',
  superSnowball: '#a05cf5',
  healthBoost: '#ff6f9f',
  speedBoost: '#1fb98a',
  iceArmour: '#35c4f5',
};
