// `/lab`: bots play a designer's map and rules in this browser. `/lab/draft` begins with the draft.
import './lab.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { catalog, listingOf } from '../../catalog/catalog.ts';
import { readStored, writeStored } from '../../kit/storage.ts';
import type { Game } from '../../sim/game.ts';
import { addressOf } from '../base.ts';
import { draft } from '../designer/draft.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { ReplayViewer } from '../replay/entry.tsx';
import { followLink, route } from '../route.ts';
import { type Form, faultIn, fitted, type Kept, plansOf, readKept, withDesign } from './form.ts';
import { Results, RunBar } from './results.tsx';
import { Runner } from './runner.ts';
import { lent, Matches, VariantForm } from './setup.tsx';

const isListed = (game: string | undefined): game is string => catalog.some(({ id }) => id === game);

function firstKept(): Kept {
  const stored = readKept(readStored('lab'));
  const forms = stored?.forms ?? {};
  return { format: 1, game: isListed(stored?.game) ? stored.game : catalog[0]!.id, forms };
}

/** The draft becomes A, or B if that went to the editor. The address then drops it, so that a reload keeps what was changed since. */
async function withDraft(kept: Kept): Promise<Kept> {
  const design = route.peek()[1] === 'draft' ? draft() : undefined;
  if (!design || !isListed(design.game)) return kept;
  const game = await listingOf(design.game).loadRules();
  const { variants, ...old } = fitted(game, kept.forms[game.id]);
  const form = {
    ...old,
    mode: design.mode ?? old.mode,
    variants: variants.with(
      old.isComparing && lent.variant < variants.length ? lent.variant : 0,
      withDesign({ tuning: {} }, design),
    ),
  };
  lent.variant = 0;
  if (route.peek()[0] === 'lab') history.replaceState(null, '', addressOf('/lab'));
  return { ...kept, game: game.id, forms: { ...kept.forms, [game.id]: fitted(game, form) } };
}

function Lab({ game, kept, keep }: { game: Game; kept: Kept; keep(kept: Kept): void }): VNode {
  const runner = useMemo(() => new Runner(), [game]);
  const results = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  const form = fitted(game, kept.forms[game.id]);
  const replay = runner.replay.value;
  const isWatching = replay?.bytes !== undefined;
  useEffect(() => () => runner.dispose(), [runner]);
  useLayoutEffect(() => {
    if (replay && !isWatching) opener.current = document.activeElement;
    if (!replay && opener.current instanceof HTMLElement) opener.current.focus();
  }, [replay]);

  const change = (changes: Partial<Form>): void =>
    keep({ ...kept, forms: { ...kept.forms, [game.id]: fitted(game, { ...form, ...changes }) } });
  function run(): void {
    try {
      const plans = plansOf(game, form);
      runner.start(game, plans);
      runner.complaint.value = faultIn(game, plans);
      if (matchMedia('(max-width: 719px)').matches) results.current!.scrollIntoView();
    } catch (error) {
      runner.complaint.value = (error as Error).message;
    }
  }

  return (
    <>
      <main class="page lab" inert={isWatching}>
        <header>
          <h1 class="shout">The lab</h1>
          <a class="button" href={addressOf('/')} onClick={followLink}>
            Arcade
          </a>
        </header>
        <div class="lab-form">
          <Matches {...{ game, form, change }} pickGame={(id) => keep({ ...kept, game: id })} />
          {form.variants.slice(0, form.isComparing ? 2 : 1).map((_, index) => (
            <VariantForm key={`${game.id} ${index}`} {...{ game, form, change, index }} />
          ))}
        </div>
        <RunBar runner={runner} onRun={run} />
        <div class="lab-results" ref={results}>
          <Results runner={runner} />
        </div>
      </main>
      {replay?.bytes && (
        <ReplayViewer bytes={replay.bytes} name={replay.name} onClose={() => (runner.replay.value = undefined)} />
      )}
    </>
  );
}

export function LabPage(): VNode {
  const [kept, setKept] = useState<Kept>();
  const [game, setGame] = useState<Game | 'failed'>();
  function keep(next: Kept): void {
    writeStored('lab', next);
    setKept(next);
  }
  useEffect(() => void withDraft(firstKept()).then(keep, () => setGame('failed')), []);
  useEffect(() => {
    let isWanted = true;
    const loading = kept && listingOf(kept.game).loadRules();
    void loading?.catch(() => 'failed' as const).then((loaded) => isWanted && setGame(loaded));
    return () => {
      isWanted = false;
    };
  }, [kept?.game]);
  if (game === 'failed') return <DeadEnd text={DOWNLOAD_FAILED} />;
  return game && kept ? <Lab {...{ game, kept, keep }} /> : <Waiting text="Loading…" />;
}
