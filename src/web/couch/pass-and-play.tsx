// Pass-and-play for a turn-based game with several people at one screen. It shows one player's view at a time, and
// covers the screen between them, so that nobody sees another's secrets.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/status.ts';
import { announce } from '../match/play.ts';
import type { Session } from '../session.ts';
import type { Couch } from './couch.ts';

/** Long enough to see how his last move came out. */
const LINGER_MILLISECONDS = 2000;

export interface Passing {
  /** Whose table is shown, or will be once he has taken the screen. */
  holder: Session | undefined;
  isCovered: boolean;
  pass(to: Session): void;
  take(): void;
}

const isAwaited = ({ awaited = [], seats, isWarmUp }: MatchStatus, { member }: Session): boolean =>
  !isWarmUp && awaited.some((seat) => seats[seat]!.member === member.value);

/** `sitters` are those at this screen who have a seat. */
export function usePassAndPlay(sitters: readonly Session[], match: MatchStatus): Passing {
  const [{ picked, isCovered }, set] = useState<{ picked?: Session; isCovered: boolean }>({ isCovered: false });
  const holder = picked && sitters.includes(picked) ? picked : sitters[0];
  const pass = (to: Session): void => set({ picked: to, isCovered: true });
  const wanted = match.phase === 'playing' ? sitters.filter((each) => isAwaited(match, each)) : [];
  useEffect(() => {
    if (!wanted[0] || wanted.includes(holder!)) return undefined;
    const timer = setTimeout(pass, LINGER_MILLISECONDS, wanted[0]);
    return () => clearTimeout(timer);
  }, [wanted.map(({ member }) => member.value).join()]);
  return { holder, isCovered: isCovered && !match.outcome, pass, take: () => set({ picked, isCovered: false }) };
}

/** Keeps the seat of someone whose table is not being shown. In a warm-up, a bot plays for him and he is ready. */
export function WaitingSeat({ session, match: { number, isWarmUp } }: { session: Session; match: MatchStatus }): null {
  const welcome = session.status.value?.match?.number === number && session.welcome.value;
  useLayoutEffect(() => {
    if (!welcome) return undefined;
    const tell = (): void => void announce(session, number, isWarmUp);
    tell();
    if (isWarmUp) session.client.ask({ type: 'ready', match: number });
    document.addEventListener('visibilitychange', tell);
    return () => document.removeEventListener('visibilitychange', tell);
  }, [session, welcome]);
  return null;
}

interface Props {
  couch: Couch;
  sitters: readonly Session[];
  match: MatchStatus;
  passing: Passing;
}

export function PassingTabs({ couch, sitters, match, passing }: Props): VNode {
  return (
    <nav class="passing-tabs" aria-label="Whose table">
      {sitters.map((session) => (
        <button
          key={session}
          class={session === passing.holder ? 'button teal' : 'button'}
          type="button"
          aria-current={session === passing.holder}
          disabled={match.isWarmUp && session !== passing.holder}
          onClick={() => session === passing.holder || passing.pass(session)}
        >
          <bdi>{couch.nameOf(session)}</bdi>
          {match.phase === 'playing' && isAwaited(match, session) && <small>to play</small>}
        </button>
      ))}
    </nav>
  );
}

/** The tabs again, for the menu, since a pad at the table cannot reach them. */
export function PassAndPlayButtons({ couch, sitters, match, passing, onPass }: Props & { onPass(): void }): VNode[] {
  const others = match.isWarmUp || match.outcome ? [] : sitters.filter((each) => each !== passing.holder);
  return others.map((session) => (
    <button
      key={session}
      class="button"
      type="button"
      onClick={() => {
        passing.pass(session);
        onPass();
      }}
    >
      Pass to <bdi>{couch.nameOf(session)}</bdi>
    </button>
  ));
}

export function PassingCover({ name, onTake }: { name: string; onTake(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current!.focus(), [name]);
  return (
    <div class="layer cover passing" data-menu>
      <section class="panel card">
        <div role="alert">
          <h1>
            Pass it to <bdi>{name}</bdi>
          </h1>
        </div>
        <p class="waiting">No peeking, everyone else.</p>
        <button class="button gold large" type="button" ref={button} onClick={onTake}>
          I have it
        </button>
      </section>
    </div>
  );
}
