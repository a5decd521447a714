// Each game's maps, as the editor sees them.
import { MapFormat } from '../../src/web/editor/format.ts';
import { EDITABLE_GAMES, loadEditorSpec } from '../../src/web/games.ts';
import { manifestOf } from '../support/games.ts';

export const FORMATS: Record<string, MapFormat> = {};
for (const id of EDITABLE_GAMES)
  FORMATS[id] = new MapFormat(await manifestOf(id).loadRules(), await loadEditorSpec(id));
