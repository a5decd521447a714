// How one member of the audience takes what she sees.
import { distance, type Vec3 } from '../../../../src/engine/vector.ts';

export type Mood = 'watching' | 'cheering' | 'gasping';

export interface Sight {
  /** Whom all eyes are on: the holder, or else the pedestal. */
  star: Vec3;
  monsters: readonly Vec3[];
  /** From 0 to 1: the share of the house that is on its feet. */
  cheer: number;
}

const FRIGHT_METRES = 6;
const THRILL_METRES = 5;

/** `whim`, from 0 to 1, is her own: the lower, the sooner she reacts. */
export function moodOf(at: Vec3, whim: number, { star, monsters, cheer }: Sight): Mood {
  const nerve = 1.5 - whim * 0.5;
  if (monsters.some((monster) => distance(at, monster) < FRIGHT_METRES * nerve)) return 'gasping';
  return whim < 0.06 + cheer * 1.1 || distance(at, star) < THRILL_METRES * nerve ? 'cheering' : 'watching';
}
