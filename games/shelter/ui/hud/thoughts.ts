// What someone is doing and why, and what is wrong with him, in a few words.
import { NEVER } from '../../../../src/engine/ticks.ts';
import { isBroken } from '../../rules/despair.ts';
import { isWeak } from '../../rules/hunger.ts';
import type { PersonView } from '../../rules/view.ts';
import { ACTIONS, type ActionId, GOALS } from '../../rules/words.ts';
import { type Agent, isAlive, type Scene } from './scene.ts';
import { ACTION_SIGNS, SIGNS, type Sign } from './signs.ts';

const BADLY_HURT = 35;

/** Intermediate actions, whose names do not say what they are for. */
const MEANS: readonly ActionId[] = ['openGate', 'goOut', 'goIn'];

export interface Thought {
  sign: Sign;
  words: string;
  why: string;
  needsWhy: boolean;
}

/** On his way to or through a gate, he thinks of what he is going there for. */
export function thoughtOf({ plan, step, workingSince }: Agent): Thought | undefined {
  const ahead = plan?.steps.slice(step).map(({ action }) => action) ?? [];
  const isAtGate = ahead[0] === 'openGate' && workingSince !== NEVER;
  const end = ahead.find((action) => !MEANS.includes(action) && action !== 'rest');
  const action = isAtGate ? ahead[0] : (end ?? ahead.find((each) => each !== 'openGate'));
  if (!plan || !action) return undefined;
  return {
    sign: ACTION_SIGNS[action],
    words: ACTIONS[action],
    why: GOALS[plan.goal],
    needsWhy: MEANS.includes(action),
  };
}

export interface Trouble {
  sign: Sign;
  word: string;
}

/** The worst of his troubles. */
export function troubleOf(person: PersonView, { config, isEscape }: Scene): Trouble | undefined {
  if (!isAlive(person)) return undefined;
  if (person.holders) return { sign: SIGNS.grab, word: 'Grabbed' };
  if (isBroken(person)) return { sign: SIGNS.despair, word: person.spirit === 'fleeing' ? 'Fleeing' : 'Giving up' };
  if (isEscape && isWeak(person, config.tuning)) return { sign: SIGNS.food, word: 'Starving' };
  if (person.health < BADLY_HURT) return { sign: SIGNS.health, word: 'Badly hurt' };
  return person.shout === 'chased' && person.plan?.goal === 'stayAlive'
    ? { sign: SIGNS.run, word: 'Chased' }
    : undefined;
}
