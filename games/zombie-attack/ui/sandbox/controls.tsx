// The sandbox's small controls: a labelled field, an icon button, and a choice between a few options.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LARGEST_NUMBER } from '../../tools/scenario-file.ts';

/** Strokes on a 24 grid. */
const TOOL_ICONS = {
  back: 'M15 5l-7 7 7 7',
  on: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  copy: 'M9 9h11v11H9zM4 15V4h11',
  remove: 'M6 6l12 12M18 6L6 18',
  swap: 'M8 20V4L4 8M16 4v16l4-4',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3',
};

export const ToolIcon = ({ name }: { name: keyof typeof TOOL_ICONS }): JSX.Element => (
  <svg class="sb-sign" viewBox="0 0 24 24" aria-hidden="true">
    <path d={TOOL_ICONS[name]} />
  </svg>
);

interface ToolProps {
  sign: keyof typeof TOOL_ICONS;
  label: string;
  act(): void;
  isOff?: boolean;
  look?: string;
}

/** A disabled one can still hold the focus, so keyboard users keep their place. */
export const Tool = ({ sign, label, act, isOff = false, look = 'sb-tool' }: ToolProps): JSX.Element => (
  <button
    type="button"
    class={look}
    data-sign={sign}
    aria-label={label}
    title={label}
    aria-disabled={isOff}
    onClick={() => isOff || act()}
  >
    <ToolIcon name={sign} />
  </button>
);

interface FieldProps {
  label: string;
  value: string;
  fault: string | undefined;
  set(text: string): void;
  /** The value is text, not a number. */
  isText?: boolean;
  placeholder?: string;
  max?: number;
  /** The id of an error message that covers this value together with others. */
  blame?: string;
}

const NUDGES: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A number is typed as text, since a number field would hide a wrong one. The arrow keys still count up and down. */
export function Field(props: FieldProps): JSX.Element {
  const { label, value, fault, set, isText, placeholder, max = LARGEST_NUMBER, blame } = props;
  const id = useId();
  function nudge(event: KeyboardEvent): void {
    const by = NUDGES[event.key];
    if (!by || isText || !/^\d+$/.test(value)) return;
    event.preventDefault();
    set(`${Math.min(max, Math.max(0, Number(value) + by * (event.shiftKey ? 10 : 1)))}`);
  }
  return (
    <>
      <label class={isText ? 'sb-field sb-words' : 'sb-field'}>
        <span>{label}</span>
        <input
          type="text"
          value={value}
          dir={isText ? 'auto' : undefined}
          inputMode={isText ? 'text' : 'numeric'}
          placeholder={placeholder}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={Boolean(fault ?? blame)}
          aria-describedby={fault ? id : blame}
          onInput={({ currentTarget }) => set(currentTarget.value)}
          onKeyDown={nudge}
        />
      </label>
      {fault && (
        <p id={id} class="sb-fault">
          {label}: {fault}
        </p>
      )}
    </>
  );
}

interface ChoiceProps<Value> {
  label: string;
  captions: readonly (readonly [Value, string])[];
  value: Value;
  set(value: Value): void;
}

export function Choice<Value extends string>({ label, captions, value, set }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="sb-choice" role="radiogroup" aria-label={label}>
      {captions.map(([each, caption]) => (
        <label key={each} data-value={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => set(each)} />
          {caption}
        </label>
      ))}
    </div>
  );
}
