// A dialog of presets, of which one may be taken.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Tool } from './controls.tsx';
import type { Offer } from './editor-state.ts';
import { Thumbnail } from './thumbnail.tsx';

export function Picker({ offer, onClose }: { offer: Offer; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current!.showModal();
    dialog.current!.querySelector<HTMLElement>('li button')!.focus();
  }, []);
  // Closing it properly gives the focus back to the button that opened it.
  function close(): void {
    dialog.current!.close();
    onClose();
  }
  return (
    <dialog ref={dialog} class="panel sb-picker" aria-label={offer.title} onClose={onClose}>
      <header>
        <h2>{offer.title}</h2>
        <Tool sign="remove" label="Close" look="za-button" act={close} />
      </header>
      <ul>
        {offer.presets.map(({ title, about, weapon, value }, index) => (
          <li key={index}>
            <button
              type="button"
              onClick={() => {
                close();
                offer.take(value);
              }}
            >
              {weapon && <Thumbnail subject="weapon" name={weapon} />}
              <span>
                <b>{title}</b> <small>{about}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </dialog>
  );
}
