// A modal dialog that keeps the keyboard focus until it is closed.
import { type ComponentChildren, render } from 'preact';
import { Paints } from '../art/palette.tsx';

export function openModal(
  root: HTMLElement,
  label: string,
  content: (close: () => void) => ComponentChildren,
): Promise<void> {
  const opener = document.activeElement;
  return new Promise((resolve) => {
    function close(): void {
      render(null, root);
      if (opener instanceof HTMLElement) opener.focus();
      resolve();
    }
    function onKeyDown(event: KeyboardEvent): void {
      event.stopPropagation();
      if (event.key !== 'Escape') return;
      event.preventDefault();
      close();
    }
    render(
      <dialog class="kota kota-sheet" aria-label={label} onKeyDown={onKeyDown} onClose={close}>
        <Paints />
        {content(close)}
      </dialog>,
      root,
    );
    root.querySelector('dialog')!.showModal();
  });
}
