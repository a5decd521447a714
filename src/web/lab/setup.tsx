// The lab's form: what to play, and the map and rules of A and of B.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { playersIn } from '../../engine/settings.ts';
import { nested } from '../../engine/tuning.ts';
import { createDesign } from '../../kit/designs/open-design.ts';
import { fitName, freeName, MAX_NAME_LENGTH } from '../../kit/designs/records.ts';
import { listDesigns } from '../../kit/designs/store.ts';
import { saveFile } from '../../kit/download.ts';
import { MAX_MATCHES } from '../../lab/plan.ts';
import { inWords } from '../../lab/words.ts';
import { designIn } from '../designer/design-files.ts';
import { DesignPicker } from '../designer/design-picker.tsx';
import { designId, loadDesign } from '../designer/playable.ts';
import { EDITABLE_GAMES } from '../games.ts';
import { Button, Complaint, FileButton } from '../pages/controls.tsx';
import { manifestOf, manifests } from '../registry.ts';
import { goTo } from '../route.ts';
import { playDesign } from '../solo/visit.ts';
import { Amount, Menu } from './fields.tsx';
import { changesIn, type Form, isShipped, LARGEST_SEED, type Variant } from './form.ts';
import { addressFor } from './opening.ts';
import { useRuleSet } from './rule-set.ts';
import { RulesForm } from './rules-form.tsx';

const BOTS = [...BOT_LEVELS.map((level) => [level, inWords(level)] as const), ['ladder', 'All levels'] as const];

interface SetupProps {
  game: Game;
  form: Form;
  change(changes: Partial<Form>): void;
}

export function Matches({ game, form, change, pickGame }: SetupProps & { pickGame(id: string): void }): VNode {
  const { variants } = form;
  return (
    <section class="panel card lab-matches" aria-label="Matches">
      <Menu label="Game" value={game.id} offers={manifests.map(({ id, name }) => [id, name])} onChange={pickGame} />
      <Menu
        label="Mode"
        value={form.mode}
        offers={game.modes.map(({ id, name }) => [id, name])}
        onChange={(mode) => change({ mode })}
      />
      <Amount
        label="Players"
        value={form.players}
        {...playersIn(game, form.mode)}
        isWhole
        onChange={(players) => change({ players })}
      />
      <Menu label="Bots" value={form.bots} offers={BOTS} onChange={(bots) => change({ bots: bots as Form['bots'] })} />
      <Amount
        label="Matches"
        value={form.matches}
        min={1}
        max={MAX_MATCHES}
        isWhole
        onChange={(matches) => change({ matches })}
      />
      <Amount label="Seed" value={form.seed} min={0} max={LARGEST_SEED} isWhole onChange={(seed) => change({ seed })} />
      <label class="lab-check">
        <input
          type="checkbox"
          checked={form.isComparing}
          onChange={() =>
            change({
              question: undefined,
              isComparing: !form.isComparing,
              variants: [variants[0]!, variants[1] ?? variants[0]!],
            })
          }
        />
        Compare A against B, on the same seeds
      </label>
    </section>
  );
}

/** Gives its id. */
async function addDesign(kind: 'map' | 'rules', game: Game, name: string, content: object): Promise<string> {
  return createDesign({ kind, game: game.id, name: freeName(name, await listDesigns(kind, game.id)) }, content);
}

export function VariantForm({ game, form, change, index }: SetupProps & { index: number }): VNode {
  const [errorMessage, setErrorMessage] = useState('');
  const { mode, isComparing, variants } = form;
  const variant = variants[index]!;
  const title = isComparing ? `${'AB'[index]}: map and rules` : 'Map and rules';
  const maps = game.modes.find(({ id }) => id === mode)!.maps.map((id) => [id, game.maps[id]!.name] as const);
  const set = (changes: Partial<Variant>): void =>
    change({ variants: variants.with(index, { ...variant, ...changes }) });
  const isShared = variants.some(({ rules }, other) => isComparing && other !== index && rules === variant.rules);
  const rules = useRuleSet(game, variant.rules, isShared, (id) => set({ rules: id }));
  const attempt = (work: Promise<unknown>): void =>
    void work.then(
      () => setErrorMessage(''),
      ({ message }: Error) => setErrorMessage(message),
    );

  async function save(kind: 'map' | 'rules'): Promise<void> {
    const { map, tuning } = await loadDesign(game.id, variant);
    const file = kind === 'map' ? map : { format: 1, game: game.id, tuning: nested(changesIn(game, tuning)) };
    saveFile(
      `${game.id}-${kind}${isComparing ? `-${'ab'[index]}` : ''}.json`,
      `${JSON.stringify(file, undefined, 2)}\n`,
    );
  }
  async function load(files: File[]): Promise<void> {
    const { game: id, name, map, tuning } = await designIn(files, game.id);
    if (id !== game.id) throw new Error(`That is for ${manifestOf(id).name}. Choose that game first.`);
    const rulesName = map ? fitName(name, ' rules') : name;
    set({
      map: map ? await addDesign('map', game, name, { map, mode }) : variant.map,
      rules: tuning ? await addDesign('rules', game, rulesName, { tuning: changesIn(game, tuning) }) : variant.rules,
    });
  }
  /** A shipped map is copied first, and the copy takes its place here. */
  async function edit(): Promise<void> {
    const shipped = isShipped(game, variant.map) && game.maps[variant.map]!;
    const map = shipped
      ? await addDesign('map', game, fitName(shipped.name, ' copy'), { map: shipped, mode, rules: variant.rules })
      : variant.map;
    set({ map });
    goTo(`/editor/${map}`);
  }
  const play = (): void =>
    playDesign(game.id, designId({ ...variant, mode }), { path: addressFor(game, form), label: 'Back to the lab' });

  return (
    <section class="panel card" aria-label={title}>
      <h2>{title}</h2>
      <DesignPicker
        label="Map"
        game={game.id}
        kind="map"
        offers={maps}
        value={variant.map}
        onPick={(map) => set({ map })}
      />
      <div class="buttons">
        {EDITABLE_GAMES.includes(game.id) && <Button label="Edit the map" onClick={() => attempt(edit())} />}
        <Button label="Play" colour="teal" onClick={play} />
      </div>
      <DesignPicker
        label="Rules"
        game={game.id}
        kind="rules"
        offers={[['', 'Standard']]}
        value={variant.rules ?? ''}
        onPick={(id) => set({ rules: id || undefined })}
      />
      <div inert={!rules.tuning}>
        <RulesForm game={game} tuning={rules.tuning ?? {}} onChange={(tuning) => rules.change(tuning)} />
      </div>
      {rules.name !== undefined && (
        <label class="form-field">
          Name of these rules
          <input
            value={rules.name}
            maxLength={MAX_NAME_LENGTH}
            onInput={({ currentTarget }) => rules.change(rules.tuning!, currentTarget.value)}
          />
        </label>
      )}
      <div class="buttons">
        <FileButton label="Load files" multiple onPick={(...files) => attempt(load(files))} />
        <Button label="Save map" onClick={() => attempt(save('map'))} />
        <Button label="Save rules" onClick={() => attempt(save('rules'))} />
      </div>
      <Complaint text={errorMessage} />
    </section>
  );
}
