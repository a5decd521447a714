// What the two in a duel do at each moment of an event.
import type { Cue } from '../../../../kit/cast/cast.ts';
import { pulse } from '../../../../kit/cast/poses.ts';
import type { Beat } from '../fight/reel.ts';
import type { Attack } from './weaponry.ts';

/** `closer` is how many metres he steps in from his mark. */
export type Part = Partial<Pick<Cue, 'pose' | 'age' | 'mood' | 'recoil' | 'flash'>> & { closer?: number };

function striking(attack: Attack, age: number): Part {
  if (attack === 'shot' || attack === 'dart')
    return { pose: 'aim', recoil: pulse(age - 0.27, 0.05, 0.3), closer: -0.3 };
  if (attack === 'thrust' || attack === 'saw') return { pose: 'aim', recoil: -1.4 * pulse(age - 0.12, 0.18, 0.5) };
  return { pose: 'swing', age, closer: attack === 'punch' ? 0.7 : attack === 'blast' ? -0.5 : 0.15 };
}

export function personsPart({ event, age, hasLanded }: Beat, attack: Attack): Part {
  if (event.kind === 'blow') return striking(attack, age);
  if (event.kind === 'worn-out') return { mood: 'scared' };
  if (event.kind === 'turned') return { pose: 'cower', mood: 'despairing', flash: age * 1.6 };
  if (event.kind !== 'roll' || age < 0.48) return {};
  if (!event.isBite) return { pose: 'dodge', age: age - 0.48, mood: hasLanded ? 'happy' : 'scared' };
  return hasLanded ? { pose: 'struggle', mood: 'hurt', flash: pulse(age - 0.58, 0.03, 0.2) * 0.5 } : { mood: 'scared' };
}

export function zombiesPart({ event, age, hasLanded }: Beat): Part {
  if (event.kind === 'blow' && hasLanded)
    return { pose: 'stagger', age: age - 0.3, flash: pulse(age - 0.28, 0.02, 0.16) * 0.5 };
  if (event.kind === 'turned') return { pose: 'chew', closer: 1 };
  if (event.kind !== 'roll') return {};
  if (event.isBite && hasLanded) return { pose: 'chew', closer: 1.2 };
  return age < 0.25 ? { pose: 'claw' } : { pose: 'lunge', age: age - 0.25, closer: 0.4 };
}
