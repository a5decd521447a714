// Shows one fight of the scenario, with its seed. It restarts whenever either changes.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { LARGEST_SEED } from '../../tools/scenario-file.ts';
import { Theatre } from '../fight/theatre.ts';
import type { Pictures } from '../stage/pictures.ts';
import type { Bench } from './bench.ts';
import { Field } from './controls.tsx';

/** A random seed is kept short enough to type again. */
const DRAWN_SEEDS = 1_000_000;
const PAUSE_MILLISECONDS = 300;

interface Props {
  bench: Bench;
  mixer: Mixer;
  /** Receives the fight viewer's thumbnails, once it is built. */
  pictures: Signal<Pictures>;
}

export function FightPanel({ bench, mixer, pictures }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [theatre, setTheatre] = useState<Theatre>();
  const [staged, setStaged] = useState<{ scenario: Scenario; seed: number }>();
  const { scenario, hitch } = bench.verdict.value;
  const [seed, tab] = [bench.seedNumber, bench.tab.value];
  const isReady = scenario !== undefined && seed !== undefined;

  function stage(): void {
    if (!theatre || !isReady) return;
    theatre.load(scenario, seed);
    setStaged({ scenario, seed });
  }
  useEffect(() => {
    const built = new Theatre(root.current!, mixer);
    pictures.value = built.pictures;
    setTheatre(built);
    return () => built.dispose();
  }, [mixer, pictures]);
  useEffect(() => {
    theatre?.pause();
    const timer = setTimeout(stage, staged ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [theatre, scenario, seed]);
  // On a small screen another tab hides the fight, which should not go on unseen.
  useEffect(() => {
    if (getComputedStyle(root.current!).visibility === 'hidden') theatre?.pause();
  }, [theatre, tab]);

  const setSeed = (text: string): void => bench.setSeed(text);
  const fault = seed === undefined ? `expected a whole number from 0 to ${LARGEST_SEED}.` : undefined;
  const isBehind = isReady && (staged?.scenario !== scenario || staged.seed !== seed);
  return (
    <section class="sb-fight" aria-label="Fight" aria-busy={isBehind}>
      <div class="panel sb-row sb-seed">
        <Field label="Seed" value={bench.seed.value} fault={fault} most={LARGEST_SEED} set={setSeed} />
        <button type="button" class="sb-small" onClick={() => setSeed(`${Math.floor(Math.random() * DRAWN_SEEDS)}`)}>
          New seed
        </button>
        <button type="button" class="sb-small" disabled={!isReady} onClick={stage}>
          Rewind
        </button>
      </div>
      <div class="sb-stage">
        <div ref={root} inert={!isReady} />
        {!isReady && <p class="shout sb-curtain">{hitch?.text ?? 'The fight needs a seed.'}</p>}
      </div>
    </section>
  );
}
