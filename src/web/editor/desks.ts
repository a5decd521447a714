// One desk for each game. They outlast the page, so Undo still works after a visit to the lab or a match.
import { listingOf } from '../../catalog/catalog.ts';
import { readStored, writeStored } from '../../kit/storage.ts';
import type { Design } from '../../sim/settings.ts';
import { EDITABLE_GAMES, loadLegend } from '../games.ts';
import { Desk } from './desk.ts';
import { MapFormat } from './format.ts';

const desks = new Map<string, Desk>();
let lastGame: string | undefined;

export async function deskOf(id: string): Promise<Desk> {
  const [game, legend] = await Promise.all([listingOf(id).loadRules(), loadLegend(id)]);
  if (!desks.has(id)) desks.set(id, new Desk(new MapFormat(game, legend)));
  return desks.get(id)!;
}

export function remember(desk: Desk): void {
  lastGame = desk.format.game.id;
  if (!writeStored('editor', { format: 1, game: lastGame })) desk.isKept.value = false;
}

/** The desk that was last worked at, or that of a design, with the design open on it. */
export async function firstDesk(design: Design | undefined): Promise<Desk> {
  const kept = readStored('editor') as { game?: string } | null;
  const wanted = [design?.game, lastGame, kept?.game].find((id) => id && EDITABLE_GAMES.includes(id));
  const desk = await deskOf(wanted ?? EDITABLE_GAMES[0]!);
  if (!design) return desk;
  const { game } = desk.format;
  const mode = game.modes.find(({ id }) => id === design.mode) ?? game.modes[0]!;
  const plan = design.game === game.id && desk.format.planOfFile(design.map ?? game.maps[mode.maps[0]!]);
  if (plan) desk.open({ plan, mode: mode.id, tuning: design.tuning });
  else desk.complain('The draft has no map that the editor can open.');
  return desk;
}
