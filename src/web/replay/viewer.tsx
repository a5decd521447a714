// The replay viewer: a game's own screen, with the controls under it.
import './replay.css';
import './cards.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FileError } from '../../engine/files/fault.ts';
import type { GameUi } from '../../kit/screen.ts';
import type { TurnUi } from '../../kit/turn-screen.ts';
import { openReplay } from '../../replay/playback.ts';
import { DOWNLOAD_FAILED, loadGame } from '../games.ts';
import { Button, Complaint } from '../pages/controls.tsx';
import { useLazy } from '../pages/use-lazy.ts';
import { registry } from '../registry.ts';
import { showModal } from '../settings/modal.tsx';
import { useWakeLock } from '../use-wake-lock.ts';
import type { AnalysisProps, Showing } from './analysis/analysis.tsx';
import { Bar } from './bar.tsx';
import { Ending, Moments, Share } from './cards.tsx';
import { listenToKeys } from './keys.ts';
import { uploadReplay } from './links.ts';
import type { Layers, ReplayPlayer } from './player.ts';
import { TickReplayPlayer } from './tick-player.ts';
import { TurnReplayPlayer } from './turn-player.ts';

export interface ViewerProps {
  bytes: Uint8Array;
  /** What to call it in messages and in a download. */
  name: string;
  /** Under which the server keeps it. Without one, a link uploads it. */
  id?: string;
  /** Whose view to begin with, in place of the all-seeing one. */
  seat?: number;
  /** It opens on the analysis, of this seat's chance if one is given. */
  analysis?: { seat: number | undefined };
  onClose(): void;
}

const loadAnalysis = (): Promise<typeof import('./analysis/analysis.tsx')> => import('./analysis/analysis.tsx');

function LazyAnalysis(props: AnalysisProps): VNode | null {
  const loaded = useLazy(loadAnalysis);
  if (loaded === 'failed') return <Complaint text={DOWNLOAD_FAILED} />;
  return loaded ? <loaded.Analysis {...props} /> : null;
}

async function openReplayPlayer({ bytes, name, seat }: ViewerProps, layers: Layers): Promise<ReplayPlayer> {
  const playback = await openReplay(bytes, name, registry);
  layers.scene.parentElement!.dataset.game = playback.game.id;
  const { ui } = await loadGame(playback.game.id);
  const replayPlayer =
    playback.game.clock === 'turns'
      ? new TurnReplayPlayer(playback, layers, ui as TurnUi)
      : new TickReplayPlayer(playback, layers, ui as GameUi);
  if (seat !== undefined && seat < playback.config.players) replayPlayer.watch(seat);
  return replayPlayer;
}

export function Viewer(props: ViewerProps): VNode {
  const { bytes, name, id, onClose } = props;
  const root = useRef<HTMLDivElement>(null);
  const scene = useRef<HTMLDivElement>(null);
  const front = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<ReplayPlayer | string>();
  const [showing, show] = useState<Showing>();
  const isTrying = typeof showing === 'object';
  const session = useMemo(() => ({ id, life: new AbortController() }), [bytes]);
  const replayPlayer = typeof opened === 'object' && !opened.failure.value ? opened : undefined;
  const failure = typeof opened === 'string' ? opened : opened?.failure.value;
  useWakeLock(replayPlayer?.isPlaying.value === true);

  useLayoutEffect(() => {
    const { life } = session;
    const opening = openReplayPlayer(props, { scene: scene.current!, front: front.current! }).catch((error: unknown) =>
      error instanceof FileError ? error.message : DOWNLOAD_FAILED,
    );
    setOpened(undefined);
    show(props.analysis && 'card');
    root.current!.focus();
    void opening.then((result) => {
      const stop = (): void => void (typeof result === 'object' && result.stop());
      life.signal.addEventListener('abort', stop);
      if (life.signal.aborted) stop();
      else setOpened(result);
    });
    return () => life.abort();
  }, [session]);
  useEffect(() => (isTrying ? undefined : listenToKeys(replayPlayer, onClose)), [replayPlayer, onClose, isTrying]);

  const showCard = (label: string, card: VNode): void => showModal(label, card, () => {}, session.life.signal);
  async function keep(): Promise<string> {
    session.id ??= await uploadReplay(bytes);
    return session.id;
  }
  function share({ playback }: ReplayPlayer): void {
    showCard(
      'Share',
      <Share {...{ bytes, name, keep }} header={playback.replay.header} isKept={session.id !== undefined} />,
    );
  }

  return (
    <div class="replay" ref={root} role="dialog" aria-label="Replay" tabIndex={-1}>
      <div class={replayPlayer?.playback.game.clock === 'turns' ? 'replay-stage turns' : 'replay-stage'}>
        <div class="replay-layer" ref={scene} />
        <div class="replay-layer" ref={front} />
        {replayPlayer?.isOver.value && <Ending replayPlayer={replayPlayer} />}
      </div>
      {showing && replayPlayer instanceof TurnReplayPlayer && (
        <LazyAnalysis
          {...{ bytes, replayPlayer, showing, show }}
          seat={props.analysis?.seat ?? props.seat}
          until={session.life.signal}
        />
      )}
      {replayPlayer ? (
        !isTrying && (
          <Bar
            {...{ replayPlayer, onClose }}
            onMoments={() => showCard('Moments', <Moments replayPlayer={replayPlayer} />)}
            onAnalysis={replayPlayer instanceof TurnReplayPlayer ? () => show('card') : undefined}
            onShare={() => share(replayPlayer)}
          />
        )
      ) : (
        <div class="page centred replay-notice">
          <section class="panel card">
            <h1>{failure ? 'This replay cannot be shown' : 'Opening the replay…'}</h1>
            {failure && <p role="alert">{failure}</p>}
            <Button label="Close" data-back onClick={onClose} />
          </section>
        </div>
      )}
    </div>
  );
}
