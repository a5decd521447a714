// Shows one fight of the scenario, with its seed. It restarts whenever either changes.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { LARGEST_SEED } from '../../tools/scenario-file.ts';
import { FightViewer } from '../fight/fight-viewer.ts';
import type { Pictures } from '../scene/thumbnails.ts';
import { Field } from './controls.tsx';
import type { EditorState } from './editor-state.ts';

/** A random seed is kept short enough to type again. */
const DRAWN_SEEDS = 1_000_000;
const PAUSE_MILLISECONDS = 300;

interface Props {
  editor: EditorState;
  mixer: Mixer;
  /** Receives the fight viewer's thumbnails, once it is built. */
  pictures: Signal<Pictures>;
}

export function FightPanel({ editor, mixer, pictures }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [fightViewer, setFightViewer] = useState<FightViewer>();
  const [staged, setStaged] = useState<{ scenario: Scenario; seed: number }>();
  const { scenario, blocker } = editor.verdict.value;
  const [seed, tab] = [editor.seedNumber, editor.tab.value];
  const isReady = scenario !== undefined && seed !== undefined;

  function stage(): void {
    if (!fightViewer || !isReady) return;
    fightViewer.load(scenario, seed);
    setStaged({ scenario, seed });
  }
  useEffect(() => {
    const built = new FightViewer(root.current!, mixer);
    pictures.value = built.pictures;
    setFightViewer(built);
    return () => built.dispose();
  }, [mixer, pictures]);
  useEffect(() => {
    fightViewer?.pause();
    const timer = setTimeout(stage, staged ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [fightViewer, scenario, seed]);
  // On a small screen another tab hides the fight, which should not go on unseen.
  useEffect(() => {
    if (getComputedStyle(root.current!).visibility === 'hidden') fightViewer?.pause();
  }, [fightViewer, tab]);

  const setSeed = (text: string): void => editor.setSeed(text);
  const fault = seed === undefined ? `expected a whole number from 0 to ${LARGEST_SEED}.` : undefined;
  const isBehind = isReady && (staged?.scenario !== scenario || staged.seed !== seed);
  return (
    <section class="sb-fight" aria-label="Fight" aria-busy={isBehind}>
      <div class="panel sb-row sb-seed">
        <Field label="Seed" value={editor.seed.value} fault={fault} max={LARGEST_SEED} set={setSeed} />
        <button type="button" class="sb-small" onClick={() => setSeed(`${Math.floor(Math.random() * DRAWN_SEEDS)}`)}>
          New seed
        </button>
        <button type="button" class="sb-small" disabled={!isReady} onClick={stage}>
          Rewind
        </button>
      </div>
      <div class="sb-stage">
        <div ref={root} inert={!isReady} />
        {!isReady && <p class="shout sb-curtain">{blocker?.text ?? 'The fight needs a seed.'}</p>}
      </div>
    </section>
  );
}
