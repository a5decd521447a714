// Which game and form an address of the lab opens.
import type { Game } from '../../engine/game.ts';
import type { SavedDesign } from '../../kit/designs/records.ts';
import { allDesigns, getDesign } from '../../kit/designs/store.ts';
import { mapIn } from '../designer/contents.ts';
import { type DesignChoice, notHere } from '../designer/playable.ts';
import { manifestOf, manifests } from '../registry.ts';
import { type Form, fitted, isShipped, variantsIn } from './form.ts';
import { lastGame, storedForm, storeForm } from './stored-forms.ts';

const isListed = (game: string | undefined): game is string => manifests.some(({ id }) => id === game);

/** The design becomes A's, unless A or B has it already. A map leaves the rules as they are, and rules the map. */
function withDesign(game: Game, form: Form, design: SavedDesign): Form {
  const part = design.kind === 'map' ? 'map' : 'rules';
  const isThere = variantsIn(form).some((variant) => variant[part] === design.id);
  const variants = isThere ? form.variants : form.variants.with(0, { ...form.variants[0]!, [part]: design.id });
  const [chosen, made] = [form.mode, mapIn(design)?.mode].map((mode) => game.modes.find(({ id }) => id === mode));
  const keepsMode = !made || (isThere && made.isSeries === chosen?.isSeries);
  return fitted(game, { ...form, variants, mode: keepsMode ? form.mode : made.id });
}

/** With the editor's own mode and rules, and not those that the lab last had. */
const probing = (game: Game, form: Form, { map = '', rules, mode }: DesignChoice): Form =>
  fitted(game, {
    ...{ ...form, mode, players: undefined, isComparing: false },
    question: { kind: 'probe', lines: [], goals: '' },
    variants: form.variants.with(0, { map, rules }),
  });

/** Takes what follows `/lab`: a game, or the id of a map or rule set. Rejects with a ChoiceError if it is neither. */
export async function labAt(name: string | undefined, probe?: DesignChoice): Promise<{ game: Game; form: Form }> {
  const ids = new Set((await allDesigns()).map(({ id }) => id));
  const design = name === undefined || isListed(name) ? undefined : await getDesign(name);
  const gameId = [design?.game, name ?? lastGame()].find(isListed);
  if (name !== undefined && (!gameId || design?.kind === 'fight')) throw notHere('map or rule set');
  const game = await manifestOf(gameId ?? manifests[0]!.id).loadRules();
  const stored = fitted(game, storedForm(game.id));
  const variants = stored.variants.map(({ map, rules }) => ({
    map: isShipped(game, map) || ids.has(map) ? map : '',
    rules: rules && ids.has(rules) ? rules : undefined,
  }));
  const mended = fitted(game, { ...stored, variants });
  const form = probe ? probing(game, mended, probe) : design ? withDesign(game, mended, design) : mended;
  storeForm(game.id, stored, form);
  return { game, form };
}

/** It names A's map if that is the designer's own. */
export const addressFor = (game: Game, { variants: [first] }: Form): string =>
  `/lab/${isShipped(game, first!.map) ? game.id : first!.map}`;
