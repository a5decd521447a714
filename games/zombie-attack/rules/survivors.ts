// The survivors of last-stand: their former jobs, and how they gain experience. Their numbers are in the tuning.
import type { Person } from './combat/scenario.ts';
import type { Tuning } from './tuning.ts';

export type Calling = keyof Tuning['survivors'];

export const CALLINGS: Readonly<Record<Calling, { title: string; sayings: readonly string[] }>> = {
  courier: { title: 'Courier', sayings: ['I have outrun worse dogs.', 'Sign here, please.', 'I know a short cut.'] },
  dancer: { title: 'Dancer', sayings: ['They have no rhythm.', 'Five, six, seven, duck.', 'Mind my feet.'] },
  nurse: { title: 'Nurse', sayings: ['Still calmer than a night shift.', 'This will sting.', 'Next, please.'] },
  pitcher: { title: 'Pitcher', sayings: ['It is all in the left arm.', 'Three strikes.', 'Put me in, coach.'] },
  cook: { title: 'Cook', sayings: ['We are not on the menu.', 'Behind you. Hot pan.', 'That one has gone off.'] },
  drummer: { title: 'Drummer', sayings: ['One in each hand, please.', 'I hit things for a living.', 'On my count.'] },
  blacksmith: { title: 'Blacksmith', sayings: ['The heavy one goes in my left.', 'Hold still.', 'I can mend that.'] },
  lumberjack: { title: 'Lumberjack', sayings: ['Timber.', 'They fall like anything else.', 'I sleep all day.'] },
  wrestler: { title: 'Wrestler', sayings: ['Dodge? What for?', 'No biting. It is in the rules.', 'Tag me in.'] },
};

export const CALLING_KINDS = Object.keys(CALLINGS) as Calling[];

export const NAMES = `Ada Amir Bea Bo Cleo Cy Dara Dev Edie Eli Femi Fitz Gil Greta Hana Hugo Ines Ivo Jin Juno Kai Kit
  Lars Lupe Mab Milo Nia Noor Olga Otto Pia Pip Quinn Ravi Rosa Sol Suki Tam Tova Uma Vic Wen Xavi Yara Zed Zora`.split(
  /\s+/,
);

export interface Survivor extends Omit<Person, 'weapons'> {
  id: number;
  calling: Calling;
  /** A seed for his looks, which he keeps as a zombie. */
  look: number;
  /** It is already taken off his evasion. */
  limps?: boolean;
  /** How many zombies he has killed. */
  kills: number;
}

export function makeSurvivor(
  who: Pick<Survivor, 'id' | 'name' | 'calling' | 'look' | 'limps'>,
  tuning: Tuning,
): Survivor {
  const numbers = tuning.survivors[who.calling];
  const evasion = Math.min(numbers.evasion, tuning.mostEvasion) - (who.limps ? tuning.limp.evasion : 0);
  return { ...who, ...numbers, evasion: Math.max(0, evasion), kills: 0 };
}

export function sayingOf({ calling, look }: Survivor): string {
  const { sayings } = CALLINGS[calling];
  return sayings[look % sayings.length]!;
}

/** Kills raise evasion, but never enough to make him safe. */
export function seasoned(survivor: Survivor, newKills: number, { killsToLearn, mostEvasion }: Tuning): Survivor {
  const kills = survivor.kills + newKills;
  const lessons = Math.floor(kills / killsToLearn) - Math.floor(survivor.kills / killsToLearn);
  return { ...survivor, kills, evasion: Math.min(survivor.evasion + lessons, mostEvasion) };
}
