// The work in the browser's storage, just as it was typed, so that it survives a reload.
import * as z from 'zod';
import { readStored, writeStored } from '../../../../kit/storage.ts';
import { FIRST_STRIKES, MOST_WEAPONS, WINNER_PLACES } from '../../rules/combat/scenario.ts';
import type { Draft } from './draft.ts';

export interface Work {
  draft: Draft;
  seed: string;
}

const KEY = 'sandbox';

const text = z.string();
const weapon = z.object({ type: text, strengthRequired: text, damageBonus: text, uses: text });
const weapons = z.array(weapon).max(MOST_WEAPONS);
const kind = z.object({ health: text, maxAttack: text });

const stored = z.object({
  format: z.literal(1),
  seed: text,
  draft: z.object({
    fileName: text,
    people: z.array(z.object({ name: text, evasion: text, leftStrength: text, rightStrength: text, weapons })),
    zombies: z.array(kind.extend({ formerName: text, count: text })),
    turned: kind,
    rules: z.object({ firstStrike: z.enum(FIRST_STRIKES), winner: z.enum(WINNER_PLACES) }),
  }),
});

export const keptWork = (): Work | undefined => stored.safeParse(readStored(KEY)).data;

/** Says whether it was kept, since storage may be blocked or full. */
export function keep(work: Work): boolean {
  const value = { format: 1, ...work };
  writeStored(KEY, value);
  return JSON.stringify(readStored(KEY)) === JSON.stringify(value);
}
