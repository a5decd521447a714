// A match fills the window: a pane for each player at it, and the page's own cards over those.
import '../styles/match.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { GameView } from '../../engine/game.ts';
import type { LocalPlayer } from '../../kit/screen.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import { ScreenChoice, televisionOf } from '../controller/screen-choice.tsx';
import { PassAndPlayButtons, PassingCover, PassingTabs, WaitingSeat } from '../couch/pass-and-play.tsx';
import { CouchContext } from '../couch/use-couch.ts';
import { DOWNLOAD_FAILED, usePlayableUi } from '../games.ts';
import { Logo } from '../pages/logo.tsx';
import { fillOf } from '../profile/avatar.tsx';
import { ReactButton, useReactionKeys } from '../reactions/reactions.tsx';
import type { Session } from '../session.ts';
import { useSoloPause } from '../solo/use-solo-pause.ts';
import type { Relay } from '../television/relay.ts';
import { Briefing, WarmUpBar } from './briefing.tsx';
import { Menu } from './menu.tsx';
import { Pane } from './pane.tsx';
import type { Play } from './play.ts';
import { Results } from './results.tsx';
import { type PaneOwner, playerOf, usePanes } from './use-panes.ts';
import { Watching } from './watching.tsx';

interface Props {
  session: Session;
  match: MatchStatus;
  /** Only for a television. */
  createRelay?(): Relay;
}

const keyOf = ({ session, remote }: PaneOwner): object => remote ?? session;

export function MatchView({ session, match, createRelay }: Props): VNode {
  const television = televisionOf(session);
  const loaded = usePlayableUi(match.plan.game, television !== undefined);
  const game = typeof loaded === 'object' ? loaded : undefined;
  const couch = useContext(CouchContext);
  const plays = useSignal<ReadonlyMap<object, Play | undefined>>(new Map());
  const playOf = (owner: PaneOwner | undefined): Play | undefined => owner && plays.value.get(keyOf(owner));
  const { shown, steering, sitters, passing } = usePanes(session, match, game?.game, createRelay);
  // A menu that is folded is out of the way, but still holds a solo match paused. A saved match comes back behind it.
  const menu = useSignal<'shut' | 'open' | 'folded'>(!session.code && match.phase === 'paused' ? 'open' : 'shut');
  const setMenu = (isOpen: boolean): void => {
    menu.value = isOpen ? 'open' : 'shut';
  };
  const onMenu = (): void => setMenu(menu.peek() !== 'open');
  const foldMenu = (): void => {
    if (menu.peek() === 'open') menu.value = session.code ? 'shut' : 'folded';
  };
  const isAside = menu.value !== 'shut';
  const { phase, outcome, isWarmUp, secondsToStart } = match;
  const { isTelevision } = session;

  const isByTurns = game?.game?.clock === 'turns';
  const play = playOf(steering[0] ?? shown[0]);
  const failure = loaded === 'failed' ? DOWNLOAD_FAILED : playOf(shown[0])?.failure.value;
  const screen = playOf(shown[0])?.screen.value;
  const isReading = play?.isReading.value === true;
  const hasPrelude = shown.some((each) => playOf(each)?.prelude.value);
  const isLoaded = shown.every((each) => playOf(each)?.screen.value);
  const lock = play?.lock();
  useSoloPause(session, phase, { isMenuOpen: isAside, isLoaded, lock, openMenu: () => setMenu(true) });
  useReactionKeys(play?.session ?? session, session.code !== undefined && play?.isHurried === true && !isAside);
  const isBriefed = phase === 'gathering' || !screen || failure || isReading;
  const isTelevisionGone = television !== undefined && !session.status.value!.televisions.includes(television);

  // A pane keeps the function that it started with, so that one reads the latest list.
  const locals = useRef(() => [] as LocalPlayer<GameView>[]);
  locals.current = () =>
    steering.flatMap((owner) => {
      const [player, sample] = [playerOf(owner, match), playOf(owner)?.sample()];
      const seat = match.seats.findIndex(({ member }) => member === player?.id);
      return player && sample ? [{ ...sample, seat, colour: fillOf(player.look) }] : [];
    });
  const pane = (owner: PaneOwner, place: number): VNode => (
    <Pane
      key={keyOf(owner)}
      {...{ ...owner, match, game, place, foldMenu }}
      lead={play}
      isSplit={shown.length > 1}
      isSteering={place >= shown.length}
      isBehindMenu={isAside}
      locals={place ? () => [] : () => locals.current()}
      onMenu={owner.session.isTelevision ? () => {} : onMenu}
      onPlay={(started) => {
        plays.value = new Map(plays.peek()).set(keyOf(owner), started);
      }}
    />
  );

  return (
    <main class="match" data-phase={isWarmUp ? 'warm-up' : phase}>
      <div class="panes" data-count={shown.length}>
        {[...shown, ...(screen ? steering : [])].map(pane)}
        {shown.length === 3 && (
          <div class="spare-pane">
            <Logo />
          </div>
        )}
      </div>
      {isByTurns &&
        sitters.map((each) => each === shown[0]?.session || <WaitingSeat key={each} session={each} match={match} />)}
      {couch && isByTurns && sitters.length > 1 && <PassingTabs {...{ couch, sitters, match, passing }} />}
      {couch && passing.isCovered && (
        <PassingCover name={couch.nameOf(passing.holder ?? session)} onTake={passing.take} />
      )}
      {!outcome && !hasPrelude && !passing.isCovered && isBriefed && (
        <Briefing match={match} loaded={game} play={play} failure={failure} />
      )}
      {play && screen && isWarmUp && !isReading && <WarmUpBar match={match} play={play} />}
      {!sitters.length && !isTelevision && phase === 'playing' && <Watching session={session} match={match} />}
      {phase === 'paused' && !isAside && (session.code || lock !== 'awaited') && (
        <p class="shout paused" role="status">
          {secondsToStart === undefined || isWarmUp ? 'Paused' : `Back in ${secondsToStart}`}
        </p>
      )}
      {isTelevisionGone && !outcome && (
        <div class="layer cover" data-menu>
          <section class="panel card">
            <ScreenChoice session={session} />
          </section>
        </div>
      )}
      {menu.value === 'folded' && (
        <button class="button gold folded-menu" type="button" onClick={() => setMenu(false)}>
          Paused. Play on
        </button>
      )}
      {outcome && <Results session={session} match={match} outcome={outcome} game={game?.game} screen={screen} />}
      {television !== undefined && <ReactButton session={session} />}
      <button class="button menu-button" type="button" aria-label="Menu" hidden={isTelevision} onClick={onMenu}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h16M4 12h16M4 18h16" />
        </svg>
      </button>
      {menu.value === 'open' && (
        <Menu
          session={session}
          match={match}
          loaded={game}
          play={play}
          onClose={() => setMenu(false)}
          onFold={foldMenu}
        >
          {couch && isByTurns && (
            <PassAndPlayButtons {...{ couch, sitters, match, passing }} onPass={() => setMenu(false)} />
          )}
        </Menu>
      )}
    </main>
  );
}
