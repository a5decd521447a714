// A match fills the window: the game's screen, the controls over it, and the page's own cards over those.
import '../styles/match.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/messages.ts';
import { DOWNLOAD_FAILED, useGame } from '../games.ts';
import type { Session } from '../session.ts';
import { Briefing, KeyGuide } from './briefing.tsx';
import { Menu } from './menu.tsx';
import { Play } from './play.ts';
import { Results } from './results.tsx';

interface Props {
  session: Session;
  match: MatchStatus;
}

function Watching({ session, match }: Props): VNode {
  return (
    <div class="panel watching">
      You are watching.
      {match.seats.some(({ kind }) => kind === 'bot') ? (
        <button class="button gold" type="button" onClick={() => session.client.ask({ type: 'sit' })}>
          Take a bot's seat
        </button>
      ) : (
        ' You are in line for the next match.'
      )}
    </div>
  );
}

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
  const isMenuOpen = useSignal(false);
  const setMenu = (isOpen: boolean): void => {
    isMenuOpen.value = isOpen;
  };
  const { phase, outcome } = match;
  const isSeated = match.seats.some(({ member }) => member === session.member.value);
  const isInControl = isSeated && !isMenuOpen.value && (phase === 'playing' || phase === 'gathering');
  const failure = loaded === 'failed' ? DOWNLOAD_FAILED : play?.failure.value;
  const screen = play?.screen.value;

  useEffect(() => {
    if (!game) return undefined;
    const layers = { scene: scene.current!, controls: controls.current! };
    const started = new Play(session, match, game, layers, () => setMenu(!isMenuOpen.peek()));
    setPlay(started);
    return () => started.stop();
  }, [session, game]);
  useLayoutEffect(() => play?.controls.setEnabled(isInControl && !failure), [play, isInControl, failure]);
  useSoloPause(session, match, isMenuOpen.value, () => setMenu(true));

  return (
    <main class="match" data-phase={phase}>
      <div class="layer" ref={scene} />
      <div class="layer" ref={controls} />
      {!outcome && (phase === 'gathering' || !screen || failure) && (
        <Briefing match={match} ui={game?.ui} controls={play?.controls} isLoaded={!!screen} failure={failure} />
      )}
      {game && play && screen && isSeated && (phase === 'playing' || phase === 'paused') && (
        <div class="panel first-moments">
          <KeyGuide ui={game.ui} controls={play.controls} />
        </div>
      )}
      {!isSeated && phase === 'playing' && <Watching session={session} match={match} />}
      {phase === 'paused' && !isMenuOpen.value && <p class="shout paused">Paused</p>}
      {outcome && <Results session={session} match={match} outcome={outcome} screen={screen} />}
      <button class="button menu-button" type="button" aria-label="Menu" onClick={() => setMenu(!isMenuOpen.value)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h16M4 12h16M4 18h16" />
        </svg>
      </button>
      {isMenuOpen.value && (
        <Menu session={session} match={match} ui={game?.ui} controls={play?.controls} onClose={() => setMenu(false)} />
      )}
    </main>
  );
}
