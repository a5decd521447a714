// The way in to the cast of survivors and zombies, which knows no game's rules. Figures face +z at a yaw of 0.
//
//   const troupe = new Troupe();                            // add it to a ToonScene, and dispose of it with that
//   const ada = new Actor(survivorLook(seed, 'defender'));  // or zombieLook(seed); keep one actor for each figure
//
//   troupe.begin(camera);                                   // then, in each frame
//   troupe.draw(ada, { at, yaw, pose: 'aim', mood: 'determined', holding: { both: PROPS.gun } }, seconds);
export { Actor, type Cue, type Pose } from './actor.ts';
export type { Mood } from './faces.ts';
export { type Look, survivorLook, zombieLook } from './looks.ts';
export { OUTFITS, type OutfitName, PLAYER_OUTFITS } from './outfits.ts';
export { Portraits } from './portraits.ts';
export { cross, type Holding, MUZZLE, PROPS, type Prop } from './props.ts';
export { type Staging, Troupe } from './troupe.ts';
