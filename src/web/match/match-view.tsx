// A match fills the window: the game's screen, the controls over it, and the page's own cards over those.
import '../styles/match.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameUi } from '../../kit/screen.ts';
import type { TurnUi } from '../../kit/turn-screen.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import { DOWNLOAD_FAILED, type LoadedGame, useGame } from '../games.ts';
import type { Session } from '../session.ts';
import { Briefing, KeyGuide, WarmUpBar } from './briefing.tsx';
import { Menu } from './menu.tsx';
import type { Play, Stage } from './play.ts';
import { PreludeBar } from './prelude-bar.tsx';
import { Results } from './results.tsx';
import { TickPlay } from './tick-play.ts';
import { TurnPlay } from './turn-play.ts';
import { Watching } from './watching.tsx';

interface Props {
  session: Session;
  match: MatchStatus;
}

const startPlay = (stage: Stage, { game, ui }: LoadedGame): Play =>
  game.clock === 'turns' ? new TurnPlay(stage, game, ui as TurnUi) : new TickPlay(stage, game, ui as GameUi);

/** Alone, the match waits while the menu is open, and the menu opens when the page is hidden. */
function useSoloPause(session: Session, { phase }: MatchStatus, isMenuOpen: boolean, openMenu: () => void): void {
  useLayoutEffect(() => {
    if (session.code) return undefined;
    if (phase === (isMenuOpen ? 'playing' : 'paused')) session.client.ask({ type: isMenuOpen ? 'pause' : 'resume' });
    const onHidden = (): void => void (document.hidden && phase === 'playing' && openMenu());
    onHidden();
    document.addEventListener('visibilitychange', onHidden);
    return () => document.removeEventListener('visibilitychange', onHidden);
  }, [session, phase, isMenuOpen]);
}

export function MatchView({ session, match }: Props): VNode {
  const loaded = useGame(match.plan.game);
  const game = typeof loaded === 'object' ? loaded : undefined;
  const scene = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  const [play, setPlay] = useState<Play>();
  // A menu that is folded is out of the way, but still holds a solo match paused.
  const menu = useSignal<'shut' | 'open' | 'folded'>('shut');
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
  const isSeated = match.seats.some(({ member }) => member === session.member.value);
  const failure = loaded === 'failed' ? DOWNLOAD_FAILED : play?.failure.value;
  const screen = play?.screen.value;
  const prelude = play?.prelude.value;
  const isReading = play?.isReading.value === true;

  // A layout effect is undone at once, so the last match cannot take a key that is meant for the next.
  useLayoutEffect(() => {
    if (!game) return undefined;
    const stage = { session, match, scene: scene.current!, controls: controls.current!, onMenu, foldMenu };
    const started = startPlay(stage, game);
    setPlay(started);
    return () => started.stop();
  }, [session, game]);
  useLayoutEffect(() => {
    if (play) play.isBehindMenu = isAside;
    play?.setCovered(isAside || isReading);
  }, [play, isAside, isReading, match, screen, prelude]);
  useSoloPause(session, match, isAside, () => setMenu(true));

  return (
    <main class="match" data-phase={isWarmUp ? 'warm-up' : phase}>
      <div class="layer" ref={scene} />
      <div class="layer" ref={controls} />
      {play && prelude && <PreludeBar prelude={prelude} device={play.device()} match={match} />}
      {!outcome && !prelude && (phase === 'gathering' || !screen || failure || isReading) && (
        <Briefing match={match} loaded={game} play={play} failure={failure} />
      )}
      {play && screen && isWarmUp && !isReading && <WarmUpBar session={session} match={match} play={play} />}
      {play?.isHurried && screen && isSeated && !isReading && (phase === 'playing' || phase === 'paused') && (
        <div class="panel first-moments">
          <KeyGuide play={play} />
        </div>
      )}
      {!isSeated && !isTelevision && phase === 'playing' && <Watching session={session} match={match} />}
      {phase === 'paused' && !isAside && (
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
        />
      )}
    </main>
  );
}
