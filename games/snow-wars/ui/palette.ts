// The colours that the level, the snowmen and the effects share. A pair is a gradient from bottom to top.
import { Color } from 'three';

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
