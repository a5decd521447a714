// A zombie for tutorial pictures.
import type { JSX } from 'preact';
import { Figure, type Place, REACHING } from '../../src/kit/lesson-art.tsx';

export const Zombie = (place: Place): JSX.Element => (
  <Figure {...place} shirt="#8a6fb8" hair="#4b6b45" skin="#9fd67a" arms={REACHING} />
);
