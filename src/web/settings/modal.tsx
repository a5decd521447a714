// A card in a modal dialog, over whatever page is showing.
import './modal.css';
import { render, type VNode } from 'preact';

/** Buttons in a `form` whose method is `dialog` close it, as Esc and a pad's B do. */
export function showModal(label: string, card: VNode, onClose: () => void, until?: AbortSignal): void {
  if (until?.aborted) return;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.className = 'modal';
  dialog.setAttribute('aria-label', label);
  // A game behind it listens on the window.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
    onClose();
  });
  until?.addEventListener('abort', () => dialog.close());
  render(card, dialog);
  dialog.showModal();
}
