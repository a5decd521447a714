// The game's button. While a pad is in use, it shows the pad's button for the same action.
import type { JSX } from 'preact';
import { deviceInHand } from '../../../../src/kit/turn-input.ts';

type Props = { label: string; look?: string; padKey?: string } & JSX.IntrinsicElements['button'];

export const Button = ({ label, look = '', padKey, ...attributes }: Props): JSX.Element => (
  <button type="button" class={`kota-button ${look}`} {...attributes}>
    {label} {padKey && deviceInHand.value === 'pad' && <kbd class="kota-pad-key">{padKey}</kbd>}
  </button>
);
