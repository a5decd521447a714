// Which map an address of the editor opens. Recent desks outlast the page, so Undo still works after a visit to the
// lab or a match.

import { ChoiceError } from '../../engine/settings.ts';
import { OpenDesign } from '../../kit/designs/open-design.ts';
import { freeName } from '../../kit/designs/records.ts';
import { getDesign, listDesigns } from '../../kit/designs/store.ts';
import { notHere } from '../designer/playable.ts';
import { EDITABLE_GAMES } from '../games.ts';
import { Desk, workIn } from './desk.ts';
import { loadFormat } from './formats.ts';

const MAX_RECENT = 20;

let recent: Desk[] = [];

function remembered(desk: Desk): Desk {
  recent = [desk, ...recent.filter((each) => each !== desk && each.saved.id.peek())].slice(0, MAX_RECENT);
  return desk;
}

/** It joins My designs with its first change, so looking at an example leaves nothing behind. */
async function exampleDesk(gameId: string, example: string | undefined): Promise<Desk> {
  const [format, taken] = await Promise.all([loadFormat(gameId), listDesigns('map', gameId)]);
  const { game, legend } = format;
  const id = example ?? game.modes[0]!.maps[0]!;
  const mode = game.modes.find(({ maps }) => maps.includes(id))?.id;
  if (!mode && id !== 'new') throw new ChoiceError('There is no such example.');
  const { head, things } = format.planOfFile(mode ? game.maps[id] : legend.starter)!;
  const name = freeName(head.name, taken);
  const saved = new OpenDesign({ kind: 'map', game: gameId, name });
  return new Desk(format, saved, { plan: { head: { ...head, name }, things }, mode });
}

async function savedDesk(id: string): Promise<Desk> {
  const design = await getDesign(id);
  if (design?.kind !== 'map' || !EDITABLE_GAMES.includes(design.game)) throw notHere('map');
  const known = recent.find(({ saved }) => saved.id.peek() === id);
  await known?.saved.refresh((newer) => known.take(newer));
  if (known) return known;
  const format = await loadFormat(design.game);
  const work = workIn(format, design);
  if (!work) throw new ChoiceError('This map is damaged. My designs has its earlier versions.');
  return new Desk(format, new OpenDesign(design), work);
}

/**
 * Takes what follows `/editor`: a design's id, or a game and then `new` or a shipped map. Without those it is the last
 * changed map, of that game or of any. Rejects with a ChoiceError if there is no such map.
 */
export async function deskAt([first, example]: readonly (string | undefined)[]): Promise<Desk> {
  if (first !== undefined && !EDITABLE_GAMES.includes(first)) return remembered(await savedDesk(first));
  const maps = example === undefined ? await listDesigns('map', first) : [];
  const last = maps.find(({ game }) => EDITABLE_GAMES.includes(game));
  return remembered(await (last ? savedDesk(last.id) : exampleDesk(first ?? EDITABLE_GAMES[0]!, example)));
}
