// Sending reactions and pings, and showing those that arrive.
import './reactions.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { prefer, preferences } from '../../kit/preferences.ts';
import { isPing, PINGS, REACTIONS, type Reaction } from '../../protocol/reactions.ts';
import { fillOf } from '../profile/avatar.tsx';
import type { Session } from '../session.ts';

export const SIGNS: Record<Reaction, { sign: string; words: string }> = {
  cheer: { sign: '👏', words: 'Nice!' },
  laugh: { sign: '😂', words: 'Ha!' },
  wow: { sign: '😮', words: 'Wow!' },
  groan: { sign: '😭', words: 'Oh no!' },
  love: { sign: '❤️', words: 'Good game!' },
  help: { sign: '🆘', words: 'Help!' },
  here: { sign: '📍', words: 'Here!' },
};

/** Pings are for someone who has a team in a match that is on. Reactive. */
function offeredTo({ status, member }: Session): Reaction[] {
  const { seats = [], outcome, hasTeams } = status.value?.match ?? {};
  const hasTeam = hasTeams && !outcome && seats.some((seat) => seat.member === member.value);
  return hasTeam ? [...REACTIONS, ...PINGS] : [...REACTIONS];
}

/** While the mouse is captured, the digits send them in the order that they are offered. */
export function useReactionKeys(session: Session, isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return undefined;
    function onKey({ code, repeat, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const reaction = offeredTo(session)[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
      if (reaction && !(repeat || defaultPrevented || ctrlKey || metaKey || altKey)) session.react(reaction);
    }
    // After the game's own listener, which takes a digit that the player has bound.
    const afterGame = (event: KeyboardEvent): void => void setTimeout(onKey, 0, event);
    addEventListener('keydown', afterGame);
    return () => removeEventListener('keydown', afterGame);
  }, [session, isOn]);
}

interface TrayProps {
  session: Session;
  hasKeys?: boolean;
  onSend(): void;
}

export function ReactionTray({ session, hasKeys, onSend }: TrayProps): VNode {
  const { showsReactions } = preferences.value;
  function send(reaction: Reaction): void {
    session.react(reaction);
    onSend();
  }
  return (
    <fieldset class="reaction-tray" aria-label="Reactions">
      {offeredTo(session).map((reaction, index) => (
        <button
          key={reaction}
          class={isPing(reaction) ? 'button teal' : 'button'}
          type="button"
          onClick={() => send(reaction)}
        >
          <span aria-hidden="true">{SIGNS[reaction].sign}</span> {SIGNS[reaction].words}
          {hasKeys && <kbd>{index + 1}</kbd>}
        </button>
      ))}
      <button class="button" type="button" onClick={() => prefer({ showsReactions: !showsReactions })}>
        {showsReactions ? 'Mute reactions' : 'Unmute reactions'}
      </button>
    </fieldset>
  );
}

/** Opens the tray over the page. */
export function ReactButton({ session }: { session: Session }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        class="button react-button"
        type="button"
        aria-label="React"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx={12} cy={12} r={10} />
          <path d="M8.5 9v1.5M15.5 9v1.5M8 15q4 4 8 0" />
        </svg>
      </button>
      {isOpen && (
        <div class="panel reaction-popup" data-menu>
          <ReactionTray session={session} onSend={() => setOpen(false)} />
          <button class="button gold" type="button" data-back onClick={() => setOpen(false)}>
            Close
          </button>
        </div>
      )}
    </>
  );
}

/** A television may show both teams, so it shows a ping only in the panes of the sender's team. */
export function ReactionFeed({ session }: { session: Session }): VNode {
  const members = session.status.value?.members ?? [];
  return (
    <div class="reaction-feed" role="log" aria-label="Reactions">
      {session.reactions.value.map((each) => {
        const sender = members.find(({ id }) => id === each.member);
        return (
          sender &&
          !(session.isTelevision && isPing(each.reaction)) && (
            <p key={each} class="panel" style={{ background: fillOf(sender.look) }}>
              <span aria-hidden="true">{SIGNS[each.reaction].sign}</span> <bdi>{sender.name}</bdi>:{' '}
              {SIGNS[each.reaction].words}
            </p>
          )
        );
      })}
    </div>
  );
}
