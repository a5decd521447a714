// The API of the survivor and zombie figures, which knows no game's rules. Figures face +z at a yaw of 0. Add a
// `FigureRenderer` to a `ToonScene`, and keep one `Actor` for each figure. In each frame call `begin`, and then `draw`
// for each actor.
export { Actor, type Cue, type Pose } from './actor.ts';
export type { Mood } from './faces.ts';
export { type Look, survivorLook, zombieLook } from './looks.ts';
export { OUTFITS, type OutfitName, PLAYER_OUTFITS } from './outfits.ts';
export { Portraits } from './portraits.ts';
export { cross, type Holding, MUZZLE, PROPS, type Prop } from './props.ts';
export { type FigureOptions, FigureRenderer } from './renderer.ts';
