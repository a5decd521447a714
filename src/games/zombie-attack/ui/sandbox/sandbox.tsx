// The designer's sandbox: an editor of scenarios, with their odds and a fight beside it.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Mixer } from '../../../../kit/audio/mixer.ts';
import { NO_PICTURES } from '../stage/pictures.ts';
import { Bench } from './bench.ts';
import { PersonCard, RulesEditor, ZombieCard } from './cards.tsx';
import { Choice } from './controls.tsx';
import { FightPanel } from './fight-panel.tsx';
import { keepWork, takeDrops, takeKeys } from './habits.ts';
import { LineEditor } from './line-editor.tsx';
import { OddsPanel } from './odds-panel.tsx';
import { Camera } from './photo.tsx';
import { Picker } from './picker.tsx';
import { personPresets, ZOMBIE_PRESETS } from './presets.ts';
import { Notices, TopBar } from './top-bar.tsx';
import './top-bar.css';
import './layout.css';
import './editor.css';
import './odds.css';

interface Props {
  mixer: Mixer;
  followLink(event: MouseEvent): void;
}

const TABS = [
  ['people', 'People'],
  ['zombies', 'Zombies'],
  ['rules', 'Rules'],
  ['fight', 'Fight'],
] as const;

export function Sandbox({ mixer, followLink }: Props): JSX.Element {
  const [bench] = useState(() => new Bench());
  const [pictures, isKept, isHovering] = [useSignal(NO_PICTURES), useSignal(true), useSignal(false)];
  // At once, so that even the first keystroke is kept.
  useLayoutEffect(() => {
    const stops = [keepWork(bench, isKept), takeDrops(bench, isHovering), takeKeys(bench)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [bench, isKept, isHovering]);
  const [focus, offer, tab] = [bench.focus.value, bench.offer.value, bench.tab.value];
  useLayoutEffect(() => {
    const target = focus.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
    target?.closest('.sb-card')?.scrollIntoView({ block: 'nearest' });
    target?.focus();
  }, [focus]);
  const { people } = bench.draft.value;
  const withdraw = (): void => {
    bench.offer.value = undefined;
  };
  const turnTo = (next: typeof tab): void => {
    bench.tab.value = next;
  };
  return (
    <Camera.Provider value={pictures.value}>
      <main class="za sb" data-tab={tab}>
        <TopBar bench={bench} followLink={followLink} />
        <Notices bench={bench} isKept={isKept.value} />
        <div class="sb-tabs">
          <Choice label="Show" captions={TABS} value={tab} set={turnTo} />
        </div>
        <div class="sb-editor">
          <LineEditor bench={bench} side="people" presets={() => personPresets(people)} Card={PersonCard} />
          <div class="sb-rest">
            <LineEditor bench={bench} side="zombies" presets={() => ZOMBIE_PRESETS} Card={ZombieCard} />
            <RulesEditor bench={bench} />
          </div>
        </div>
        <OddsPanel bench={bench} />
        <FightPanel bench={bench} mixer={mixer} pictures={pictures} />
        {offer && <Picker offer={offer} onClose={withdraw} />}
        {isHovering.value && <p class="shout sb-curtain sb-drop">Drop a scenario file to load it</p>}
      </main>
    </Camera.Provider>
  );
}
