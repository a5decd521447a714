// Every field of what is selected, and of the whole map.
import type { VNode } from 'preact';
import type { Thing } from '../../kit/legend.ts';
import { DesignPicker } from '../designer/design-picker.tsx';
import type { Camera } from './camera.ts';
import { deleteChosen, duplicateChosen, turnChosen } from './commands.ts';
import type { Desk } from './desk.ts';
import { change, changeHead } from './edits.ts';
import { Field } from './field.tsx';
import { Hint } from './hint.tsx';

/** Those that all the selected things have. A board's pieces are told apart in the palette, not here. */
function fieldsOf(desk: Desk, chosen: readonly Thing[]): VNode[] {
  const { format } = desk;
  const first = chosen[0]!;
  const set = (how: (thing: Thing) => Thing): void => {
    const edit = change(format, desk.plan, desk.chosen.value, how);
    if (format.isBoard && !edit.chosen.every((thing) => format.isOn(desk.plan.head, thing)))
      desk.complain('That square is off the board.');
    else desk.apply(edit);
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
function Finder({ desk, camera }: { desk: Desk; camera: Camera }): VNode {
  const [{ things }, chosen] = [desk.plan, desk.chosen.value];
  function pick(index: number): void {
    desk.chosen.value = things[index] ? [things[index]] : [];
    desk.tool.value = 'select';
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
      {things.map((thing, index) => (
        <option key={index} value={index}>
          {desk.format.kindOf(thing).name} at {thing.x}, {thing.z}
        </option>
      ))}
    </select>
  );
}

export function Selection({ desk, camera }: { desk: Desk; camera: Camera }): VNode {
  const chosen = desk.chosen.value;
  const actions = {
    Duplicate: () => duplicateChosen(desk),
    ...(!desk.format.isBoard && { Rotate: () => turnChosen(desk, 90) }),
    Delete: () => deleteChosen(desk),
  };
  return (
    <section class="editor-fields" aria-label="Selection">
      <h2 class="wide">Selection</h2>
      <Hint desk={desk} />
      <Finder desk={desk} camera={camera} />
      {chosen.length > 0 && fieldsOf(desk, chosen)}
      {chosen.length > 0 && (
        <div class="buttons wide">
          {Object.entries(actions).map(([name, act]) => (
            <button key={name} class="button" type="button" onClick={act}>
              {name}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

export function MapFields({ desk }: { desk: Desk }): VNode {
  const { format, plan, modes, work } = desk;
  const hidden = [...format.lists, ...(format.legend.idleFields?.(plan) ?? [])];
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
          onChange={(value) => desk.apply(changeHead(format, desk.plan, { [key]: value }))}
        />
      ))}
      {modes.length > 1 && (
        <label class="wide">
          Mode to try it in
          <select value={desk.design.mode} onChange={({ currentTarget }) => desk.step({ mode: currentTarget.value })}>
            {modes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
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
        onPick={(rules) => desk.step({ rules: rules || undefined })}
      />
    </section>
  );
}
