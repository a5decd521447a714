// One option, with all that it offers side by side.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

export type Offers<Value> = readonly (readonly [value: Value, caption: string])[];

/** A row with one offer is no choice, and is left out. */
export function Row<Value>(props: {
  label: string;
  offers: Offers<Value>;
  value: Value;
  suggestion?: { value: Value; why: string };
  onPick(value: Value): void;
}): VNode | null {
  const { label, offers, value, suggestion, onPick } = props;
  const group = useId();
  if (offers.length < 2) return null;
  return (
    <div
      class="choice"
      role="radiogroup"
      aria-label={label}
      data-chosen={offers.find(([offer]) => offer === value)?.[1]}
    >
      <span>{label}</span>
      <div>
        {offers.map(([offer, caption]) => (
          <label key={String(offer)}>
            <input type="radio" name={group} checked={offer === value} onChange={() => onPick(offer)} />
            <span dir="auto">{caption}</span>
          </label>
        ))}
      </div>
      {suggestion && suggestion.value !== value && (
        <small>
          {String(suggestion.value)} is suggested {suggestion.why}.
        </small>
      )}
    </div>
  );
}
