// Saved fights in My designs, with every value just as it was typed, and which fight a URL opens.
import * as z from 'zod';
import { OpenDesign } from '../../../../src/kit/designs/open-design.ts';
import { freeName, type SavedDesign } from '../../../../src/kit/designs/records.ts';
import { getDesign, listDesigns } from '../../../../src/kit/designs/store.ts';
import { FIRST_STRIKES, MAX_WEAPONS, WINNER_PLACES } from '../../rules/combat/scenario.ts';
import type { Draft } from './draft.ts';
import { EXAMPLES, FIRST_EXAMPLE } from './presets.ts';

export interface SandboxWork {
  draft: Draft;
  seed: string;
}

export interface Fight extends SandboxWork {
  saved: OpenDesign;
  /** The example file that it began as. Its URL uses this name until it is edited. */
  example?: string;
}

const text = z.string();
const weapon = z.object({ type: text, strengthRequired: text, damageBonus: text, uses: text });
const weapons = z.array(weapon).max(MAX_WEAPONS);
const kind = z.object({ health: text, maxAttack: text });

const workSchema = z.object({
  seed: text,
  draft: z.object({
    people: z.array(z.object({ name: text, evasion: text, leftStrength: text, rightStrength: text, weapons })),
    zombies: z.array(kind.extend({ formerName: text, count: text })),
    turned: kind,
    rules: z.object({ firstStrike: z.enum(FIRST_STRIKES), winner: z.enum(WINNER_PLACES) }),
  }),
});

export const workIn = (design: SavedDesign): SandboxWork | undefined => workSchema.safeParse(design.content).data;

/** One that is not saved yet, named after its file. */
export async function newFight(fileName: string, work: SandboxWork): Promise<Fight> {
  const name = freeName(fileName.replace(/\.\w*$/, ''), await listDesigns('fight'));
  return { ...work, saved: new OpenDesign({ kind: 'fight', game: 'zombie-attack', name }) };
}

/** Takes a design's id or an example's file name. Without one it is the last changed fight. */
export async function fightAt(name: string | undefined): Promise<Fight | undefined> {
  const id = name ?? (await listDesigns('fight'))[0]?.id ?? FIRST_EXAMPLE;
  const example = EXAMPLES.find(({ title }) => title === id);
  if (example) return { ...(await newFight(id, { draft: example.value, seed: '1' })), example: id };
  const design = await getDesign(id);
  const work = design && workIn(design);
  return work && { ...work, saved: new OpenDesign(design) };
}
