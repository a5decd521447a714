// One field of the inspector, in the form that its schema calls for.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Outline } from '../../engine/files/outline.ts';
import { clamp } from '../../engine/maths.ts';
import { inWords } from '../../kit/plan-art.tsx';
import { option } from '../pages/controls.tsx';

export interface FieldProps {
  label: string;
  outline: Outline;
  /** Undefined where the selected things differ. */
  value: unknown;
  onChange(value: unknown): void;
}

const optionsOf = (choices: unknown[]): VNode[] => choices.map(String).map((choice) => option(choice, inWords(choice)));

/** What is typed counts on Enter or on leaving, so that a board does not shrink to 2 on the way to 21. */
function Typed({ label, outline, value = '', onChange }: FieldProps): VNode {
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped(undefined), [value]);
  const { type, minimum = 0, maximum = 0, maxLength = 0 } = outline;
  function commit(text: string): void {
    setTyped(undefined);
    const number = type === 'integer' ? Math.round(Number(text)) : Number(text);
    if (type === 'string') onChange(text);
    else if (text) onChange(clamp(number, minimum, maximum));
  }
  // Leaving the page counts as leaving the field, but only for words: half a number could shrink the board.
  useLayoutEffect(() => {
    const leaving = new AbortController();
    if (typed && type === 'string')
      for (const event of ['pagehide', 'popstate'])
        addEventListener(event, () => commit(typed), { signal: leaving.signal });
    return () => leaving.abort();
  });
  const common = {
    value: typed ?? String(value),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setTyped(currentTarget.value),
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) => commit(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is inside it
    <label class={type === 'string' ? 'wide' : undefined}>
      {label}
      {type !== 'string' ? (
        <input type="number" min={minimum} max={maximum} step={type === 'integer' ? 1 : 'any'} {...common} />
      ) : maxLength > 100 ? (
        <textarea rows={3} maxLength={maxLength} {...common} />
      ) : (
        <input type="text" maxLength={maxLength} {...common} />
      )}
    </label>
  );
}

function Several({ label, outline, value = [], onChange }: FieldProps): VNode {
  const items = value as string[];
  return (
    <fieldset class="wide">
      <legend>{label}</legend>
      {items.map((item, index) => (
        <button
          key={index}
          type="button"
          aria-label={`Remove ${item}`}
          onClick={() => onChange(items.toSpliced(index, 1))}
        >
          {inWords(item)} ×
        </button>
      ))}
      {items.length < outline.maxItems! && (
        <select
          aria-label={`Add to ${label}`}
          value=""
          onChange={({ currentTarget }) => onChange([...items, currentTarget.value])}
        >
          <option value="">Add…</option>
          {optionsOf(outline.items!.enum!)}
        </select>
      )}
    </fieldset>
  );
}

export function Field(props: FieldProps): VNode {
  const { label, outline, value, onChange } = props;
  if (outline.items) return <Several {...props} />;
  if (outline.type === 'boolean') {
    return (
      <label class="wide tick">
        <input type="checkbox" checked={value === true} onChange={() => onChange(!value)} />
        {label}
      </label>
    );
  }
  if (!outline.enum) return <Typed {...props} />;
  return (
    <label class="wide">
      {label}
      <select value={String(value)} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {optionsOf(outline.enum)}
      </select>
    </label>
  );
}
