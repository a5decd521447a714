// The rule set that a map is tried with. It is a design of its own, which the lab or another tab may change.
import { getDesign } from '../../kit/designs/store.ts';
import { tuningIn } from '../designer/contents.ts';
import type { EditorState } from './state.ts';

/** Brings the editor's tuning up to date. Gives the rule set's id, or undefined if none is picked or it is gone. */
export async function readRuleSet(editor: EditorState): Promise<string | undefined> {
  const { rules } = editor.work;
  const tuning = tuningIn(rules ? await getDesign(rules) : undefined);
  if (rules !== editor.work.rules) return readRuleSet(editor);
  // An equal tuning would only have the map checked again.
  if (JSON.stringify(tuning) !== JSON.stringify(editor.tuning.value)) editor.tuning.value = tuning;
  return tuning && rules;
}
