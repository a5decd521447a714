// A board's squares as buttons, so that a keyboard or a screen reader can work on it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Spot } from '../../engine/vector.ts';
import type { Camera } from './camera.ts';
import { ARROWS } from './commands.ts';
import type { EditorState } from './state.ts';
import { tapAt } from './strokes.ts';

export function Squares({ editor, camera }: { editor: EditorState; camera: Camera }): VNode {
  const { head, things } = editor.plan;
  const [focused, setFocused] = useState(0);
  const names = Array.from({ length: head.width * head.depth }, (): string[] => []);
  const cellOf = ({ x, z }: Spot): number => (z - 1) * head.width + x - 1;
  const spotOf = (cell: number): Spot => ({ x: (cell % head.width) + 1, z: Math.floor(cell / head.width) + 1 });
  for (const thing of things) names[cellOf(thing)]?.push(editor.format.kindOf(thing).name);

  /** With Shift, an arrow is left to move the selection. */
  function onKey(event: KeyboardEvent, at: Spot): void {
    const arrow = event.shiftKey ? undefined : ARROWS[event.key];
    const next = arrow && { x: at.x + arrow.x, z: at.z + arrow.z };
    if (!next && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!next) tapAt(editor, at, event.shiftKey);
    else if (editor.format.isOn(head, next)) {
      ((event.currentTarget as Element).parentElement!.children[cellOf(next)] as SVGElement).focus();
      camera.reveal(next);
    }
  }

  return (
    <g class="plan-squares">
      {names.map((held, cell) => {
        const at = spotOf(cell);
        return (
          // biome-ignore lint/a11y/useSemanticElements: a drawing cannot hold a button element
          <rect
            key={cell}
            {...{ x: at.x - 0.5, y: at.z - 0.5, width: 1, height: 1 }}
            role="button"
            aria-label={`Row ${at.z}, column ${at.x}: ${held.join(', ') || 'Ground'}`}
            tabindex={cell === Math.min(focused, names.length - 1) ? 0 : -1}
            onFocus={() => setFocused(cell)}
            onKeyDown={(event) => onKey(event, at)}
            onClick={({ detail }) => detail || tapAt(editor, at)}
          />
        );
      })}
    </g>
  );
}
