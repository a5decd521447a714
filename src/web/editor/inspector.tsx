// Every field of what is selected, and of the whole map.
import type { VNode } from 'preact';
import type { Thing } from '../../kit/editor-spec.ts';
import { DesignPicker } from '../designer/design-picker.tsx';
import { Button, option } from '../pages/controls.tsx';
import type { Camera } from './camera.ts';
import { deleteChosen, duplicateChosen, turnChosen } from './commands.ts';
import { change, changeHead } from './edits.ts';
import { Field } from './field.tsx';
import { Hint } from './hint.tsx';
import type { EditorState } from './state.ts';

/** Those that all the selected things have. A board's pieces are told apart in the palette, not here. */
function fieldsOf(editor: EditorState, chosen: readonly Thing[]): VNode[] {
  const { format } = editor;
  const first = chosen[0]!;
  const set = (how: (thing: Thing) => Thing): void => {
    const edit = change(format, editor.plan, editor.chosen.value, how);
    if (format.isBoard && !edit.chosen.every((thing) => format.isOn(editor.plan.head, thing)))
      editor.complain('That square is off the board.');
    else editor.apply(edit);
  };
  const shared = (read: (thing: Thing) => unknown): unknown =>
    chosen.every((thing) => read(thing) === read(first)) ? read(first) : undefined;
  if (chosen.some(({ list }) => list !== first.list)) return [];
  return Object.entries(format.fieldsOf(first.list)).flatMap(([key, outline]) => {
    if (format.isBoard && key in (format.kindOf(first).is ?? {})) return [];
    if (key !== 'to') {
      const onChange = (value: unknown): void => set((thing) => ({ ...thing, [key]: value }));
      return (
        <Field key={key} label={format.labelOf(key)} {...{ outline, onChange }} value={shared((thing) => thing[key])} />
      );
    }
    return (['x', 'z'] as const).map((axis) => (
      <Field
        key={`to ${axis}`}
        label={`To ${format.labelOf(axis)}`}
        outline={outline.properties![axis]!}
        value={shared((thing) => (thing.to ?? thing)[axis])}
        onChange={(value) => set((thing) => ({ ...thing, to: { x: thing.x, z: thing.z, ...thing.to, [axis]: value } }))}
      />
    ));
  });
}

/** A way to select without pointing, and to reach what lies under something else. */
function Finder({ editor, camera }: { editor: EditorState; camera: Camera }): VNode {
  const [{ things }, chosen] = [editor.plan, editor.chosen.value];
  function pick(index: number): void {
    editor.chosen.value = things[index] ? [things[index]] : [];
    editor.tool.value = 'select';
    if (things[index]) camera.reveal(things[index]);
  }
  return (
    <select
      class="wide"
      aria-label="Selected thing"
      value={chosen.length === 1 ? things.indexOf(chosen[0]!) : -1}
      onChange={({ currentTarget }) => pick(Number(currentTarget.value))}
    >
      <option value={-1}>{chosen.length > 1 ? `${chosen.length} things` : 'Nothing'}</option>
      {things.map((thing, index) => option(index, `${editor.format.kindOf(thing).name} at ${thing.x}, ${thing.z}`))}
    </select>
  );
}

export function Selection({ editor, camera }: { editor: EditorState; camera: Camera }): VNode {
  const chosen = editor.chosen.value;
  const actions = {
    Duplicate: () => duplicateChosen(editor),
    ...(!editor.format.isBoard && { Rotate: () => turnChosen(editor, 90) }),
    Delete: () => deleteChosen(editor),
  };
  return (
    <section class="editor-fields" aria-label="Selection">
      <h2 class="wide">Selection</h2>
      <Hint editor={editor} />
      <Finder editor={editor} camera={camera} />
      {chosen.length > 0 && fieldsOf(editor, chosen)}
      {chosen.length > 0 && (
        <div class="buttons wide">
          {Object.entries(actions).map(([name, act]) => (
            <Button key={name} label={name} onClick={act} />
          ))}
        </div>
      )}
    </section>
  );
}

export function MapFields({ editor }: { editor: EditorState }): VNode {
  const { format, plan, modes, work } = editor;
  const hidden = [...format.lists, ...(format.editorSpec.idleFields?.(plan) ?? [])];
  const fields = Object.entries(format.outlines).filter(([key, field]) => !hidden.includes(key) && !('const' in field));
  return (
    <section class="editor-fields" aria-label="Map">
      <h2 class="wide">Map</h2>
      {fields.map(([key, outline]) => (
        <Field
          key={key}
          label={format.labelOf(key)}
          outline={outline}
          value={plan.head[key]}
          onChange={(value) => editor.apply(changeHead(format, editor.plan, { [key]: value }))}
        />
      ))}
      {modes.length > 1 && (
        <label class="wide">
          Mode to try it in
          <select
            value={editor.design.mode}
            onChange={({ currentTarget }) => editor.step({ mode: currentTarget.value })}
          >
            {modes.map(({ id, name }) => option(id, name))}
          </select>
        </label>
      )}
      <DesignPicker
        label="Rules to try it with"
        game={format.game.id}
        kind="rules"
        offers={[['', 'Standard']]}
        value={work.rules ?? ''}
        hidesWhenEmpty
        onPick={(rules) => editor.step({ rules: rules || undefined })}
      />
    </section>
  );
}
