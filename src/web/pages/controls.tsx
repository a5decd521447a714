// The buttons, links and messages that every page shares.
import type { JSX, VNode } from 'preact';
import { addressOf } from '../base.ts';
import { followLink } from '../route.ts';

interface ButtonProps {
  label: string;
  colour?: 'gold' | 'pink' | 'teal';
}

const classOf = (colour: ButtonProps['colour']): string => (colour ? `button ${colour}` : 'button');

export function Button({ label, colour, ...attributes }: ButtonProps & JSX.IntrinsicElements['button']): VNode {
  return (
    <button class={classOf(colour)} type="button" {...attributes}>
      {label}
    </button>
  );
}

/** Looks like a button, and leads to the page of the arcade whose path is `to`. */
export function LinkButton({ label, colour, to, ...attributes }: ButtonProps & { to: string }): VNode {
  return (
    <a class={classOf(colour)} href={addressOf(to)} onClick={followLink} {...attributes}>
      {label}
    </a>
  );
}

export function FileButton(props: { label: string; multiple?: boolean; onPick(...files: File[]): void }): VNode {
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...input.files!];
    // So that the same file can be picked again once it is mended.
    input.value = '';
    if (files.length) props.onPick(...files);
  }
  return (
    <label class="button">
      {props.label}
      <input class="unseen" type="file" multiple={props.multiple} onChange={pick} />
    </label>
  );
}

/** An error message. Without a text it shows nothing. */
export function Complaint({ text }: { text: string | false | undefined }): VNode | null {
  return text ? (
    <p class="complaint" role="alert">
      {text}
    </p>
  ) : null;
}

/** One entry of a `select`. */
export const option = (value: string | number, caption: string): VNode => (
  <option key={value} value={value}>
    {caption}
  </option>
);
