// One side of the scenario, a page at a time: adding, copying, removing and reordering its rows.
import type { ComponentChildren, JSX } from 'preact';
import { Tool } from './controls.tsx';
import type { Draft, Side } from './draft.ts';
import { type EditorState, PAGE_ROWS } from './editor-state.ts';
import { type Faults, faultsOf } from './faults.ts';
import type { Preset } from './presets.ts';

export interface RowProps<Row> {
  editor: EditorState;
  row: Row;
  at: number;
  faults: Faults;
  /** `field` names the value that is being typed, if one is. */
  change(changes: Partial<Row>, field?: string): void;
  tools: ComponentChildren;
}

interface LineProps<Of extends Side> {
  editor: EditorState;
  side: Of;
  presets(): readonly Preset<Draft[Of][number]>[];
  Card(props: RowProps<Draft[Of][number]>): JSX.Element;
}

const WORDS = {
  people: { title: 'People', one: 'Person', add: 'Add a person' },
  zombies: { title: 'Zombies', one: 'Zombie', add: 'Add zombies' },
};

function Pager({ page, rows, turn }: { page: number; rows: number; turn(page: number): void }): JSX.Element {
  const pages = Math.ceil(rows / PAGE_ROWS);
  function jump({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const wanted = Math.min(pages, Math.max(1, Math.floor(Number(currentTarget.value)) || page + 1));
    currentTarget.value = `${wanted}`;
    turn(wanted - 1);
  }
  return (
    <div class="sb-pager">
      <Tool sign="back" label="Previous page" look="za-button" isOff={page === 0} act={() => turn(page - 1)} />
      <label>
        Page <input type="text" inputMode="numeric" value={page + 1} onChange={jump} /> of {pages}
      </label>
      <Tool sign="on" label="Next page" look="za-button" isOff={page === pages - 1} act={() => turn(page + 1)} />
    </div>
  );
}

export function LineEditor<Of extends Side>({ editor, side, presets, Card }: LineProps<Of>): JSX.Element {
  type Row = Draft[Of][number];
  const rows: readonly Row[] = editor.draft.value[side];
  const { title, one, add } = WORDS[side];
  const page = Math.min(editor.pages[side].value, Math.max(0, Math.ceil(rows.length / PAGE_ROWS) - 1));
  const first = page * PAGE_ROWS;

  function rearrange(next: readonly Row[], at: number, part: string): void {
    editor.edit({ [side]: next });
    editor.visit(side, Math.min(at, next.length - 1), part);
  }
  const move = (at: number, to: number, sign: string): void =>
    rearrange(rows.with(at, rows[to]!).with(to, rows[at]!), to, `[data-sign=${sign}]`);
  const offer = (): void => {
    const take = (row: Row): void => rearrange([...rows, row], rows.length, '');
    editor.offer.value = { title: add, presets: presets(), take };
  };
  const toolsOf = (row: Row, at: number): JSX.Element => (
    <div class="sb-tools">
      <Tool sign="up" label="Move forward" isOff={at === 0} act={() => move(at, at - 1, 'up')} />
      <Tool sign="down" label="Move back" isOff={at === rows.length - 1} act={() => move(at, at + 1, 'down')} />
      <Tool sign="copy" label="Copy" act={() => rearrange(rows.toSpliced(at, 0, row), at + 1, '[data-sign=copy]')} />
      <Tool sign="remove" label="Remove" act={() => rearrange(rows.toSpliced(at, 1), at, '[data-sign=remove]')} />
    </div>
  );

  return (
    <section class={`sb-section sb-${side}`} aria-label={title}>
      <h2 class="shout">{title}</h2>
      {rows.length > PAGE_ROWS && (
        <Pager
          page={page}
          rows={rows.length}
          turn={(next) => {
            editor.pages[side].value = next;
          }}
        />
      )}
      {rows.slice(first, first + PAGE_ROWS).map((row, offset) => {
        const at = first + offset;
        const change = (changes: Partial<Row>, field?: string): void =>
          editor.edit({ [side]: rows.with(at, { ...row, ...changes }) }, field && `${side} ${at} ${field}`);
        return (
          <fieldset
            key={at}
            id={`sb-${side}-${at}`}
            class="panel sb-card"
            aria-label={`${one} ${at + 1}`}
            tabIndex={-1}
          >
            <b class="sb-place" aria-hidden="true">
              {at + 1}
            </b>
            <Card
              editor={editor}
              row={row}
              at={at}
              faults={faultsOf(side, row)}
              change={change}
              tools={toolsOf(row, at)}
            />
          </fieldset>
        );
      })}
      <button type="button" class="za-button sb-add" onClick={offer}>
        {add}
      </button>
    </section>
  );
}
