// Shows the replay of a match that has just ended, without leaving the room.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fetchReplay } from '../replay/links.ts';
import type { Session } from '../session.ts';

interface Props {
  session: Session;
  match: { number: number; game: string; replay: string };
  label?: string;
}

export function ReplayButton({ session, match, label = 'Replay' }: Props): VNode {
  const [isLoading, setIsLoading] = useState(false);
  async function open(): Promise<void> {
    const { makeReplay } = session.venue;
    const id = makeReplay ? undefined : match.replay;
    setIsLoading(true);
    try {
      const bytes = await (makeReplay ? makeReplay(match.replay) : fetchReplay(id!));
      session.replay.value = { match: match.number, name: match.game, id, bytes };
    } catch (error) {
      session.notice.value = { text: (error as Error).message };
    }
    setIsLoading(false);
  }
  return (
    <button class="button" type="button" disabled={isLoading} onClick={open}>
      {isLoading ? 'Rewinding…' : label}
    </button>
  );
}
