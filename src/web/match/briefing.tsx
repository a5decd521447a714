// What a page shows before a match: the game's card, who is still awaited, and the bar of a warm-up.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/status.ts';
import type { PlayableUi } from '../games.ts';
import { Button } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import { LessonCard } from './lesson-card.tsx';
import type { Play } from './play.ts';

/** With no warm-up, and others waiting, the card passes by itself after this long. */
const READING_SECONDS = 10;
const MAX_NAMES = 3;

export function KeyGuide({ play }: { play: Play }): VNode {
  return (
    <ul class="key-guide" aria-label="Controls">
      {play.keys().map(([key, does]) => (
        <li key={does}>
          <kbd>{key}</kbd> {does}
        </li>
      ))}
    </ul>
  );
}

function Awaited({ match: { awaited = [], seats, secondsToStart } }: { match: MatchStatus }): VNode {
  // Until the room has heard that this page is ready, its own seat is in the list too.
  if (seats.filter(({ kind }) => kind !== 'bot').length < 2 || !awaited.length)
    return <p class="waiting">Here we go…</p>;
  const named = awaited.length > MAX_NAMES ? [] : awaited;
  return (
    <p class="waiting">
      Waiting for {named.map((seat, index) => [index ? ', ' : '', <bdi key={seat}>{seats[seat]!.name}</bdi>])}
      {named.length ? '…' : `${awaited.length} people…`}
      {secondsToStart ? ` ${secondsToStart} s at most.` : ''}
    </p>
  );
}

function PlayButton({ play }: { play: Play }): VNode {
  const [secondsLeft, setSecondsLeft] = useState(READING_SECONDS);
  const { isAlone } = play;
  useEffect(() => {
    if (isAlone) return undefined;
    if (!secondsLeft) return play.getReady();
    const timer = setInterval(() => document.hidden || play.isBehindMenu || setSecondsLeft(secondsLeft - 1), 1000);
    return () => clearInterval(timer);
  }, [play, secondsLeft, isAlone]);
  return (
    <>
      {!isAlone && <p class="waiting">Starts in {secondsLeft}</p>}
      <button class="button gold lesson-go" type="button" ref={focusOnce} onClick={() => play.getReady()}>
        Play!
      </button>
    </>
  );
}

const focusOnce = (button: HTMLElement | null): void => button?.focus({ preventScroll: true });

interface Props {
  match: MatchStatus;
  loaded: PlayableUi | undefined;
  play: Play | undefined;
  failure: string | undefined;
}

function Foot({ match, play }: { match: MatchStatus; play: Play }): VNode {
  if (!play.screen.value) return <p class="waiting">Setting the stage…</p>;
  if (!play.isReading.value) return <Awaited match={match} />;
  if (!match.isWarmUp) return <PlayButton play={play} />;
  return (
    <>
      {match.secondsToStart !== undefined && <p class="waiting">Starts in {match.secondsToStart}</p>}
      <Button label="Practise" colour="teal" ref={focusOnce} onClick={() => play.practise()} />
      <Button label="I'm ready" colour="gold" onClick={() => play.getReady()} />
    </>
  );
}

export function Briefing({ match, loaded, play, failure }: Props): VNode {
  const challenge = play?.session.challenge.value;
  const { name } = manifestOf(match.plan.game);
  return (
    <div class="layer cover" data-menu>
      {challenge && play && !failure ? (
        <challenge.Card>
          <KeyGuide play={play} />
          <Foot match={match} play={play} />
        </challenge.Card>
      ) : loaded && play && !failure ? (
        <LessonCard name={name} ui={loaded.ui} mode={match.plan.choices.mode} device={play.device()} keys={play.keys()}>
          <Foot match={match} play={play} />
        </LessonCard>
      ) : (
        <section class="panel card">
          <h1>{name}</h1>
          <p class={failure ? 'complaint' : 'waiting'} role={failure ? 'alert' : undefined}>
            {failure ?? 'Setting the stage…'}
          </p>
        </section>
      )}
    </div>
  );
}

/** For the bar, and for the menu, where a pad can reach them. */
export function WarmUpButtons({ match, play }: { match: MatchStatus; play: Play }): VNode {
  const { session } = play;
  const isAwaited = match.awaited?.some((seat) => match.seats[seat]!.member === session.member.value);
  const key = { keyboard: play.isHurried ? 'Enter' : '', pad: 'Start', touch: '' }[play.device()];
  return (
    <>
      {isAwaited && (
        <button class="button gold" type="button" onClick={() => play.getReady()}>
          I'm ready <span aria-hidden="true">{key && <kbd>{key}</kbd>}</span>
        </button>
      )}
      {session.isHost.value && !isAwaited && (
        <Button label="Start now" onClick={() => session.client.ask({ type: 'begin' })} />
      )}
    </>
  );
}

export function WarmUpBar({ match, play }: { match: MatchStatus; play: Play }): VNode {
  // A captured mouse cannot reach the button.
  useEffect(() => {
    const onKey = ({ key, repeat }: KeyboardEvent): void => {
      if (key === 'Enter' && !repeat && play.isHurried && !play.isBehindMenu) play.getReady();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [play]);
  return (
    <section class="panel warm-up" aria-label="Warm-up">
      <div>
        <strong>Just a warm-up</strong>
        {match.secondsToStart !== undefined && <Awaited match={match} />}
      </div>
      <WarmUpButtons match={match} play={play} />
    </section>
  );
}
