// Reads, validates and writes scenario files.
import * as z from 'zod';
import { quoted } from '../../../src/engine/files/fault.ts';
import { readFile } from '../../../src/engine/files/reader.ts';
import { readable } from '../../../src/engine/files/writer.ts';
import { FIRST_STRIKES, MAX_WEAPONS, type Scenario, WINNER_PLACES, zombieCount } from '../rules/combat/scenario.ts';

export const MAX_FIGHTERS = 10_000;
export const LARGEST_NUMBER = 10_000;
const LONGEST_NAME = 200;
export const LARGEST_SEED = 0xffffffff;

/** Room for the most fighters, each with two weapons, indented and saved as UTF-16. */
export const MAX_SCENARIO_BYTES = 16_000_000;

const from = (min: number) => z.int().min(min).max(LARGEST_NUMBER);
const name = z.string().min(1).max(LONGEST_NAME);

const weapon = z.strictObject({ type: name, strengthRequired: from(0), damageBonus: from(0), uses: from(0) });

const person = z
  .strictObject({
    name,
    evasion: from(0),
    leftStrength: from(0),
    rightStrength: from(0),
    weapons: z.array(weapon).default([]),
  })
  .superRefine(({ name, leftStrength, rightStrength, weapons }, context) => {
    const third = weapons[MAX_WEAPONS];
    if (third) {
      const message = `${quoted(name)} has a third weapon, ${quoted(third.type)}. Expected at most two weapons`;
      context.addIssue({ code: 'custom', path: ['weapons', MAX_WEAPONS], message });
    }
    if (leftStrength === 0 && rightStrength === 0) {
      const message = `${quoted(name)} has a strength of 0 in both hands, so a duel might never end. Expected a leftStrength or rightStrength of at least 1`;
      context.addIssue({ code: 'custom', message });
    }
  });

const zombie = z.strictObject({
  formerName: z.string().max(LONGEST_NAME).optional(),
  health: from(1),
  maxAttack: from(1),
  count: from(1).default(1),
});

const rules = z.strictObject({
  firstStrike: z.enum(FIRST_STRIKES).default('zombie'),
  winner: z.enum(WINNER_PLACES).default('back'),
});

const side = <Member extends z.ZodType>(member: Member, one: string) =>
  z.array(member).refine((members) => members.length > 0, `this side is empty. Expected at least one ${one}`);

const fileSchema = z
  .strictObject({
    format: z.literal(1).optional(),
    game: z.literal('zombie-attack').optional(),
    seed: z.int().min(0).max(LARGEST_SEED).optional(),
    people: side(person, 'person'),
    zombies: side(zombie, 'zombie'),
    turned: z.strictObject({ health: from(1).default(30), maxAttack: from(1).default(10) }).prefault({}),
    rules: rules.prefault({}),
  })
  .superRefine((scenario, context) => {
    const fighters = scenario.people.length + zombieCount(scenario);
    const message = `this scenario has ${fighters} fighters, people and zombies together. The limit is ${MAX_FIGHTERS}`;
    if (fighters > MAX_FIGHTERS) context.addIssue({ code: 'custom', message });
  });

/** Takes a file's bytes, or its text. Throws a FileError that begins with `fileName`. */
export function readSeededScenario(file: Uint8Array | string, fileName: string): { scenario: Scenario; seed?: number } {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  const { people, zombies, turned, rules, seed } = readFile(bytes, fileName, fileSchema, MAX_SCENARIO_BYTES);
  return { scenario: { people, zombies, turned, rules }, seed };
}

export const readScenario = (file: Uint8Array | string, fileName: string): Scenario =>
  readSeededScenario(file, fileName).scenario;

/** A night of last-stand is a scenario too, but has ids and looks that a file may not. */
const KEYS = [fileSchema, person, weapon, zombie, rules].flatMap(({ shape }) => Object.keys(shape));

export const writeScenario = (scenario: Scenario, seed?: number): string =>
  readable(`${JSON.stringify({ format: 1, ...scenario, seed }, KEYS, 2)}\n`);
