// A button for something that cannot be taken back. It asks first, in a dialog whose focus starts on Cancel.
import './confirm.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { showModal } from '../settings/modal.tsx';

interface Props {
  /** Says what would be lost. */
  question: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  onConfirm(): void;
  /** It is `button` unless given. */
  class?: string;
  /** While there is nothing to lose, one press is enough. */
  isHarmless?: boolean;
  'aria-label'?: string;
  'data-back'?: boolean;
  children: ComponentChildren;
}

export function ConfirmButton({ question, confirm, onConfirm, isHarmless, children, ...attributes }: Props): VNode {
  const asking = useRef<AbortController>(undefined);
  const goAhead = useRef(onConfirm);
  goAhead.current = onConfirm;
  // The question is withdrawn when it no longer applies, as when the match has ended by itself.
  useLayoutEffect(() => () => asking.current?.abort(), [isHarmless]);

  function ask(): void {
    asking.current = new AbortController();
    const card = (
      <form class="panel card confirm" method="dialog">
        <h2>{question}</h2>
        <div class="buttons">
          <button class="button" type="submit" autofocus>
            Cancel
          </button>
          <button class="button pink" type="submit" onClick={() => goAhead.current()}>
            {confirm}
          </button>
        </div>
      </form>
    );
    showModal(question, card, () => {}, asking.current.signal);
  }

  return (
    <button
      class="button"
      type="button"
      aria-haspopup={isHarmless ? undefined : 'dialog'}
      onClick={() => (isHarmless ? onConfirm() : ask())}
      {...attributes}
    >
      {children}
    </button>
  );
}
