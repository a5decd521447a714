// The two rows of buttons: which map is in hand, and what is done to all of it.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useDesigns } from '../../kit/designs/use-designs.ts';
import { DOWNLOAD_FAILED, EDITABLE_GAMES } from '../games.ts';
import { manifestOf } from '../registry.ts';
import { goTo } from '../route.ts';
import { mirrorMap } from './commands.ts';
import { download, downloadForTiled } from './files.ts';
import { type Half, halvesOf } from './mirror.ts';
import type { EditorState } from './state.ts';

export function FileBar({ editor, onFile }: { editor: EditorState; onFile(file: File): void }): VNode {
  const { game } = editor.format;
  const own = useDesigns('map', game.id) ?? [];

  function open(select: HTMLSelectElement): void {
    const id = select.value;
    select.value = '';
    goTo(Object.hasOwn(game.maps, id) ? `/editor/${game.id}/${id}` : `/editor/${id}`);
  }

  function openPicked(input: HTMLInputElement): void {
    const [file] = input.files!;
    // So that the same file can be picked again once it is mended.
    input.value = '';
    if (file) onFile(file);
  }

  return (
    <div class="editor-files">
      <select
        aria-label="Game"
        value={game.id}
        onChange={({ currentTarget }) => goTo(`/editor/${currentTarget.value}`)}
      >
        {EDITABLE_GAMES.map((id) => (
          <option key={id} value={id}>
            {manifestOf(id).name}
          </option>
        ))}
      </select>
      <select aria-label="Open a map" value="" onChange={({ currentTarget }) => open(currentTarget)}>
        <option value="">Open…</option>
        {own.length > 0 && (
          <optgroup label="My designs">
            {own.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        )}
        <optgroup label="Examples">
          {Object.entries(game.maps).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </optgroup>
      </select>
      <button class="button" type="button" onClick={() => goTo(`/editor/${game.id}/new`)}>
        New
      </button>
      <label class="button">
        Open a file
        <input class="unseen" type="file" onChange={({ currentTarget }) => openPicked(currentTarget)} />
      </label>
      <button class="button" type="button" onClick={() => download(editor)}>
        Download
      </button>
      {manifestOf(game.id).loadTiled && (
        <button
          class="button"
          type="button"
          onClick={() => downloadForTiled(editor).catch(() => editor.complain(DOWNLOAD_FAILED))}
        >
          Export for Tiled
        </button>
      )}
    </div>
  );
}

export function EditBar({ editor, kept }: { editor: EditorState; kept: Signal<Half> }): VNode {
  return (
    <div class="editor-edits">
      <button
        class="button"
        type="button"
        title="Ctrl+Z"
        disabled={!editor.history.canGo(-1)}
        onClick={() => editor.undo()}
      >
        Undo
      </button>
      <button
        class="button"
        type="button"
        title="Ctrl+Y"
        disabled={!editor.history.canGo(1)}
        onClick={() => editor.redo()}
      >
        Redo
      </button>
      <button class="button" type="button" title="M" onClick={() => mirrorMap(editor, kept.value)}>
        Mirror
      </button>
      <select
        aria-label="Half to keep"
        value={kept.value}
        onChange={({ currentTarget }) => {
          kept.value = currentTarget.value as Half;
        }}
      >
        {halvesOf(editor.format).map((half) => (
          <option key={half} value={half}>
            from {half}
          </option>
        ))}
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
