// `/play/GAME/draft` names the one draft that release 0.1 kept. Its map and its rules are now two designs.
import type { Design } from '../../engine/settings.ts';
import { getDesign } from '../../kit/designs/store.ts';
import { loadDesign } from './playable.ts';

export const DRAFT_IDS = { map: 'draft', rules: 'draft-rules' };

/** Undefined if there was no draft of this game. */
export async function loadDraft(game: string): Promise<Design | undefined> {
  const parts = await Promise.all([getDesign(DRAFT_IDS.map), getDesign(DRAFT_IDS.rules)]);
  const [map, rules] = parts.map((part) => (part?.game === game ? part.id : undefined));
  return map || rules ? loadDesign(game, { map, rules }) : undefined;
}
