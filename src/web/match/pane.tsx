// One player's share of the window: the game's screen, his controls over it, and what the page tells him alone.
import './panes.css';
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EVERYTHING } from '../../kit/input/scheme.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import { CouchContext, isSeatedAt } from '../couch/use-couch.ts';
import type { PlayableUi } from '../games.ts';
import { Button } from '../pages/controls.tsx';
import { fillOf } from '../profile/avatar.tsx';
import { PingMarkers } from '../reactions/ping-markers.tsx';
import { KeyGuide } from './briefing.tsx';
import type { Play, PlayContext } from './play.ts';
import { PreludeBar } from './prelude-bar.tsx';
import { playerOf } from './use-panes.ts';

interface Props extends Omit<PlayContext, 'devices' | 'scene' | 'controls'> {
  game: PlayableUi | undefined;
  /** The first player's, which has the one card that everyone reads. */
  lead: Play | undefined;
  isSplit: boolean;
  isBehindMenu: boolean;
  onPlay(play: Play | undefined): void;
}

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

export function Pane({ game, lead, isSplit, isBehindMenu, onPlay, ...context }: Props): VNode {
  const { session, match, remote, isSteering } = context;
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
  const player = playerOf(context, match);
  const isAway = remote && match.phase === 'playing' && match.seats[remote.seat]!.kind === 'away';

  // A layout effect is undone at once, so the last match cannot take a key that is meant for the next.
  useLayoutEffect(() => {
    if (!game || !hasHeard) return undefined;
    const devices = couch?.holdingOf(session) ?? EVERYTHING;
    const layers = { scene: scene.current!, controls: controls.current! };
    const started = game.start({ ...context, ...layers, devices });
    setPlay(started);
    onPlay(started);
    return () => {
      started.stop();
      onPlay(undefined);
    };
  }, [session, game, hasHeard]);
  useLayoutEffect(() => {
    if (play) play.isBehindMenu = isBehindMenu;
    play?.setCovered(isBehindMenu || isReading);
  }, [play, isBehindMenu, isReading, match, screen, prelude]);
  useLead(play, lead, match);

  return (
    <div
      class={isSteering ? 'pane steering' : 'pane'}
      data-game={match.plan.game}
      style={{ '--player-colour': player && fillOf(player.look) }}
    >
      <div class="layer" ref={scene} />
      <div class="layer" ref={controls} />
      {screen?.locate && <PingMarkers {...{ session, match, screen }} />}
      {play && prelude && <PreludeBar prelude={prelude} device={play.device()} match={match} />}
      {isSplit && screen && !prelude && match.phase === 'gathering' && <p class="shout paused">Ready!</p>}
      {play?.isHurried && isOn && (!isSteering || play === lead) && (
        <div class="panel first-moments">
          <KeyGuide play={play} />
        </div>
      )}
      {isSplit && player && (
        <span class="pane-name">
          <bdi>{player.name}</bdi>
          {isAway && ' (away)'}
        </span>
      )}
      {(isSplit || isSteering) && player && !remote && couch?.lacksPad(session) && (
        <NoPad name={player.name} onKeys={couch.sessions[0] === session ? () => couch.freeFirst() : undefined} />
      )}
    </div>
  );
}
