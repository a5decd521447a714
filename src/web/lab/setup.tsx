// The lab's form: what to play, and the map and rules of A and of B.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { catalog } from '../../catalog/catalog.ts';
import { saveFile } from '../../kit/download.ts';
import { MOST_MATCHES } from '../../lab/plan.ts';
import { inWords } from '../../lab/words.ts';
import { BOT_LEVELS } from '../../sim/bot.ts';
import type { Game } from '../../sim/game.ts';
import { configure, playersIn } from '../../sim/settings.ts';
import { nested } from '../../sim/tuning.ts';
import { designIn } from '../designer/design-files.ts';
import { handOver } from '../designer/draft.ts';
import { goTo } from '../route.ts';
import { Amount, Menu } from './fields.tsx';
import { designOf, type Form, LARGEST_SEED, type Variant, withDesign } from './form.ts';
import { RulesForm } from './rules-form.tsx';

const BOTS = [...BOT_LEVELS.map((level) => [level, inWords(level)] as const), ['ladder', 'All levels'] as const];

/** Which of A and B went to the editor, so that it comes back to its own place. */
export const lent = { variant: 0 };

interface SetupProps {
  game: Game;
  form: Form;
  change(changes: Partial<Form>): void;
}

export function Matches({ game, form, change, pickGame }: SetupProps & { pickGame(id: string): void }): VNode {
  const { variants } = form;
  return (
    <section class="panel card lab-matches" aria-label="Matches">
      <Menu label="Game" value={game.id} offers={catalog.map(({ id, name }) => [id, name])} onChange={pickGame} />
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
        max={MOST_MATCHES}
        isWhole
        onChange={(matches) => change({ matches })}
      />
      <Amount label="Seed" value={form.seed} min={0} max={LARGEST_SEED} isWhole onChange={(seed) => change({ seed })} />
      <label class="lab-check">
        <input
          type="checkbox"
          checked={form.isComparing}
          onChange={() =>
            change({ isComparing: !form.isComparing, variants: [variants[0]!, variants[1] ?? variants[0]!] })
          }
        />
        Compare A against B, on the same seeds
      </label>
    </section>
  );
}

export function VariantForm({ game, form, change, index }: SetupProps & { index: number }): VNode {
  const [complaint, setComplaint] = useState('');
  const variant = form.variants[index]!;
  const design = designOf(game, form, variant);
  const title = form.isComparing ? `${'AB'[index]}: map and rules` : 'Map and rules';
  const maps = game.modes.find(({ id }) => id === form.mode)!.maps.map((id) => [id, game.maps[id]!.name] as const);
  const own = variant.ownMap ? [['', `${variant.ownMap.name} (yours)`] as const] : [];
  const ground = game.surveying?.ground(configure(game));
  const set = (changes: Partial<Variant>): void =>
    change({ variants: form.variants.with(index, { ...variant, ...changes }) });
  const save = (kind: string, file: unknown): void =>
    saveFile(`${game.id}-${kind}.json`, `${JSON.stringify(file, undefined, 2)}\n`);

  async function load(input: HTMLInputElement): Promise<void> {
    const files = [...input.files!];
    // So that the same file can be picked again once it is mended.
    input.value = '';
    if (!files.length) return;
    try {
      const loaded = await designIn(files, game.id);
      const { name } = catalog.find(({ id }) => id === loaded.game)!;
      setComplaint(loaded.game === game.id ? '' : `That is for ${name}. Choose that game first.`);
      if (loaded.game === game.id) set(withDesign(variant, loaded));
    } catch (error) {
      setComplaint((error as Error).message);
    }
  }
  function takeTo(path: string): void {
    lent.variant = index;
    handOver(design);
    goTo(path);
  }

  return (
    <section class="panel card" aria-label={title}>
      <h2>{title}</h2>
      <Menu
        label="Map"
        value={variant.map ?? ''}
        offers={[...own, ...maps]}
        onChange={(map) => set({ map: map || undefined })}
      />
      <div class="buttons">
        {ground && 'landmarks' in ground && (
          <button class="button" type="button" onClick={() => takeTo('/editor/draft')}>
            Edit the map
          </button>
        )}
        <button class="button teal" type="button" onClick={() => takeTo(`/play/${game.id}/draft`)}>
          Play
        </button>
      </div>
      <RulesForm game={game} tuning={variant.tuning} onChange={(tuning) => set({ tuning })} />
      <div class="buttons">
        <label class="button">
          Load files
          <input class="unseen" type="file" multiple onChange={({ currentTarget }) => load(currentTarget)} />
        </label>
        <button class="button" type="button" onClick={() => save('map', design.map)}>
          Save map
        </button>
        <button
          class="button"
          type="button"
          onClick={() => save('rules', { format: 1, game: game.id, tuning: nested(variant.tuning) })}
        >
          Save rules
        </button>
      </div>
      {complaint && (
        <p class="complaint" role="alert">
          {complaint}
        </p>
      )}
    </section>
  );
}
