// Each game's maps, as the editor sees them.
import { listingOf } from '../../src/registry/catalog.ts';
import { MapFormat } from '../../src/web/editor/format.ts';
import { EDITABLE_GAMES, loadEditorSpec } from '../../src/web/games.ts';

export const FORMATS: Record<string, MapFormat> = {};
for (const id of EDITABLE_GAMES) FORMATS[id] = new MapFormat(await listingOf(id).loadRules(), await loadEditorSpec(id));
