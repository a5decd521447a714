// The viewer's cards: the key moments, the ways to share, and the result.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clockText } from '../../engine/ticks.ts';
import { saveFile } from '../../kit/download.ts';
import { EXTENSION } from '../../replay/container.ts';
import type { Header } from '../../replay/header.ts';
import { markText, resultText, winnersIn } from '../../replay/summary.ts';
import { refreshGuestAddress } from '../guest-address.ts';
import { Button } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import { KEYS } from './keys.ts';
import { type Props, stepText } from './seek-bar.tsx';

export function Moments({ replayPlayer }: Props): VNode {
  const { replay, game, config } = replayPlayer.playback;
  const { header } = replay;
  const mode = game.modes.find(({ id }) => id === config.mode)!.name;
  const date = header.endedAt && new Date(header.endedAt).toLocaleDateString(undefined, { dateStyle: 'medium' });
  const map = Object.hasOwn(game.maps, header.mapName) ? game.maps[header.mapName]!.name : header.mapName;
  return (
    <form class="panel card replay-card" method="dialog">
      <header>
        <h1>{manifestOf(header.game).name}</h1>
        <small>{[mode, map, date].filter(Boolean).join(' · ')}</small>
      </header>
      <ul class="replay-moments">
        {header.marks.map((mark, index) => (
          <li key={index}>
            <button type="submit" onClick={() => replayPlayer.seek(replayPlayer.frameBefore(mark))}>
              <i class={mark.isMajor ? 'major' : undefined} />
              <small>{stepText(header, mark.step)}</small> {markText(mark, (seat) => replayPlayer.names.value[seat]!)}
            </button>
          </li>
        ))}
        {!header.marks.length && <li>This match has no key moments.</li>}
      </ul>
      <ul class="replay-keys">
        {KEYS.map(([key, does]) => (
          <li key={key}>
            <kbd>{key}</kbd> {does}
          </li>
        ))}
      </ul>
      <Button label="Close" type="submit" />
    </form>
  );
}

interface ShareProps {
  bytes: Uint8Array;
  name: string;
  header: Header;
  /** The server has it already. */
  isKept: boolean;
  /** Resolves to its id on the server. */
  keep(): Promise<string>;
}

export function Share({ bytes, name, header, isKept, keep }: ShareProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState(isKept ? '' : 'A link puts the replay on this server, for anyone who has the link.');
  const fileName = name.endsWith(EXTENSION) ? name : `${header.game}-${name}${EXTENSION}`;

  async function copyLink(): Promise<void> {
    setNote('Making a link…');
    const id = await keep();
    const link = `${await refreshGuestAddress()}/replays/${encodeURIComponent(id)}`;
    if (!field.current) return;
    Object.assign(field.current, { value: link, hidden: false }).select();
    // Plain HTTP has no clipboard API, but can still copy what is selected.
    const copying = navigator.clipboard?.writeText(link).then(() => true) ?? Promise.resolve(false);
    const isCopied = (await copying.catch(() => false)) || document.execCommand('copy');
    setNote(isCopied ? 'The link is copied.' : 'Copy the link from the box.');
  }

  return (
    <form class="panel card replay-card replay-share" method="dialog">
      <h1>Share this replay</h1>
      <div class="buttons">
        <Button
          label="Copy link"
          colour="gold"
          onClick={() => copyLink().catch(({ message }: Error) => setNote(message))}
        />
        <Button label="Download" colour="teal" onClick={() => saveFile(fileName, bytes)} />
      </div>
      <input class="field" ref={field} aria-label="Link" readOnly hidden />
      <small role="status">{note}</small>
      <Button label="Close" type="submit" />
    </form>
  );
}

export function Ending({ replayPlayer }: Props): VNode {
  const { header } = replayPlayer.playback.replay;
  const { standings = [], columns = [] } = header.outcome ?? {};
  const [names, winners] = [replayPlayer.names.value, winnersIn(header)];
  const figureText = (figure: number, column: number): string =>
    columns[column]?.unit === 'seconds' ? clockText(Math.floor(figure)) : `${figure}`;
  return (
    <section class="panel card replay-ending" aria-label="Result">
      <h2>{resultText(header, (seat) => names[seat]!)}</h2>
      {standings.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long table must scroll by keyboard
        <div tabIndex={0}>
          <table>
            <tr>
              <th colSpan={2}>Player</th>
              {columns.map(({ label }) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
            {standings.map(({ seat, place, figures }) => (
              <tr key={seat} class={winners.includes(seat) ? 'winner' : undefined}>
                <td>{place}</td>
                <td>
                  <bdi>{names[seat]}</bdi>
                </td>
                {figures.map((figure, column) => (
                  <td key={column}>{figureText(figure, column)}</td>
                ))}
              </tr>
            ))}
          </table>
        </div>
      )}
    </section>
  );
}
