// The two rows of buttons: which map is in hand, and what is done to all of it.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useDesigns } from '../../kit/designs/use-designs.ts';
import { drawMapSeed } from '../designer/new-map.ts';
import { DOWNLOAD_FAILED, EDITABLE_GAMES } from '../games.ts';
import { Button, FileButton, option } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import { goTo } from '../route.ts';
import { mirrorMap } from './commands.ts';
import { download, downloadForTiled } from './files.ts';
import { type Half, halvesOf } from './mirror.ts';
import type { EditorState } from './state.ts';

export function FileBar({ editor, onFile }: { editor: EditorState; onFile(...files: File[]): void }): VNode {
  const { game } = editor.format;
  const own = useDesigns('map', game.id) ?? [];

  function open(select: HTMLSelectElement): void {
    const id = select.value;
    select.value = '';
    goTo(Object.hasOwn(game.maps, id) ? `/editor/${game.id}/${id}` : `/editor/${id}`);
  }

  return (
    <div class="editor-files">
      <select
        aria-label="Game"
        value={game.id}
        onChange={({ currentTarget }) => goTo(`/editor/${currentTarget.value}`)}
      >
        {EDITABLE_GAMES.map((id) => option(id, manifestOf(id).name))}
      </select>
      <select aria-label="Open a map" value="" onChange={({ currentTarget }) => open(currentTarget)}>
        <option value="">Open…</option>
        {own.length > 0 && <optgroup label="My designs">{own.map(({ id, name }) => option(id, name))}</optgroup>}
        <optgroup label="Examples">{Object.entries(game.maps).map(([id, { name }]) => option(id, name))}</optgroup>
      </select>
      <Button label="New" onClick={() => goTo(`/editor/${game.id}/new`)} />
      {manifestOf(game.id).loadGenerator && (
        <Button
          label="Generate"
          onClick={() => goTo(`/editor/${game.id}/seed-${drawMapSeed()}/${editor.work.mode ?? ''}`)}
        />
      )}
      <FileButton label="Open a file" multiple onPick={onFile} />
      <Button label="Download" onClick={() => download(editor)} />
      {manifestOf(game.id).loadTiled && (
        <Button
          label="Export for Tiled"
          onClick={() => downloadForTiled(editor).catch(() => editor.complain(DOWNLOAD_FAILED))}
        />
      )}
    </div>
  );
}

export function EditBar({ editor, kept }: { editor: EditorState; kept: Signal<Half> }): VNode {
  return (
    <div class="editor-edits">
      <Button label="Undo" title="Ctrl+Z" disabled={!editor.history.canGo(-1)} onClick={() => editor.go(-1)} />
      <Button label="Redo" title="Ctrl+Y" disabled={!editor.history.canGo(1)} onClick={() => editor.go(1)} />
      <Button label="Mirror" title="M" onClick={() => mirrorMap(editor, kept.value)} />
      <select
        aria-label="Half to keep"
        value={kept.value}
        onChange={({ currentTarget }) => {
          kept.value = currentTarget.value as Half;
        }}
      >
        {halvesOf(editor.format).map((half) => option(half, `from ${half}`))}
      </select>
      {!editor.format.isBoard && (
        <label class="tick">
          <input
            type="checkbox"
            checked={editor.snaps.value}
            onChange={({ currentTarget }) => {
              editor.snaps.value = currentTarget.checked;
            }}
          />
          Snap
        </label>
      )}
    </div>
  );
}
