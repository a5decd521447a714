// The replay viewer: a game's own screen, with the controls under it.
import './replay.css';
import './cards.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FileError } from '../../engine/files/fault.ts';
import type { GameUi } from '../../kit/screen.ts';
import type { TurnUi } from '../../kit/turn-screen.ts';
import { openReplay } from '../../replay/reel.ts';
import { DOWNLOAD_FAILED, loadGame } from '../games.ts';
import { showModal } from '../settings/modal.tsx';
import { Bar } from './bar.tsx';
import { Ending, Moments, Share } from './cards.tsx';
import { listenToKeys } from './keys.ts';
import { uploadReplay } from './links.ts';
import type { Layers, Projector } from './projector.ts';
import { TickProjector } from './tick-projector.ts';
import { TurnProjector } from './turn-projector.ts';

export interface ViewerProps {
  bytes: Uint8Array;
  /** What to call it in messages and in a download. */
  name: string;
  /** Under which the server keeps it. Without one, a link uploads it. */
  id?: string;
  /** Whose view to begin with, in place of the all-seeing one. */
  seat?: number;
  onClose(): void;
}

async function openProjector({ bytes, name, seat }: ViewerProps, layers: Layers): Promise<Projector> {
  const reel = await openReplay(bytes, name);
  const { ui } = await loadGame(reel.game.id);
  const projector =
    reel.game.clock === 'turns'
      ? new TurnProjector(reel, layers, ui as TurnUi)
      : new TickProjector(reel, layers, ui as GameUi);
  if (seat !== undefined && seat < reel.config.players) projector.watch(seat);
  return projector;
}

export function Viewer(props: ViewerProps): VNode {
  const { bytes, name, id, onClose } = props;
  const root = useRef<HTMLDivElement>(null);
  const scene = useRef<HTMLDivElement>(null);
  const front = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<Projector | string>();
  const session = useMemo(() => ({ id, life: new AbortController() }), [bytes]);
  const projector = typeof opened === 'object' && !opened.failure.value ? opened : undefined;
  const failure = typeof opened === 'string' ? opened : opened?.failure.value;

  useLayoutEffect(() => {
    const { life } = session;
    const opening = openProjector(props, { scene: scene.current!, front: front.current! }).catch((error: unknown) =>
      error instanceof FileError ? error.message : DOWNLOAD_FAILED,
    );
    setOpened(undefined);
    root.current!.focus();
    void opening.then((result) => {
      const stop = (): void => void (typeof result === 'object' && result.stop());
      life.signal.addEventListener('abort', stop);
      if (life.signal.aborted) stop();
      else setOpened(result);
    });
    return () => life.abort();
  }, [session]);
  useEffect(() => listenToKeys(projector, onClose), [projector, onClose]);

  const showCard = (label: string, card: VNode): void => showModal(label, card, () => {}, session.life.signal);
  async function keep(): Promise<string> {
    session.id ??= await uploadReplay(bytes);
    return session.id;
  }
  function share({ reel }: Projector): void {
    showCard(
      'Share',
      <Share {...{ bytes, name, keep }} header={reel.replay.header} isKept={session.id !== undefined} />,
    );
  }

  return (
    <div class="replay" ref={root} role="dialog" aria-label="Replay" tabIndex={-1}>
      <div class={projector?.reel.game.clock === 'turns' ? 'replay-stage turns' : 'replay-stage'}>
        <div class="replay-layer" ref={scene} />
        <div class="replay-layer" ref={front} />
        {projector?.isOver.value && <Ending projector={projector} />}
      </div>
      {projector ? (
        <Bar
          {...{ projector, onClose }}
          onMoments={() => showCard('Moments', <Moments projector={projector} />)}
          onShare={() => share(projector)}
        />
      ) : (
        <div class="page centred replay-notice">
          <section class="panel card">
            <h1>{failure ? 'This replay cannot be shown' : 'Opening the replay…'}</h1>
            {failure && <p role="alert">{failure}</p>}
            <button class="button" type="button" data-back onClick={onClose}>
              Close
            </button>
          </section>
        </div>
      )}
    </div>
  );
}
