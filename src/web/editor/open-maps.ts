// Which map an address of the editor opens. Recent editors outlast the page, so Undo still works after a visit to the
// lab or a match.
import { ChoiceError } from '../../engine/choice-error.ts';
import type { Design } from '../../engine/settings.ts';
import { OpenDesign } from '../../kit/designs/open-design.ts';
import { freeName } from '../../kit/designs/records.ts';
import { getDesign, listDesigns } from '../../kit/designs/store.ts';
import { newMap } from '../designer/new-map.ts';
import { notHere } from '../designer/playable.ts';
import { EDITABLE_GAMES } from '../games.ts';
import { manifestOf } from '../registry.ts';
import { loadFormat } from './formats.ts';
import { EditorState, workIn } from './state.ts';

const MAX_RECENT = 20;

let recent: EditorState[] = [];

function remembered(editor: EditorState): EditorState {
  recent = [editor, ...recent.filter((each) => each !== editor && each.saved.id.peek())].slice(0, MAX_RECENT);
  return editor;
}

async function exampleOf(
  { game, editorSpec }: Awaited<ReturnType<typeof loadFormat>>,
  [example = game.modes[0]!.maps[0]!, wantedMode]: readonly (string | undefined)[],
): Promise<Pick<Design, 'map' | 'mode'>> {
  const mode = game.modes.find(({ maps }) => maps.includes(example))?.id;
  const [, seed] = /^seed-(\d{1,10})$/.exec(example) ?? [];
  if (mode) return { map: game.maps[example], mode };
  if (seed && manifestOf(game.id).loadGenerator) return newMap(game.id, Number(seed), wantedMode);
  if (example === 'new') return { map: editorSpec.starter };
  throw new ChoiceError('There is no such example.');
}

/** It joins My designs with its first change, so looking at an example leaves nothing behind. */
async function exampleEditor(gameId: string, example: readonly (string | undefined)[]): Promise<EditorState> {
  const [format, taken] = await Promise.all([loadFormat(gameId), listDesigns('map', gameId)]);
  const { map, mode } = await exampleOf(format, example);
  const { head, things } = format.planOfFile(map)!;
  const name = freeName(head.name, taken);
  const saved = new OpenDesign({ kind: 'map', game: gameId, name });
  return new EditorState(format, saved, { plan: { head: { ...head, name }, things }, mode });
}

async function savedEditor(id: string): Promise<EditorState> {
  const design = await getDesign(id);
  if (design?.kind !== 'map' || !EDITABLE_GAMES.includes(design.game)) throw notHere('map');
  const known = recent.find(({ saved }) => saved.id.peek() === id);
  await known?.saved.refresh((newer) => known.take(newer));
  if (known) return known;
  const format = await loadFormat(design.game);
  const work = workIn(format, design);
  if (!work) throw new ChoiceError('This map is damaged. My designs has its earlier versions.');
  return new EditorState(format, new OpenDesign(design), work);
}

/**
 * Takes what follows `/editor`: a design's id, or a game and then `new`, a shipped map, or `seed-N` and a mode for a
 * generated one. Without those it is the last changed map, of that game or of any.
 * Rejects with a ChoiceError if there is no such map.
 */
export async function editorAt([first, ...example]: readonly (string | undefined)[]): Promise<EditorState> {
  if (first !== undefined && !EDITABLE_GAMES.includes(first)) return remembered(await savedEditor(first));
  const maps = example[0] === undefined ? await listDesigns('map', first) : [];
  const last = maps.find(({ game }) => EDITABLE_GAMES.includes(game));
  return remembered(await (last ? savedEditor(last.id) : exampleEditor(first ?? EDITABLE_GAMES[0]!, example)));
}
