// Small parts that the day and the night share.
import type { ComponentChildren, JSX } from 'preact';
import { deviceInHand } from '../../../src/kit/turn-input.ts';
import type { Grip } from '../rules/combat/arming.ts';

/** The game's icons, as filled paths on a 24 grid. */
const ICONS = {
  play: 'M6 3l15 9-15 9z',
  pause: 'M5 3h5v18H5zM14 3h5v18h-5z',
  step: 'M4 4l12 8-12 8zM17 4h4v16h-4z',
  skip: 'M1 5l9 7-9 7zM10 5l9 7-9 7zM19 5h3.5v14H19z',
  up: 'M12 4l9 10h-5.5v6h-7v-6H3z',
  tick: 'M2 13l3.5-3.5 4 4L19 4l3.5 3.5-13 13z',
  person: 'M12 2a5 5 0 110 10 5 5 0 010-10zM3 22c0-11 18-11 18 0z',
  zombie:
    'M12 2C0 2 0 15 6 17v5h3v-3h1.5v3h3v-3H15v3h3v-5c6-2 6-15-6-15zM8 8a3 3 0 110 6 3 3 0 010-6zM16 9a2 2 0 110 4 2 2 0 010-4z',
  evasion: 'M1 4h6l7 8-7 8H1l7-8zM10 4h6l7 8-7 8h-6l7-8z',
  hand: 'M7 13V5a1.5 1.5 0 013 0v5h.7V3a1.5 1.5 0 013 0v7h.7V4a1.5 1.5 0 013 0v7h.7V7a1.4 1.4 0 012.8 0v8c0 9-11 10-14 4l-4-6c-1-2 1.5-3 2.5-1.5z',
  blow: 'M12 0l2.5 7L21 3l-3 7 6 3-7 2 2 8-7-5-6 5 1-8-7-2 6-3-3-7 6.5 4z',
  health: 'M12 22C-6 10 5-3 12 6c7-9 18 4 0 16z',
  die: 'M12 1l10 5.5v11L12 23 2 17.5v-11zM12 6l-6 10h12z',
  uses: 'M20 12a8 8 0 11-3-6.2L19.5 3v8h-8l3-3A5 5 0 1017 12z',
  clock: 'M12 1a11 11 0 110 22 11 11 0 010-22zM10.5 5v8.5l6 3.5 1.5-2.5-4.5-2.7V5z',
  moon: 'M10 2a10.2 10.2 0 1012 12A8.5 8.5 0 0110 2z',
};

type IconName = keyof typeof ICONS;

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
    <span class="unseen">{label} </span>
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
