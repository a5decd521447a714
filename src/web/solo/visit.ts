// What an entry in the tab's history knows of its solo match. It outlasts a reload, and Back then Forward.
import * as z from 'zod';
import { goTo } from '../route.ts';

const visitSchema = z.object({
  /** The id of the save to go on with. It is null between matches, and absent until the first has been saved. */
  save: z.string().nullish(),
  /** Where the ways out lead, if not to the front page. */
  exit: z.object({ path: z.string(), label: z.string() }).optional(),
});

export type Visit = z.output<typeof visitSchema>;

export const readVisit = (): Visit => visitSchema.safeParse(history.state?.solo).data ?? {};

export function noteVisit(changes: Visit): void {
  history.replaceState({ ...history.state, solo: { ...readVisit(), ...changes } }, '');
}

/** Starts a test match. `design` is a `designId`, and `exit` the way back, such as to the editor. */
export function playDesign(game: string, design: string, exit: Visit['exit']): void {
  goTo(`/play/${game}/design/${encodeURIComponent(design)}`);
  noteVisit({ exit });
}
