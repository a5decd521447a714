// What can be done next with the tool in hand, in a sentence or two.
import type { VNode } from 'preact';
import type { EditorState } from './state.ts';

function hintFor({ tool: { value: tool }, chosen, format, plan }: EditorState): string {
  if (tool === 'pan') return 'Drag to look around. The wheel or two fingers zoom.';
  if (tool === 'erase') return 'Press or drag over things to remove them.';
  if (tool !== 'select') {
    if (format.isBoard) return `${tool.name}: press a square, or drag to paint.`;
    return `${tool.name}: ${format.fresh(tool).to ? 'drag from one end to the other' : 'press where it should go'}.`;
  }
  if (!chosen.value.length) {
    const twins = format.editorSpec.isTwinned?.(plan.head)
      ? ' Faded things are twins, which follow their originals.'
      : '';
    return `Pick from the palette to build. Press a thing, or drag a box, to select.${twins}`;
  }
  if (format.isBoard) return 'Drag to move, or use Shift and the arrow keys.';
  return `Drag to move, or use the arrow keys.${chosen.value.length > 1 ? '' : ' The handles resize or turn it.'}`;
}

export const Hint = ({ editor }: { editor: EditorState }): VNode => <p class="editor-hint wide">{hintFor(editor)}</p>;
