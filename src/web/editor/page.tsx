// `/editor` and `/editor/draft`: the map editor.
import './editor.css';
import './plan.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FileError } from '../../files/fault.ts';
import { addressOf } from '../base.ts';
import { draft } from '../designer/draft.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { followLink, route } from '../route.ts';
import { EditBar, FileBar } from './bars.tsx';
import { Camera } from './camera.ts';
import { Checker } from './checker.ts';
import { onKey } from './commands.ts';
import type { Desk } from './desk.ts';
import { firstDesk, remember } from './desks.ts';
import { openFile } from './files.ts';
import { MapFields, Selection } from './inspector.tsx';
import type { Half } from './mirror.ts';
import { Palette } from './palette.tsx';
import { PlanView } from './plan-view.tsx';
import { Checks, Trials } from './trials.tsx';

function Notices({ desk }: { desk: Desk }): VNode {
  const notice = desk.notice.value;
  return (
    <div class="editor-notices" role="alert">
      {!desk.isKept.value && (
        <p class="bad">This browser's storage is blocked or full. Download the map, or a reload will lose it.</p>
      )}
      {notice && <p class={notice.isBad ? 'bad' : undefined}>{notice.text}</p>}
    </div>
  );
}

function Editor({ desk, setDesk }: { desk: Desk; setDesk(desk: Desk): void }): VNode {
  const [parts] = useState(() => ({ desk, camera: new Camera(desk), checker: new Checker(desk) }));
  const { camera, checker } = parts;
  const kept = useSignal<Half>('west');
  const { Paints } = desk.format.legend;
  const moveTo = (next: Promise<Desk>): void =>
    void next.then(setDesk, (error) => desk.complain(error instanceof FileError ? error.message : DOWNLOAD_FAILED));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', (event) => onKey(event, desk, camera, kept.value), { signal });
    addEventListener('drop', ({ dataTransfer }) => dataTransfer?.files[0] && moveTo(openFile(dataTransfer.files[0])), {
      signal,
    });
    remember(desk);
    return () => {
      listening.abort();
      checker.dispose();
      desk.notice.value = undefined;
    };
  }, []);
  return (
    <main class="page editor">
      <header>
        <a class="button" href={addressOf('/')} onClick={followLink}>
          Home
        </a>
        <h1 class="shout">Map editor</h1>
        <FileBar desk={desk} camera={camera} moveTo={moveTo} />
      </header>
      <Palette desk={desk} />
      <EditBar desk={desk} kept={kept} />
      <div class="editor-stage">
        <PlanView {...parts} />
        <Notices desk={desk} />
      </div>
      <Trials desk={desk} checker={checker} />
      <div class="panel editor-side">
        <Checks {...parts} />
        <Selection desk={desk} camera={camera} />
        <MapFields desk={desk} />
      </div>
      <div class="editor-paints">{Paints && <Paints />}</div>
    </main>
  );
}

export function EditorPage(): VNode {
  const [desk, setDesk] = useState<Desk | 'failed'>();
  useEffect(() => {
    const isDraft = route.value[1] === 'draft';
    firstDesk(isDraft ? draft() : undefined).then(
      (first) => {
        // So that a reload does not open the draft again, over what has been done since.
        if (isDraft && route.value[0] === 'editor') history.replaceState(null, '', addressOf('/editor'));
        setDesk(first);
      },
      () => setDesk('failed'),
    );
  }, []);
  if (desk === 'failed') return <DeadEnd text={DOWNLOAD_FAILED} />;
  return desk ? <Editor key={desk.format.game.id} desk={desk} setDesk={setDesk} /> : <Waiting text="Loading…" />;
}
