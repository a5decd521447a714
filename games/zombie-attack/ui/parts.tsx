// Small parts that the day and the night share.
import type { ComponentChildren, JSX } from 'preact';
import { deviceInHand } from '../../../src/kit/turn-input.ts';
import type { Grip } from '../rules/combat/arming.ts';
import { ICONS, type IconName } from './icons.ts';

export const GRIP_NAMES: Record<Grip, string> = { left: 'Left', right: 'Right', both: 'Both' };

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class={`za-icon za-icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

/** The gamepad button for the same action, shown while a gamepad is in use. */
export const PadKey = ({ name }: { name: string }): JSX.Element | null =>
  deviceInHand.value === 'pad' ? <kbd>{name}</kbd> : null;

interface Figure {
  icon: IconName;
  label: string;
  value: number | string;
}

/** A number with its icon. The label is the tooltip, and is read by screen readers. */
export const Stat = ({ icon, label, value }: Figure): JSX.Element => (
  <span class="za-stat" title={label}>
    <Icon name={icon} />
    <span class="za-unseen">{label} </span>
    {value}
  </span>
);

/** A decorative thumbnail. */
export const Picture = ({ kind, of }: { kind: 'face' | 'weapon'; of: string }): JSX.Element =>
  of ? <img class={`za-${kind}`} src={of} alt="" draggable={false} /> : <span class={`za-${kind}`} />;

/** A number with its icon and its name. */
export const Fact = ({ icon, label, value }: Figure): JSX.Element => (
  <span class="za-fact">
    <Icon name={icon} />
    <small>{label} </small>
    <b>{value} </b>
  </span>
);

interface CardProps {
  /** Identifies the button, so that its focus can be restored. */
  name: string;
  isTaken: boolean;
  isOpen: boolean;
  onTap(): void;
  children: ComponentChildren;
}

export const Card = ({ name, isTaken, isOpen, onTap, children }: CardProps): JSX.Element => (
  <button type="button" class="za-card" data-name={name} aria-pressed={isTaken} disabled={!isOpen} onClick={onTap}>
    {children}
    {isTaken && <Icon name="tick" />}
  </button>
);
