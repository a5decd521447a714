// One player's share of the window: the game's screen, his controls over it, and what the page tells him alone.
import './panes.css';
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EVERYTHING } from '../../kit/input/scheme.ts';
import type { GameUi } from '../../kit/screen.ts';
import type { TurnUi } from '../../kit/turn-screen.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import { CouchContext, isSeatedAt } from '../couch/use-couch.ts';
import type { LoadedGame } from '../games.ts';
import { Button } from '../pages/controls.tsx';
import type { Session } from '../session.ts';
import { KeyGuide } from './briefing.tsx';
import type { Play, PlayContext } from './play.ts';
import { PreludeBar } from './prelude-bar.tsx';
import { TickPlay } from './tick-play.ts';
import { TurnPlay } from './turn-play.ts';

interface Props extends Pick<PlayContext, 'session' | 'match' | 'place' | 'onMenu' | 'foldMenu'> {
  game: LoadedGame | undefined;
  /** The first pane's, which has the one card that everyone reads. */
  lead: Play | undefined;
  isSplit: boolean;
  isBehindMenu: boolean;
  onPlay(session: Session, play: Play | undefined): void;
}

const startPlay = (stage: PlayContext, { game, ui }: LoadedGame): Play =>
  game.clock === 'turns' ? new TurnPlay(stage, game, ui as TurnUi) : new TickPlay(stage, game, ui as GameUi);

/** The card's buttons, and the "ready" of a warm-up, speak for everyone at the screen. */
function useLead(play: Play | undefined, lead: Play | undefined, { isWarmUp }: MatchStatus): void {
  const isDue = play !== lead && play?.screen.value && lead?.screen.value && !lead.isReading.value;
  const isReady = lead?.isReady.value;
  useLayoutEffect(() => {
    if (!isDue) return;
    if (isWarmUp && !isReady) play.practise();
    else if (isWarmUp || play.isReading.peek()) play.getReady();
  }, [isDue, isReady]);
}

function NoPad({ name, onKeys }: { name: string; onKeys: (() => void) | undefined }): VNode {
  return (
    <div class="panel no-pad" role="alert">
      <strong>
        <bdi>{name}</bdi> has no pad
      </strong>
      The seat is waiting. Plug the pad in and press a button.
      {onKeys && <Button label="Play without it" onClick={onKeys} />}
    </div>
  );
}

export function Pane({ session, match, game, place, lead, isSplit, isBehindMenu, onPlay, ...menu }: Props): VNode {
  const couch = useContext(CouchContext);
  const scene = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  const [play, setPlay] = useState<Play>();
  // Each player is told of a new match on his own connection.
  const hasHeard = session.status.value?.match?.number === match.number;
  const screen = play?.screen.value;
  const prelude = play?.prelude.value;
  const isReading = play?.isReading.value === true;
  const isOn = screen && isSeatedAt(match, session) && !isReading && /playing|paused/.test(match.phase);
  const name = isSplit ? couch?.nameOf(session) : undefined;

  // A layout effect is undone at once, so the last match cannot take a key that is meant for the next.
  useLayoutEffect(() => {
    if (!game || !hasHeard) return undefined;
    const devices = couch?.holdingOf(session) ?? EVERYTHING;
    const layers = { scene: scene.current!, controls: controls.current! };
    const started = startPlay({ session, match, place, devices, ...layers, ...menu }, game);
    setPlay(started);
    onPlay(session, started);
    return () => {
      started.stop();
      onPlay(session, undefined);
    };
  }, [session, game, hasHeard]);
  useLayoutEffect(() => {
    if (play) play.isBehindMenu = isBehindMenu;
    play?.setCovered(isBehindMenu || isReading);
  }, [play, isBehindMenu, isReading, match, screen, prelude]);
  useLead(play, lead, match);

  return (
    <div class="pane" data-game={match.plan.game}>
      <div class="layer" ref={scene} />
      <div class="layer" ref={controls} />
      {play && prelude && <PreludeBar prelude={prelude} device={play.device()} match={match} />}
      {isSplit && screen && !prelude && match.phase === 'gathering' && <p class="shout paused">Ready!</p>}
      {play?.isHurried && isOn && (
        <div class="panel first-moments">
          <KeyGuide play={play} />
        </div>
      )}
      {name && <bdi class="pane-name">{name}</bdi>}
      {name && couch?.lacksPad(session) && <NoPad name={name} onKeys={place ? undefined : () => couch.freeFirst()} />}
    </div>
  );
}
