// The kinds of row in the settings. Each shows one preference, and changes it.
import type { VNode } from 'preact';
import { type Preferences, prefer, preferences } from '../../kit/preferences.ts';

type NameOf<Value> = { [Name in keyof Preferences]: Preferences[Name] extends Value ? Name : never }[keyof Preferences];

interface SliderProps {
  name: NameOf<number>;
  label: string;
  range: [min: number, max: number, step: number];
  show(value: number): string;
}

export function Slider({ name, label, range: [min, max, step], show }: SliderProps): VNode {
  const value = preferences.value[name];
  return (
    <label class="settings-row">
      <span>{label}</span>
      <input
        type="range"
        {...{ min, max, step, value }}
        aria-valuetext={show(value)}
        onInput={({ currentTarget }) => prefer({ [name]: currentTarget.valueAsNumber })}
      />
      <small aria-hidden="true">{show(value)}</small>
    </label>
  );
}

export function Switch({ name, label, note }: { name: NameOf<boolean>; label: string; note: string }): VNode {
  return (
    <label class="settings-row settings-switch">
      <span>
        {label} <small>{note}</small>
      </span>
      <input
        type="checkbox"
        checked={preferences.value[name]}
        onChange={({ currentTarget }) => prefer({ [name]: currentTarget.checked })}
      />
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  captions: Record<Value, string>;
  value: Value;
  onChoose(value: Value): void;
}

export function Choice<Value extends string>({ label, captions, value, onChoose }: ChoiceProps<Value>): VNode {
  return (
    <div class="settings-choice" role="radiogroup" aria-label={label}>
      {(Object.keys(captions) as Value[]).map((each) => (
        <label key={each}>
          <input type="radio" name={`settings ${label}`} checked={each === value} onChange={() => onChoose(each)} />
          <span>{captions[each]}</span>
        </label>
      ))}
    </div>
  );
}

interface PickProps<Name extends NameOf<string>> {
  name: Name;
  label: string;
  captions: Record<Preferences[Name], string>;
}

export function Pick<Name extends NameOf<string>>({ name, label, captions }: PickProps<Name>): VNode {
  return (
    <div class="settings-row">
      <span>{label}</span>
      <Choice
        {...{ label, captions }}
        value={preferences.value[name]}
        onChoose={(value) => prefer({ [name]: value })}
      />
    </div>
  );
}
