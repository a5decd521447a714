// `/replays/ID` shows a replay that the server keeps, and `/replays` one from a file.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EXTENSION, MAX_BYTES } from '../../replay/container.ts';
import { Complaint, LinkButton } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { Logo } from '../pages/logo.tsx';
import { goBack } from '../route.ts';
import { useBackToClose } from './back.ts';
import { fetchReplay } from './links.ts';
import { Viewer, type ViewerProps } from './viewer.tsx';

export { Viewer };

export interface StoredReplayProps {
  id: string;
  /** For a replay that this browser keeps, and not the server. */
  readLocal?(id: string): Promise<Uint8Array | undefined>;
}

export function StoredReplay({ id, readLocal }: StoredReplayProps): VNode {
  const [got, setGot] = useState<Uint8Array | Error>();
  useEffect(() => {
    const reading = (readLocal ?? fetchReplay)(id);
    reading.then((bytes) => setGot(bytes ?? new Error('This browser has no replay of that match.')), setGot);
  }, [id]);
  if (got instanceof Error) return <DeadEnd text={got.message} />;
  if (!got) return <Waiting text="Fetching the replay…" />;
  return (
    <main>
      <Viewer bytes={got} name={id} id={readLocal ? undefined : id} onClose={goBack} />
    </main>
  );
}

function OpenedFile(props: ViewerProps): VNode {
  useBackToClose(props.onClose);
  return (
    <main>
      <Viewer {...props} />
    </main>
  );
}

export function OwnReplay({ picked }: { picked: Signal<File | undefined> }): VNode {
  const [got, setGot] = useState<{ bytes: Uint8Array; name: string } | 'unreadable'>();
  const file = picked.value;
  useEffect(() => {
    if (!file) return;
    picked.value = undefined;
    // One byte past the limit is enough for the reader to refuse it.
    const reading = file.slice(0, MAX_BYTES + 1).arrayBuffer();
    reading.then(
      (buffer) => setGot({ bytes: new Uint8Array(buffer), name: file.name }),
      () => setGot('unreadable'),
    );
  }, [file]);
  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    picked.value = input.files?.[0];
    input.value = '';
  }

  if (typeof got === 'object') return <OpenedFile {...got} onClose={() => setGot(undefined)} />;
  return (
    <main class="page centred replay-picker">
      <Logo />
      <section class="panel card">
        <h1>Watch a replay</h1>
        <div class="replay-drop">
          <p>Drop a {EXTENSION} file here, or</p>
          <label class="button gold">
            Choose a file
            {/* With `accept`, iOS greys out every file whose extension it does not know. */}
            <input type="file" onChange={onPick} />
          </label>
        </div>
        <Complaint text={got && 'That file could not be read.'} />
        <small>It stays on this device unless you share it.</small>
        <LinkButton label="Back to the arcade" to="/" />
      </section>
    </main>
  );
}
