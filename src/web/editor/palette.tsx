// The tools, and the kinds of things that can be placed.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Kind } from '../../kit/editor-spec.ts';
import { inWords } from '../../kit/plan-art.tsx';
import { footprintOf } from './footprints.ts';
import type { EditorState, Tool } from './state.ts';

const TOOLS = {
  select: ['V', 'M7 3v16l4 -4l3 6l3 -1.5l-3 -5.5h5.5Z'],
  pan: ['H', 'M12 2l4 4h-2.5v4.5H18V8l4 4l-4 4v-2.5h-4.5V18H16l-4 4l-4 -4h2.5v-4.5H6V16l-4 -4l4 -4v2.5h4.5V6H8Z'],
  erase: ['E', 'M3 15L14 4l7 7l-9 9H8ZM8 10l7 7'],
} as const;

function Sample({ editor, kind }: { editor: EditorState; kind: Kind }): VNode {
  return useMemo(() => {
    const thing = editor.format.fresh(kind);
    const { x, z, width, depth } = footprintOf(editor.format, thing);
    const side = Math.max(width, depth) * 1.15;
    return (
      <svg class="plan-art" viewBox={`${x - side / 2} ${z - side / 2} ${side} ${side}`} aria-hidden="true">
        {kind.draw(thing, editor.history.peek().plan.head)}
      </svg>
    );
  }, [editor, kind]);
}

export function Palette({ editor }: { editor: EditorState }): VNode {
  const entry = (tool: Tool, name: string, picture: ComponentChildren, key?: string): VNode => (
    <button
      key={name}
      type="button"
      aria-pressed={editor.tool.value === tool}
      aria-keyshortcuts={key}
      title={key && `${name} (${key})`}
      onClick={() => {
        editor.tool.value = tool;
      }}
    >
      {picture}
      {name}
    </button>
  );
  return (
    <section class="panel editor-palette" aria-label="Palette">
      {Object.entries(TOOLS).map(([tool, [key, path]]) =>
        entry(
          tool as Tool,
          inWords(tool),
          <svg class="editor-tool" viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>,
          key,
        ),
      )}
      {editor.format.editorSpec.kinds.map((kind) => entry(kind, kind.name, <Sample editor={editor} kind={kind} />))}
    </section>
  );
}
