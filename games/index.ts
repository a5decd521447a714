// The games that ship with Rumpus, one a line.
export { manifest as crownChase } from './crown-chase/manifest.ts';
export { manifest as kingOfTheApocalypse } from './king-of-the-apocalypse/manifest.ts';
export { manifest as shelter } from './shelter/manifest.ts';
export { manifest as snowWars } from './snow-wars/manifest.ts';
export { manifest as zombieAttack } from './zombie-attack/manifest.ts';
