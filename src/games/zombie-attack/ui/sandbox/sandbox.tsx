// The designer's sandbox: an editor of scenarios, with their odds and a fight beside it.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Mixer } from '../../../../kit/audio/mixer.ts';
import { NO_PICTURES } from '../stage/pictures.ts';
import { Bench } from './bench.ts';
import { PersonCard, RulesEditor, ZombieCard } from './cards.tsx';
import { Choice, Sign, Tool } from './controls.tsx';
import type { Draft } from './draft.ts';
import { FightPanel } from './fight-panel.tsx';
import { keepWork, takeDrops, takeKeys } from './habits.ts';
import { LineEditor } from './line-editor.tsx';
import { OddsPanel } from './odds-panel.tsx';
import { Camera } from './photo.tsx';
import { Picker } from './picker.tsx';
import { EXAMPLES, personPresets, ZOMBIE_PRESETS } from './presets.ts';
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

function TopBar({ bench, followLink }: { bench: Bench } & Pick<Props, 'followLink'>): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  function offerExamples(): void {
    bench.offer.value = { title: 'Examples', presets: EXAMPLES, take: (draft: Draft) => bench.open(draft) };
  }
  function takeFile({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) void bench.load(file);
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = '';
  }
  return (
    <header class="sb-top">
      <a class="za-button" href="/" aria-label="Back to the arcade" title="Back to the arcade" onClick={followLink}>
        <Sign name="back" />
      </a>
      <h1 class="shout">
        <span>Zombie Attack! </span>Sandbox
      </h1>
      <bdi class="sb-file">{bench.draft.value.fileName}</bdi>
      <Tool sign="undo" label="Undo" look="za-button" isOff={!bench.past.value.length} act={() => bench.undo()} />
      <Tool sign="redo" label="Redo" look="za-button" isOff={!bench.future.value.length} act={() => bench.redo()} />
      <div class="sb-files">
        <button type="button" class="za-button" onClick={offerExamples}>
          Examples
        </button>
        <button type="button" class="za-button" onClick={() => chooser.current!.click()}>
          Load
        </button>
        <button type="button" class="za-button sb-save" onClick={() => bench.save()}>
          Save
        </button>
      </div>
      <input ref={chooser} type="file" hidden onChange={takeFile} />
    </header>
  );
}

function Notices({ bench, isKept }: { bench: Bench; isKept: boolean }): JSX.Element {
  const notice = bench.notice.value;
  const dismiss = (): void => {
    bench.notice.value = undefined;
  };
  return (
    <div class="sb-notices" aria-live="polite">
      {notice && (
        <div key={notice.text} class={notice.isBad ? 'sb-notice sb-bad' : 'sb-notice'}>
          <p role={notice.isBad ? 'alert' : undefined}>{notice.text}</p>
          <Tool sign="remove" label="Dismiss" act={dismiss} />
        </div>
      )}
      {!isKept && <p class="sb-notice">This browser cannot keep your work. Save it before you leave.</p>}
    </div>
  );
}

export function Sandbox({ mixer, followLink }: Props): JSX.Element {
  const [bench] = useState(() => new Bench());
  const [pictures, isKept, isHovering] = [useSignal(NO_PICTURES), useSignal(true), useSignal(false)];
  useEffect(() => {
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
