// From ids in My designs to a design that a match can be played on.

import { ChoiceError } from '../../engine/choice-error.ts';
import type { Design } from '../../engine/settings.ts';
import { getDesign } from '../../kit/designs/store.ts';
import { manifestOf } from '../registry.ts';
import { mapIn, tuningIn } from './contents.ts';

/** Whatever is left out or empty is the game's usual one. */
export interface DesignChoice {
  /** The id of a saved map, or of a shipped one. */
  map?: string;
  /** The id of a saved rule set. */
  rules?: string;
  mode?: string;
}

/** One part of an address, as in `/play/GAME/design/ID`. For a map alone it is the map's id. */
export const designId = ({ map = '', rules = '', mode = '' }: DesignChoice): string =>
  [map, rules, mode].join('~').replace(/~+$/, '');

function choiceIn(id: string): DesignChoice {
  const [map, rules, mode] = id.split('~').map((part) => part || undefined);
  return { map, rules, mode };
}

export const notHere = (what: string): ChoiceError =>
  new ChoiceError(`This browser has no such ${what} in My designs. Export it where it was made, and import it here.`);

/** Takes a choice, or its `designId`. Rejects with a ChoiceError if a part of it is not in this browser. */
export async function loadDesign(gameId: string, wanted: DesignChoice | string): Promise<Design> {
  const { map, rules, mode } = typeof wanted === 'string' ? choiceIn(wanted) : wanted;
  const game = await manifestOf(gameId).loadRules();
  const find = async (id: string | undefined) => {
    const design = id ? await getDesign(id) : undefined;
    return design?.game === gameId ? design : undefined;
  };
  const shipped = map && Object.hasOwn(game.maps, map) ? game.maps[map] : undefined;
  const [savedMap, savedRules] = await Promise.all([find(shipped ? undefined : map), find(rules)]);
  const [content, tuning] = [mapIn(savedMap), tuningIn(savedRules)];
  if (map && !shipped && !content) throw notHere('map');
  if (rules && !tuning) throw notHere('rule set');
  return {
    game: gameId,
    id: designId({ map, rules, mode }),
    name: savedMap?.name ?? savedRules?.name ?? shipped?.name ?? manifestOf(gameId).name,
    mode: mode || (shipped ? game.modes.find(({ maps }) => maps.includes(map!))?.id : content?.mode),
    map: content?.map ?? shipped,
    tuning,
  };
}

/** Takes a `designId`. Undefined if a part of it has been deleted, or is not in this browser. */
export async function loadUndeleted(gameId: string, id: string): Promise<Design | undefined> {
  const { map, rules } = choiceIn(id);
  const parts = await Promise.all([map, rules].map((part) => (part ? getDesign(part) : undefined)));
  if (parts.some((part) => part?.deletedAt)) return undefined;
  return loadDesign(gameId, id).catch((error) => (error instanceof ChoiceError ? undefined : Promise.reject(error)));
}
