// Shows what a Tiled map would become, and asks what its own layers and tiles mean.
import '../designer/design-picker.css';
import './meanings-dialog.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ImportedMap } from '../../registry/tiled.ts';
import { Button, Complaint, option } from '../pages/controls.tsx';
import { showModal } from '../settings/modal.tsx';

export type ReadTiled = (meanings: [name: string, kind: string][]) => Promise<ImportedMap>;

const TITLE = 'What do its tiles mean?';

/** Neighbouring numbers get colours that are far apart. */
const colourOf = (tile: number | undefined): string => (tile ? `hsl(${(tile * 137.5) % 360} 75% 80%)` : '#fff');

function Squares({ squares, onPick }: Pick<ImportedMap, 'squares'> & { onPick(tile: number): void }): VNode {
  return (
    <svg
      class="meanings-squares"
      viewBox={`0 0 ${squares[0]!.length} ${squares.length}`}
      role="img"
      aria-label="The board"
    >
      {squares.flatMap((row, y) =>
        row.map(({ mark, tile }, x) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: a keyboard chooses the tile from the list
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`} onClick={() => tile && onPick(tile)}>
            <rect width="1" height="1" fill={colourOf(tile)} />
            {mark !== '.' && (
              <text x="0.5" y="0.8">
                {mark}
              </text>
            )}
          </g>
        )),
      )}
    </svg>
  );
}

function Card({ first, read, onDone }: { first: ImportedMap; read: ReadTiled; onDone(map: unknown): void }): VNode {
  const tiles = [...new Set(first.squares.flat().flatMap(({ tile }) => tile ?? []))].sort((a, b) => a - b);
  const [meanings, setMeanings] = useState(new Map<string, string>());
  const [tile, setTile] = useState(tiles[0]);
  const [{ imported, fault }, setResult] = useState<{ imported: ImportedMap; fault?: string }>({ imported: first });
  useEffect(() => {
    read([...meanings].filter(([, kind]) => kind)).then(
      (next) => setResult({ imported: next }),
      ({ message }: Error) => setResult({ imported, fault: message }),
    );
  }, [meanings]);
  const choice = (label: string, name: string): VNode => (
    <label key={label} class="form-field">
      <bdi>{label}</bdi>
      <select
        value={meanings.get(name) ?? ''}
        onChange={({ currentTarget }) => setMeanings(new Map(meanings).set(name, currentTarget.value))}
      >
        {option('', 'By its class')}
        {first.classes.map((kind) => option(kind, kind))}
      </select>
    </label>
  );
  return (
    <form class="panel card meanings" method="dialog">
      <h2>{TITLE}</h2>
      <small>Click a square to choose its tile, or give a whole layer a meaning.</small>
      <Squares squares={imported.squares} onPick={setTile} />
      <div class="meanings-choices">
        {tile && (
          <>
            <label class="form-field">
              Tile
              <select
                value={tile}
                style={{ background: colourOf(tile) }}
                onChange={({ currentTarget }) => setTile(Number(currentTarget.value))}
              >
                {tiles.map((each) => option(`${each}`, `${each}`))}
              </select>
            </label>
            {choice(`Tile ${tile} is`, `${tile}`)}
          </>
        )}
        {first.layers.map((layer) => choice(`Layer ${layer} is`, layer))}
      </div>
      <ul class="tips" aria-label="Left out or changed" aria-live="polite">
        {imported.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <Complaint text={fault} />
      <div class="buttons">
        <Button label="Cancel" type="submit" />
        <Button
          label="Import"
          colour="gold"
          type="submit"
          disabled={Boolean(fault)}
          onClick={() => onDone(imported.map)}
        />
      </div>
    </form>
  );
}

/** Resolves to the map, or to undefined if he cancels. */
export const askForMeanings = (first: ImportedMap, read: ReadTiled): Promise<unknown> =>
  new Promise((resolve) => showModal(TITLE, <Card {...{ first, read }} onDone={resolve} />, () => resolve(undefined)));
