// A menu of one game's saved maps or rule sets.
import './design-picker.css';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { allDesigns } from '../../kit/designs/store.ts';
import { useReading } from '../../kit/designs/use-designs.ts';
import { option } from '../pages/controls.tsx';

interface Props {
  label: string;
  game: string;
  kind: 'map' | 'rules';
  /** What else there is to pick, such as the shipped maps or `['', 'Standard']`. It comes first. */
  offers: readonly (readonly [value: string, caption: string])[];
  value: string;
  /** It shows nothing while there is no such design. */
  hidesWhenEmpty?: boolean;
  onPick(id: string): void;
}

export function DesignPicker({ label, game, kind, offers, value, hidesWhenEmpty, onPick }: Props): VNode | null {
  const field = useId();
  const own = (useReading('all', allDesigns) ?? []).filter(
    (entry) => entry.kind === kind && entry.game === game && (!entry.deletedAt || entry.id === value),
  );
  if (hidesWhenEmpty && !own.length) return null;
  return (
    <div class="form-field design-picker">
      <label for={field}>{label}</label>
      <select id={field} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {offers.map(([id, caption]) => option(id, caption))}
        {own.length > 0 && (
          <optgroup label="My designs">
            {own.map(({ id, name, deletedAt }) => (
              <option key={id} value={id} selected={id === value}>
                {deletedAt ? `${name} (deleted)` : name}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </div>
  );
}
