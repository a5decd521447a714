// How one member of the audience reacts to the match.
import { distance, type Vec3 } from '../../../../src/engine/vector.ts';

export type Mood = 'watching' | 'cheering' | 'gasping';

export interface Sight {
  /** What the audience looks at: the holder, or else the pedestal. */
  focus: Vec3;
  monsters: readonly Vec3[];
  /** From 0 to 1: the fraction of the audience that is cheering. */
  cheer: number;
}

const FRIGHT_METRES = 6;
const THRILL_METRES = 5;

/** `threshold`, from 0 to 1, differs by fan: the lower it is, the sooner she reacts. */
export function moodOf(at: Vec3, threshold: number, { focus, monsters, cheer }: Sight): Mood {
  const nerve = 1.5 - threshold * 0.5;
  if (monsters.some((monster) => distance(at, monster) < FRIGHT_METRES * nerve)) return 'gasping';
  return threshold < 0.06 + cheer * 1.1 || distance(at, focus) < THRILL_METRES * nerve ? 'cheering' : 'watching';
}
