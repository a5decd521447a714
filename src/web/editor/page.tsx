// `/editor`: the map editor. The address names the map: `/editor/ID`, or `/editor/GAME/EXAMPLE` until it is changed.
import './editor.css';
import './plan.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { FileError } from '../../engine/files/fault.ts';
import { ChoiceError } from '../../engine/settings.ts';
import { FORKED } from '../../kit/designs/open-design.ts';
import { SaveWarning } from '../../kit/designs/save-warning.tsx';
import { getDesign } from '../../kit/designs/store.ts';
import { useReading } from '../../kit/designs/use-designs.ts';
import { addressOf } from '../base.ts';
import { tuningIn } from '../designer/contents.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { followLink, goTo, replaceAddress, route } from '../route.ts';
import { EditBar, FileBar } from './bars.tsx';
import { Camera } from './camera.ts';
import { Checker } from './checker.ts';
import { onKey } from './commands.ts';
import type { Desk } from './desk.ts';
import { deskAt } from './desks.ts';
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
      {notice && <p class={notice.isBad ? 'bad' : undefined}>{notice.text}</p>}
    </div>
  );
}

/** Keeps the desk's tuning that of its rule set, which the lab may change. */
function useTuning(desk: Desk): void {
  const { rules = '' } = desk.work;
  const tuning = useReading(rules, async () => tuningIn(rules ? await getDesign(rules) : undefined));
  useEffect(() => {
    desk.tuning.value = tuning;
  }, [desk, JSON.stringify(tuning)]);
}

function Editor({ desk }: { desk: Desk }): VNode {
  const parts = useMemo(() => ({ desk, camera: new Camera(desk), checker: new Checker(desk) }), [desk]);
  const { camera, checker } = parts;
  const kept = useMemo(() => signal<Half>('west'), [desk.format]);
  const { Paints } = desk.format.legend;
  const onFile = (file: File): void =>
    void openFile(file).then(
      (id) => goTo(`/editor/${id}`),
      (error) => desk.complain(error instanceof FileError ? error.message : DOWNLOAD_FAILED),
    );
  useTuning(desk);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('keydown', (event) => onKey(event, desk, camera, kept.value), options);
    addEventListener('drop', ({ dataTransfer }) => dataTransfer?.files[0] && onFile(dataTransfer.files[0]), options);
    const stopFollowing = desk.saved.follow((design) => desk.take(design));
    return () => {
      listening.abort();
      stopFollowing();
      checker.dispose();
      desk.notice.value = undefined;
    };
  }, [desk]);
  return (
    <main class="page editor">
      <header>
        <a class="button" href={addressOf('/')} onClick={followLink}>
          Home
        </a>
        <a class="button" href={addressOf('/designs')} onClick={followLink}>
          My designs
        </a>
        <h1 class="shout">Map editor</h1>
        <FileBar desk={desk} onFile={onFile} />
        <SaveWarning />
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
  const [opened, setOpened] = useState<Desk | string>();
  const path = route.value;
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    const isWanted = (): boolean => route.peek() === path;
    function show(desk: Desk): void {
      const { id } = desk.saved;
      const example = `${desk.format.game.id}/${path[2] ?? desk.format.game.modes[0]!.maps[0]}`;
      let shownId = id.peek();
      stop = id.subscribe((now) => {
        if (isWanted()) replaceAddress(`/editor/${now ?? example}`);
        if (shownId && now !== shownId) desk.say(FORKED);
        shownId = now;
      });
      setOpened(desk);
    }
    deskAt(path.slice(1)).then(
      (desk) => isWanted() && show(desk),
      (error) => isWanted() && setOpened(error instanceof ChoiceError ? error.message : DOWNLOAD_FAILED),
    );
    return () => stop?.();
  }, [path]);
  if (typeof opened === 'string') return <DeadEnd text={opened} />;
  return opened ? <Editor desk={opened} /> : <Waiting text="Loading…" />;
}
