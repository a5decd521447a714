// The colours that the level, the snowmen and the effects share. A pair is a gradient from bottom to top.
import { Color } from 'three';
import type { Seat } from '../../../src/engine/game.ts';
import type { BuffKind } from '../rules/buffs.ts';
import type { Config } from '../rules/state.ts';
import { areEnemies, hasTeams } from '../rules/teams.ts';

export const SNOW = ['#bcc8fa', '#ffffff'] as const;
export const ICE = ['#1fb0f5', '#a8f2ff'] as const;
export const BARK = ['#6b3f30', '#a8703f'] as const;
export const TWIG = '#8f5a3c';
export const COAL = '#3a3058';
export const GOLD = '#ffc93c';
/** Under a dye, this gives the colour a darker foot. */
export const CLOTH = ['#b4aec8', '#ffffff'] as const;
export const FESTIVE = ['#f5424f', GOLD, '#45a5ff', '#ff6fc0', '#a05cf5'] as const;

const dyes = new Map<string, Color>();

/** It is shared, so copy it before changing it. */
export function dyeOf(colour: string): Color {
  if (!dyes.has(colour)) dyes.set(colour, new Color(colour));
  return dyes.get(colour)!;
}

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

/** Who wears which colour, and the colour of each buff. */
export const BUFF_COLOURS: Record<BuffKind, string> = {
  infiniteHealth: '#ffc93c',
  infiniteAmmo: '#ff7a24',
  infiniteStamina: '#8fd11f',
  superSnowball: '#a05cf5',
  healthBoost: '#ff6f9f',
  speedBoost: '#1fb98a',
  iceArmour: '#35c4f5',
};
