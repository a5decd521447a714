// Each figure's pose, including the two duellists' at each moment of an event.
import type { Cue, Holding } from '../../../undead/figures/figures.ts';
import { pulse } from '../../../undead/figures/poses.ts';
import type { FightState } from '../fight/fight-state.ts';
import type { TimedEvent } from '../fight/timeline.ts';
import { WEAPON_PROPS } from './weapon-props.ts';
import { type Attack, attackWith, kindOf } from './weaponry.ts';

/** `closer` is how many metres he steps in from his position. */
type PoseChange = Partial<Pick<Cue, 'pose' | 'age' | 'mood' | 'recoil' | 'flash'>> & { closer?: number };

function striking(attack: Attack, age: number): PoseChange {
  if (attack === 'shot' || attack === 'dart')
    return { pose: 'aim', recoil: pulse(age - 0.27, 0.05, 0.3), closer: -0.3 };
  if (attack === 'thrust' || attack === 'saw') return { pose: 'thrust', age };
  return { pose: 'swing', age, closer: attack === 'punch' ? 0.7 : attack === 'blast' ? -0.5 : 0.15 };
}

function personPoseChange({ event, age, hasLanded }: TimedEvent, attack: Attack): PoseChange {
  if (event.kind === 'blow') return striking(attack, age);
  if (event.kind === 'worn-out') return { mood: 'scared' };
  if (event.kind === 'turned') return { pose: 'cower', mood: 'despairing', flash: age * 1.6 };
  if (event.kind !== 'roll' || age < 0.48) return {};
  if (!event.isBite) return { pose: 'dodge', age: age - 0.48, mood: hasLanded ? 'happy' : 'scared' };
  return hasLanded ? { pose: 'struggle', mood: 'hurt', flash: pulse(age - 0.58, 0.03, 0.2) * 0.5 } : { mood: 'scared' };
}

function zombiePoseChange({ event, age, hasLanded }: TimedEvent): PoseChange {
  if (event.kind === 'blow' && hasLanded)
    return { pose: 'stagger', age: age - 0.3, flash: pulse(age - 0.28, 0.02, 0.16) * 0.5 };
  if (event.kind === 'turned') return { pose: 'chew', closer: 1 };
  if (event.kind !== 'roll') return {};
  if (event.isBite && hasLanded) return { pose: 'chew', closer: 1.2 };
  return age < 0.25 ? { pose: 'claw' } : { pose: 'lunge', age: age - 0.25, closer: 0.4 };
}

type FullPose = PoseChange & Pick<Cue, 'pose' | 'holding'>;

export function poseOfPerson(
  fightState: FightState,
  person: number,
  isFighting: boolean,
  current: TimedEvent | undefined,
): FullPose {
  const blow = isFighting && current?.event.kind === 'blow' ? current.event : undefined;
  const used = blow?.weapons.map((at) => fightState.scenario.people[person]!.weapons[at]!) ?? [];
  const holding: Holding = {};
  for (const { weapon, grip, usesLeft } of fightState.heldBy(person)) {
    if (usesLeft || used.includes(weapon)) holding[grip] = WEAPON_PROPS[kindOf(weapon.type)];
  }
  if (fightState.winner) return { pose: 'cheer', mood: 'happy', holding };
  const pose = holding.both ? 'heft' : isFighting || holding.left || holding.right ? 'guard' : 'idle';
  const part = isFighting && current ? personPoseChange(current, attackWith(used)) : {};
  return { pose, holding, mood: isFighting ? 'determined' : 'calm', ...part };
}

export const poseOfZombie = (
  { winner }: FightState,
  isFighting: boolean,
  current: TimedEvent | undefined,
): FullPose => ({
  pose: winner ? 'claw' : 'shamble',
  ...(isFighting && current && zombiePoseChange(current)),
});
