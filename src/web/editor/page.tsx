// `/editor`: the map editor. The address names the map: `/editor/ID`, or `/editor/GAME/EXAMPLE` until it is changed.
import './editor.css';
import './plan.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ChoiceError } from '../../engine/choice-error.ts';
import { FileError } from '../../engine/files/fault.ts';
import { FORKED } from '../../kit/designs/open-design.ts';
import { designChanges } from '../../kit/designs/save-queue.ts';
import { SaveWarning } from '../../kit/designs/save-warning.tsx';
import { DOWNLOAD_FAILED } from '../games.ts';
import { LinkButton } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { goTo, replaceAddress, route } from '../route.ts';
import { EditBar, FileBar } from './bars.tsx';
import { Camera } from './camera.ts';
import { Checker } from './checker.ts';
import { onKey } from './commands.ts';
import { openFiles } from './files.ts';
import { MapFields, Selection } from './inspector.tsx';
import type { Half } from './mirror.ts';
import { editorAt } from './open-maps.ts';
import { Palette } from './palette.tsx';
import { PlanView } from './plan-view.tsx';
import { readRuleSet } from './rule-set.ts';
import type { EditorState } from './state.ts';
import { Checks, Trials } from './trials.tsx';

function Notices({ editor }: { editor: EditorState }): VNode {
  const notice = editor.notice.value;
  return (
    <div class="editor-notices" role="alert">
      {notice && <p class={notice.isBad ? 'bad' : undefined}>{notice.text}</p>}
    </div>
  );
}

function Editor({ editor }: { editor: EditorState }): VNode {
  const parts = useMemo(() => ({ editor, camera: new Camera(editor), checker: new Checker(editor) }), [editor]);
  const { camera, checker } = parts;
  const kept = useMemo(() => signal<Half>('west'), [editor.format]);
  const { Paints } = editor.format.editorSpec;
  const onFile = (...files: File[]): void =>
    void openFiles(files).then(
      (id) => id && goTo(`/editor/${id}`),
      (error) => editor.complain(error instanceof FileError ? error.message : DOWNLOAD_FAILED),
    );
  useEffect(() => void readRuleSet(editor), [editor, editor.work.rules, designChanges.value]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('keydown', (event) => onKey(event, editor, camera, kept.value), options);
    addEventListener('drop', ({ dataTransfer }) => dataTransfer?.files[0] && onFile(...dataTransfer.files), options);
    const stopFollowing = editor.saved.follow((design) => editor.take(design));
    return () => {
      listening.abort();
      stopFollowing();
      checker.dispose();
      editor.notice.value = undefined;
    };
  }, [editor]);
  return (
    <main class="page editor">
      <header>
        <LinkButton label="Home" to="/" />
        <LinkButton label="My designs" to="/designs" />
        <h1 class="shout">Map editor</h1>
        <FileBar editor={editor} onFile={onFile} />
        <SaveWarning />
      </header>
      <Palette editor={editor} />
      <EditBar editor={editor} kept={kept} />
      <div class="editor-stage">
        <PlanView {...parts} />
        <Notices editor={editor} />
      </div>
      <Trials editor={editor} checker={checker} />
      <div class="panel editor-side">
        <Checks {...parts} />
        <Selection editor={editor} camera={camera} />
        <MapFields editor={editor} />
      </div>
      <div class="unseen">{Paints && <Paints />}</div>
    </main>
  );
}

export function EditorPage(): VNode {
  const [opened, setOpened] = useState<EditorState | string>();
  const path = route.value;
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    const isWanted = (): boolean => route.peek() === path;
    function show(editor: EditorState): void {
      const { id } = editor.saved;
      const example = `${editor.format.game.id}/${path.slice(2).join('/') || editor.format.game.modes[0]!.maps[0]}`;
      let shownId = id.peek();
      stop = id.subscribe((now) => {
        if (isWanted()) replaceAddress(`/editor/${now ?? example}`);
        if (shownId && now !== shownId) editor.say(FORKED);
        shownId = now;
      });
      setOpened(editor);
    }
    // A map can take seconds to generate, and the last one must not be edited meanwhile.
    if (path[2]?.startsWith('seed-')) setOpened(undefined);
    editorAt(path.slice(1)).then(
      (editor) => isWanted() && show(editor),
      (error) => isWanted() && setOpened(error instanceof ChoiceError ? error.message : DOWNLOAD_FAILED),
    );
    return () => stop?.();
  }, [path]);
  if (typeof opened === 'string') return <DeadEnd text={opened} />;
  return opened ? <Editor editor={opened} /> : <Waiting text="Loading…" />;
}
