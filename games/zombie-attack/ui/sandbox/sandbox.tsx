// The designer's sandbox: an editor of scenarios, with their odds and a fight beside it.
import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FORKED } from '../../../../src/kit/designs/open-design.ts';
import { shortcutOf } from '../../../../src/kit/input/shortcut.ts';
import type { PageProps } from '../../../../src/kit/page.ts';
import { NO_PICTURES } from '../scene/thumbnails.ts';
import { PersonCard, RulesEditor, ZombieCard } from './cards.tsx';
import { Choice } from './controls.tsx';
import { EditorState } from './editor-state.ts';
import { FightPanel } from './fight-panel.tsx';
import { LineEditor } from './line-editor.tsx';
import { OddsPanel } from './odds-panel.tsx';
import { Picker } from './picker.tsx';
import { FIRST_EXAMPLE, personPresets, ZOMBIE_PRESETS } from './presets.ts';
import { type Fight, fightAt, workIn } from './saved-fights.ts';
import { PicturesContext } from './thumbnail.tsx';
import { Notices, TopBar } from './top-bar.tsx';
import './top-bar.css';
import './layout.css';
import './editor.css';
import './odds.css';

// The sandbox's global listeners: changes from other tabs, dropped files, and the keys for undo and redo.

/** Like the other listeners here, it returns a function that stops it. */
function followFight(editor: EditorState, { saved }: Fight): () => void {
  let knownId = saved.id.peek();
  const stopListening = saved.id.subscribe((id) => {
    if (knownId && id !== knownId) editor.notice.value = { text: FORKED };
    knownId = id;
  });
  const stopFollowing = saved.follow((design) => {
    const work = workIn(design);
    if (work && editor.fight.peek().saved === saved) editor.take(work);
  });
  return () => {
    stopListening();
    stopFollowing();
  };
}

function takeDrops(editor: EditorState, isHovering: Signal<boolean>, onFile: (file: File) => void): () => void {
  const leaving = new AbortController();
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isHovering.value = event.type === 'dragover';
    const file = event.dataTransfer.files[0];
    if (event.type !== 'drop' || !file) return;
    editor.offer.value = undefined;
    onFile(file);
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { signal: leaving.signal });
  return () => leaving.abort();
}

function takeKeys(editor: EditorState): () => void {
  function onKey(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y', 's'].includes(key)) return;
    // The seed and the page number are not in the history, so they keep the browser's own undo.
    const isApart = event.target instanceof Element && event.target.matches(':is(.sb-seed, .sb-pager) input');
    if (editor.offer.peek() || (isApart && key !== 's')) return;
    event.preventDefault();
    if (key === 's') editor.save();
    else editor.go(key === 'y' || event.shiftKey ? 1 : -1);
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

const TABS = [
  ['people', 'People'],
  ['zombies', 'Zombies'],
  ['rules', 'Rules'],
  ['fight', 'Fight'],
] as const;

const NOT_HERE = 'This browser has no such fight in My designs. Export it where it was made, and import it here.';

/** The address names the fight: `/sandbox/ID`, or an example's file name until it is changed. */
export function Sandbox(props: PageProps): JSX.Element | null {
  const { path, replaceAddress } = props;
  const [editor, setEditor] = useState<EditorState>();
  useLayoutEffect(() => {
    let isWanted = true;
    let stop: (() => void) | undefined;
    async function open(): Promise<void> {
      const inHand = path[1] && editor?.fight.peek().saved.id.peek() === path[1] ? editor.fight.peek() : undefined;
      const found = inHand ?? (await fightAt(path[1]));
      const fight = found ?? (await fightAt(FIRST_EXAMPLE))!;
      if (!isWanted) return;
      const shown = editor ?? new EditorState(fight);
      if (!inHand) shown.open(fight);
      if (!found) shown.notice.value = { text: NOT_HERE, isBad: true };
      stop = fight.saved.id.subscribe((id) => replaceAddress(`/sandbox/${id ?? fight.example}`));
      setEditor(shown);
    }
    void open();
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [path]);
  return editor ? <Page {...props} editor={editor} /> : null;
}

function Page({ editor, mixer, followLink, goTo }: PageProps & { editor: EditorState }): JSX.Element {
  const [pictures, isHovering] = [useSignal(NO_PICTURES), useSignal(false)];
  const fight = editor.fight.value;
  const onFile = (file: File): void => void editor.load(file).then((id) => id && goTo(`/sandbox/${id}`));
  useLayoutEffect(() => followFight(editor, fight), [editor, fight]);
  useLayoutEffect(() => takeDrops(editor, isHovering, onFile), [editor, isHovering]);
  useLayoutEffect(() => takeKeys(editor), [editor]);
  const [focus, offer, tab] = [editor.focus.value, editor.offer.value, editor.tab.value];
  useLayoutEffect(() => {
    const target = focus.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
    target?.closest('.sb-card')?.scrollIntoView({ block: 'nearest' });
    target?.focus();
  }, [focus]);
  const { people } = editor.draft.value;
  const withdraw = (): void => {
    editor.offer.value = undefined;
  };
  const turnTo = (next: typeof tab): void => {
    editor.tab.value = next;
  };
  return (
    <PicturesContext.Provider value={pictures.value}>
      <main class="za sb safe" data-tab={tab}>
        <TopBar {...{ editor, followLink, goTo, onFile }} />
        <Notices editor={editor} />
        <div class="sb-tabs">
          <Choice label="Show" captions={TABS} value={tab} set={turnTo} />
        </div>
        <div class="sb-editor">
          <LineEditor editor={editor} side="people" presets={() => personPresets(people)} Card={PersonCard} />
          <div class="sb-rest">
            <LineEditor editor={editor} side="zombies" presets={() => ZOMBIE_PRESETS} Card={ZombieCard} />
            <RulesEditor editor={editor} />
          </div>
        </div>
        <OddsPanel editor={editor} />
        <FightPanel editor={editor} mixer={mixer} pictures={pictures} />
        {offer && <Picker offer={offer} onClose={withdraw} />}
        {isHovering.value && <p class="shout sb-curtain sb-drop">Drop a scenario file to load it</p>}
      </main>
    </PicturesContext.Provider>
  );
}
