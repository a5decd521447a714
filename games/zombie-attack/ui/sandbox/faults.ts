// Validates a draft. Its parts go through the scenario file reader, so both accept the same and give the same errors.
import { cached } from '../../../../src/engine/cached.ts';
import { type Scenario, zombieCount } from '../../rules/combat/scenario.ts';
import { MAX_FIGHTERS, readScenario } from '../../tools/scenario-file.ts';
import { type Draft, kindOf, type PersonDraft, personOf, type Side, zombieOf } from './draft.ts';

/** Messages by key. `hands` is about a person's two strengths together. */
export type Faults = Readonly<Record<string, string | undefined>>;

export type Section = Side | 'rules';

/** A fault that prevents computing the odds, and where it is. */
export interface BlockingFault {
  text: string;
  section: Section;
  at?: number;
}

const PERSON = { name: 'A', evasion: 0, leftStrength: 1, rightStrength: 1 };
const WEAPON = { type: 'A', strengthRequired: 0, damageBonus: 0, uses: 0 };
const ZOMBIE = { health: 1, maxAttack: 1 };

const NONE: Faults = {};
const known = new WeakMap<object, Faults>();

/** The reader's message for the smallest scenario that holds `parts`. */
function refusalOf(parts: object): string | undefined {
  try {
    readScenario(JSON.stringify({ people: [PERSON], zombies: [ZOMBIE], ...parts }), '');
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Leaves out the place and the key. A message with no key is about the size of the scenario, not about one value. */
function faultIn(parts: object): string | undefined {
  const fault = refusalOf(parts)?.match(/^[^:]*: [^\s:]+: (.*)$/)?.[1];
  return fault?.replace('leftStrength or rightStrength', 'strength').replace(/but found ""/, 'but it is empty');
}

/** The reader stops at the first fault, so each value is tried alone. */
function faultsBy(typed: object, placed: (value: object) => object): Faults {
  const values = Object.entries(typed).filter(([, text]) => typeof text === 'string');
  return Object.fromEntries(values.map(([key, text]) => [key, faultIn(placed({ [key]: text }))]));
}

function personFaults(person: PersonDraft): Faults {
  const own = faultsBy(person, (value) => ({ people: [{ ...PERSON, ...value }] }));
  const { name, leftStrength, rightStrength, weapons } = person;
  const hands = { ...PERSON, name: own.name ? 'This person' : name, leftStrength, rightStrength };
  const carried = weapons.flatMap((weapon, at) =>
    Object.entries(faultsBy(weapon, (value) => ({ people: [{ ...PERSON, weapons: [{ ...WEAPON, ...value }] }] }))).map(
      ([key, fault]) => [`${at}.${key}`, fault],
    ),
  );
  const isEachSound = !own.leftStrength && !own.rightStrength;
  return { ...own, ...Object.fromEntries(carried), hands: isEachSound ? faultIn({ people: [hands] }) : undefined };
}

const zombieFaults = (zombie: object): Faults => faultsBy(zombie, (value) => ({ zombies: [{ ...ZOMBIE, ...value }] }));

/** Bisection finds a few bad rows among thousands in a few calls to the reader. */
function examine(side: Side, rows: readonly object[]): void {
  if (!rows.length) return;
  if (!refusalOf({ [side]: rows })) for (const row of rows) known.set(row, NONE);
  else if (rows.length > 1) {
    examine(side, rows.slice(0, rows.length >> 1));
    examine(side, rows.slice(rows.length >> 1));
  } else known.set(rows[0]!, side === 'people' ? personFaults(rows[0] as PersonDraft) : zombieFaults(rows[0]!));
}

/** A weapon's keys start with its place, as in `0.uses`. */
export function faultsOf(side: Side, row: object): Faults {
  if (!known.has(row)) examine(side, [row]);
  return known.get(row)!;
}

const isSound = (faults: Faults): boolean => faults === NONE || !Object.values(faults).some(Boolean);

/** Marks a draft that came straight from the reader as valid, so that it is not validated again. */
export function trusted(draft: Draft): Draft {
  for (const row of [...draft.people, ...draft.zombies]) known.set(row, NONE);
  return draft;
}

function blockerIn(draft: Draft, side: Side, one: string): BlockingFault | undefined {
  const rows: readonly object[] = draft[side];
  if (!rows.length) return { text: `Add at least one ${one.toLowerCase()}.`, section: side };
  const unseen = rows.filter((row) => !known.has(row));
  examine(side, unseen);
  const at = rows.findIndex((row) => !isSound(known.get(row)!));
  return at < 0 ? undefined : { text: `${one} ${at + 1} has a wrong value.`, section: side, at };
}

const convert = cached(personOf);

export type Verdict = { scenario: Scenario; blocker?: undefined } | { scenario?: undefined; blocker: BlockingFault };

export function verdictOn(draft: Draft): Verdict {
  const [inPeople, inZombies] = [blockerIn(draft, 'people', 'Person'), blockerIn(draft, 'zombies', 'Zombie')];
  const blocker = inPeople ?? inZombies;
  if (blocker) return { blocker };
  if (!isSound(faultsOf('zombies', draft.turned)))
    return { blocker: { text: 'Those who turn have a wrong value.', section: 'rules' } };
  const [people, zombies] = [draft.people.map(convert), draft.zombies.map(zombieOf)];
  const fighters = people.length + zombieCount({ zombies });
  if (fighters <= MAX_FIGHTERS)
    return { scenario: { people, zombies, turned: kindOf(draft.turned), rules: draft.rules } };
  return { blocker: { text: `There are ${fighters} fighters. The limit is ${MAX_FIGHTERS}.`, section: 'zombies' } };
}
