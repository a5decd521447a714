// Chooses a person's pose and expression, so that his activity and mood can be read at a glance.
import { type Cue, type Holding, type Mood, PROPS } from '../../../undead/figures/figures.ts';
import type { PersonView } from '../../rules/view.ts';
import type { ActionId } from '../../rules/words.ts';
import { actionOf, fading, isAtWork } from './walker.ts';

const CHORES = /^(take|bring|openGate|reload|treat|setRations|putDown)/;
const FRIGHTS: readonly (ActionId | undefined)[] = ['runAway', 'flee', 'hide', 'sitTight'];

export interface Circumstances {
  tick: number;
  isMoving: boolean;
  /** A zombie is close to him. */
  isThreatened: boolean;
  /** Something good has just happened to him. */
  isGlad: boolean;
  isDriven: boolean;
  isReloading: boolean;
}

const isArmed = ({ role }: PersonView, { isDriven }: Circumstances): boolean =>
  isDriven || role === 'defender' || role === 'player';

function moodOf(figure: PersonView, now: Circumstances): Mood {
  const { holders, hurtAt, spirit, despair, health, fullness } = figure;
  if (holders) return Math.floor(now.tick / 12) % 2 ? 'hurt' : 'scared';
  if (fading(hurtAt, now.tick, 0.6)) return 'hurt';
  if (spirit === 'fleeing' || spirit === 'givingUp') return 'despairing';
  if (now.isGlad) return 'happy';
  if (now.isThreatened) return isArmed(figure, now) && figure.rounds ? 'determined' : 'scared';
  if (FRIGHTS.includes(actionOf(figure))) return 'scared';
  if (health < 35) return 'hurt';
  if (fullness < 25) return 'hungry';
  if (despair > 65) return 'despairing';
  return isArmed(figure, now) && (now.isMoving || fading(figure.shotAt, now.tick, 2)) ? 'determined' : 'calm';
}

function bearingOf(figure: PersonView, now: Circumstances): Pick<Cue, 'pose' | 'holding'> {
  const { holders, load, hasKit, spirit } = figure;
  const action = actionOf(figure);
  const isBusy = isAtWork(figure) && !now.isMoving;
  const gun = isArmed(figure, now) ? PROPS.gun : undefined;
  const spare: Holding = hasKit ? { left: PROPS.medicine } : {};
  const isFiring = fading(figure.shotAt, now.tick, 0.45) > 0;
  if (gun && isFiring) return { pose: 'aim', holding: { both: gun } };
  if (holders) return { pose: 'struggle' };
  if (load) return { pose: 'carry' };
  if (spirit === 'givingUp') return { pose: 'trudge' };
  if (spirit === 'fleeing') return { pose: now.isMoving ? 'run' : 'cower' };
  if (now.isReloading || (isBusy && CHORES.test(action ?? ''))) {
    return { pose: 'work', holding: gun ? { ...spare, right: gun } : spare };
  }
  if (isBusy && action === 'eat') return { pose: 'eat', holding: { right: PROPS.snack } };
  if (isBusy && action === 'hide') return { pose: 'cower' };
  if (!now.isDriven && !now.isMoving && (now.isGlad || (isBusy && action === 'giveJobs'))) return { pose: 'cheer' };
  if (gun) return { pose: 'aim', holding: { both: gun } };
  const isSpent = figure.fullness < 15 || spirit === 'returning' || action === 'awaitDoctor';
  return { pose: isSpent ? 'trudge' : 'run', holding: spare };
}

export const bodyLanguageOf = (figure: PersonView, now: Circumstances): Pick<Cue, 'pose' | 'holding' | 'mood'> => ({
  ...bearingOf(figure, now),
  mood: moodOf(figure, now),
});
