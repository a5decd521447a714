// Shows the replay of a match that has just ended, without leaving the room. It offers the file if the server may not keep it.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { saveFile } from '../../kit/download.ts';
import { Button } from '../pages/controls.tsx';
import { fetchReplay } from '../replay/links.ts';
import type { Session } from '../session.ts';

interface Props {
  session: Session;
  match: { number: number; game: string; replay: string };
  label?: string;
  /** For a game of turns, which can be analysed: the player's own seat, if he had one. */
  analysis?: { seat: number | undefined };
}

export function ReplayButton({ session, match, label = 'Replay', analysis }: Props): VNode {
  const [isLoading, setIsLoading] = useState(false);
  const { makeReplay } = session.endpoint;
  async function load(use: (bytes: Uint8Array) => void): Promise<void> {
    setIsLoading(true);
    try {
      use(await (makeReplay ?? fetchReplay)(match.replay));
    } catch (error) {
      session.notice.value = { text: (error as Error).message };
    }
    setIsLoading(false);
  }
  function show(bytes: Uint8Array, more = {}): void {
    session.replay.value = {
      match: match.number,
      name: match.game,
      id: makeReplay ? undefined : match.replay,
      bytes,
      ...more,
    };
  }
  const save = (bytes: Uint8Array): void => saveFile(`${match.game}-${match.replay}.rumpus`, bytes);
  return (
    <>
      <Button label={isLoading ? 'Rewinding…' : label} disabled={isLoading} onClick={() => load(show)} />
      {analysis && (
        <Button label="Analysis" disabled={isLoading} onClick={() => load((bytes) => show(bytes, { analysis }))} />
      )}
      {session.status.value?.storage && (
        <Button label="Download replay" colour="teal" disabled={isLoading} onClick={() => load(save)} />
      )}
    </>
  );
}
