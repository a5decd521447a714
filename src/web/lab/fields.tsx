// The kinds of field in the lab's form.
import '../designer/design-picker.css';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { clamp } from '../../engine/maths.ts';
import { option } from '../pages/controls.tsx';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Menu(props: FieldProps<string> & { offers: readonly (readonly [string, string])[] }): VNode {
  const id = useId();
  return (
    <div class="form-field">
      <label for={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={({ currentTarget }) => props.onChange(currentTarget.value)}>
        {props.offers.map(([value, caption]) => option(value, caption))}
      </select>
    </div>
  );
}

/** What is typed stays as it is until the field is left, and then shows the nearest value that is allowed. */
export function Amount(props: FieldProps<number> & { min: number; max: number; isWhole?: boolean }): VNode {
  const { label, value, min, max, isWhole, onChange } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  function take(input: HTMLInputElement): void {
    const number = input.valueAsNumber;
    setTyped(input.value);
    if (Number.isFinite(number)) onChange(clamp(isWhole ? Math.round(number) : number, min, max));
  }
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      <input
        {...{ id, min, max }}
        type="number"
        step={isWhole ? 1 : 'any'}
        value={typed ?? value}
        onInput={({ currentTarget }) => take(currentTarget)}
        onBlur={() => setTyped(undefined)}
      />
    </div>
  );
}

export function Words({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <label class="form-field">
      {label}
      <input
        value={value}
        maxLength={500}
        autocapitalize="none"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
