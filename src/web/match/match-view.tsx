// A match fills the window: a pane for each player at it, and the page's own cards over those.
import '../styles/match.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/status.ts';
import { PassAndPlayButtons, PassingCover, PassingTabs, usePassAndPlay, WaitingSeat } from '../couch/pass-and-play.tsx';
import { CouchContext, isSeatedAt } from '../couch/use-couch.ts';
import { DOWNLOAD_FAILED, useGame } from '../games.ts';
import { Logo } from '../pages/logo.tsx';
import type { Session } from '../session.ts';
import { useSoloPause } from '../solo/use-solo-pause.ts';
import { Briefing, WarmUpBar } from './briefing.tsx';
import { Menu } from './menu.tsx';
import { Pane } from './pane.tsx';
import type { Play } from './play.ts';
import { Results } from './results.tsx';
import { Watching } from './watching.tsx';

interface Props {
  session: Session;
  match: MatchStatus;
}

export function MatchView({ session, match }: Props): VNode {
  const loaded = useGame(match.plan.game);
  const game = typeof loaded === 'object' ? loaded : undefined;
  const couch = useContext(CouchContext);
  const plays = useSignal<ReadonlyMap<Session, Play | undefined>>(new Map());
  const onPlay = (whose: Session, play: Play | undefined): void => {
    plays.value = new Map(plays.peek()).set(whose, play);
  };
  // A menu that is folded is out of the way, but still holds a solo match paused. A saved match comes back behind it.
  const menu = useSignal<'shut' | 'open' | 'folded'>(!session.code && match.phase === 'paused' ? 'open' : 'shut');
  const setMenu = (isOpen: boolean): void => {
    menu.value = isOpen ? 'open' : 'shut';
  };
  const onMenu = (): void => setMenu(menu.peek() !== 'open' && !session.isTelevision);
  const foldMenu = (): void => {
    if (menu.peek() === 'open') menu.value = session.code ? 'shut' : 'folded';
  };
  const isAside = menu.value !== 'shut';
  const { phase, outcome, isWarmUp, secondsToStart } = match;
  const { isTelevision } = session;

  const sitters = (couch?.players.value.map((local) => local.session) ?? []).filter((each) => isSeatedAt(match, each));
  const isByTurns = game?.game.clock === 'turns';
  const passing = usePassAndPlay(isByTurns ? sitters : [], match);
  // The ceremony is the same for everyone, so it gets the whole window.
  const others = isByTurns || outcome ? [] : sitters.filter((each) => each !== session);
  const shown = passing.isCovered ? [] : [passing.holder ?? session, ...others];
  const play = shown[0] && plays.value.get(shown[0]);
  const failure = loaded === 'failed' ? DOWNLOAD_FAILED : play?.failure.value;
  const screen = play?.screen.value;
  const isReading = play?.isReading.value === true;
  const hasPrelude = shown.some((each) => plays.value.get(each)?.prelude.value);
  const isLoaded = shown.every((each) => plays.value.get(each)?.screen.value);
  const lock = play?.lock();
  useSoloPause(session, phase, { isMenuOpen: isAside, isLoaded, lock, openMenu: () => setMenu(true) });
  const isBriefed = phase === 'gathering' || !screen || failure || isReading;

  return (
    <main class="match" data-phase={isWarmUp ? 'warm-up' : phase}>
      <div class="panes" data-count={shown.length}>
        {shown.map((each, place) => (
          <Pane
            key={each}
            {...{ match, game, place, onPlay, onMenu, foldMenu }}
            session={each}
            lead={play}
            isSplit={shown.length > 1}
            isBehindMenu={isAside}
          />
        ))}
        {shown.length === 3 && (
          <div class="spare-pane">
            <Logo />
          </div>
        )}
      </div>
      {isByTurns &&
        sitters.map((each) => shown.includes(each) || <WaitingSeat key={each} session={each} match={match} />)}
      {couch && isByTurns && sitters.length > 1 && <PassingTabs {...{ couch, sitters, match, passing }} />}
      {couch && passing.isCovered && (
        <PassingCover name={couch.nameOf(passing.holder ?? session)} onTake={passing.take} />
      )}
      {!outcome && !hasPrelude && !passing.isCovered && isBriefed && (
        <Briefing match={match} loaded={game} play={play} failure={failure} />
      )}
      {play && screen && isWarmUp && !isReading && <WarmUpBar session={shown[0]!} match={match} play={play} />}
      {!sitters.length && !isTelevision && phase === 'playing' && <Watching session={session} match={match} />}
      {phase === 'paused' && !isAside && (session.code || lock !== 'awaited') && (
        <p class="shout paused" role="status">
          {secondsToStart === undefined || isWarmUp ? 'Paused' : `Back in ${secondsToStart}`}
        </p>
      )}
      {menu.value === 'folded' && (
        <button class="button gold folded-menu" type="button" onClick={() => setMenu(false)}>
          Paused. Play on
        </button>
      )}
      {outcome && <Results session={session} match={match} outcome={outcome} game={game?.game} screen={screen} />}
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
