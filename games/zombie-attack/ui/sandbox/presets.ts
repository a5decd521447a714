// Ready-made things to start from: the example files, and the people, weapons and hordes of last-stand.
import { tuningSchema } from '../../../../src/engine/tuning-schema.ts';
import { HORDE_KINDS, HORDES, makeHorde } from '../../rules/hordes.ts';
import { CALLING_KINDS, CALLINGS, NAMES } from '../../rules/survivors.ts';
import { tuningTable } from '../../rules/tuning.ts';
import { makeItem, WEAPON_KINDS } from '../../rules/weapons.ts';
import { readScenario } from '../../tools/scenario-file.ts';
import {
  type Draft,
  draftOf,
  type PersonDraft,
  personDraft,
  type WeaponDraft,
  weaponDraft,
  type ZombieDraft,
  zombieDraft,
} from './draft.ts';

export interface Preset<Value> {
  title: string;
  about: string;
  /** The type of a weapon to picture. */
  weapon?: string;
  value: Value;
}

/** The hordes are as they come half-way through a run. */
const NIGHT = 5;

const tuning = tuningSchema(tuningTable).parse({});

const FILES = import.meta.glob<string>('../../../../examples/zombie-attack/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const EXAMPLES: Preset<Draft>[] = Object.entries(FILES).map(([path, text]) => {
  const title = path.slice(path.lastIndexOf('/') + 1);
  const value = draftOf(readScenario(text, title));
  const zombies = value.zombies.reduce((sum, { count }) => sum + Number(count), 0);
  const names = value.people.map(({ name }) => name).join(', ');
  return { title, about: `${names} against ${zombies > 1 ? `${zombies} zombies` : 'one zombie'}`, value };
});

export const FIRST_EXAMPLE = 'street.json';

export const WEAPON_PRESETS: Preset<WeaponDraft>[] = WEAPON_KINDS.map((kind) => {
  const item = makeItem(0, kind, tuning);
  const about = `Needs ${item.strengthRequired}, bonus ${item.damageBonus}, ${item.uses} use${item.uses > 1 ? 's' : ''}`;
  return { title: item.type, about, weapon: item.type, value: weaponDraft(item) };
});

/** Each takes a name that is not yet in the line, while there is one. */
export function personPresets(line: readonly PersonDraft[]): Preset<PersonDraft>[] {
  const taken = new Set(line.map(({ name }) => name));
  const name = NAMES.find((each) => !taken.has(each)) ?? `Person ${line.length + 1}`;
  return CALLING_KINDS.map((calling) => {
    const numbers = tuning.survivors[calling];
    const about = `Evasion ${numbers.evasion}, hands ${numbers.leftStrength} and ${numbers.rightStrength}`;
    return { title: CALLINGS[calling].title, about, value: personDraft({ name, ...numbers, weapons: [] }) };
  });
}

function zombiePreset(title: string, health: number, maxAttack: number, count: number): Preset<ZombieDraft> {
  const about = `${count} of health ${health}, max attack ${maxAttack}`;
  return { title, about, value: zombieDraft({ health, maxAttack, count }) };
}

export const ZOMBIE_PRESETS: Preset<ZombieDraft>[] = [
  zombiePreset('A plain zombie', 20, 10, 1),
  ...HORDE_KINDS.map((kind) => {
    const { zombies } = makeHorde(kind, NIGHT, 0, tuning);
    const { health, maxAttack, isGiant } = zombies[0]!;
    return zombiePreset(HORDES[kind].name, health, maxAttack, isGiant ? 1 : zombies.length);
  }),
];
