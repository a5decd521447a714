// A keyboard on the screen, for a name or a room code from a pad.
import './on-screen-keyboard.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { announceChange } from '../../kit/input/focus.ts';
import { PAD, watchPads } from '../../kit/input/pads.ts';
import { Button } from '../pages/controls.tsx';
import { showModal } from './modal.tsx';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890'];

const withoutLast = (text: string): string => [...text].slice(0, -1).join('');

function OnScreenKeyboard({ field, label, onDone }: { field: HTMLInputElement; label: string; onDone(): void }): VNode {
  const [text, setText] = useState(field.value);
  const isCapital = field.getAttribute('autocapitalize') === 'characters' || /(^|\s)$/.test(text);
  const add = (letter: string): void =>
    void (text.length !== field.maxLength && setText(text + (isCapital ? letter : letter.toLowerCase())));

  useLayoutEffect(() => {
    if (field.value === text) return;
    field.value = text;
    announceChange(field);
  }, [text]);
  useLayoutEffect(() => {
    const life = new AbortController();
    watchPads(({ pads }) => pads.some(({ pressed }) => pressed.includes(PAD.x)) && setText(withoutLast), life.signal);
    return () => life.abort();
  }, []);

  return (
    <form class="panel card speller" method="dialog" onSubmit={onDone}>
      <p>
        {label}
        <output class="field" dir="auto">
          {text}
        </output>
      </p>
      <div class="speller-keys">
        {LETTERS.map((letter) => (
          <Button key={letter} label={letter} onClick={() => add(letter)} />
        ))}
      </div>
      <div class="buttons">
        <Button label="Space" onClick={() => add(' ')} />
        <button class="button" type="button" onClick={() => setText(withoutLast)}>
          Delete <kbd>X</kbd>
        </button>
        <Button label="Done" colour="gold" type="submit" />
      </div>
    </form>
  );
}

/** Done also sends the field's form, as Enter would. */
export function openKeyboard(field: HTMLInputElement): void {
  const label = field.ariaLabel ?? field.labels?.[0]?.textContent ?? field.placeholder;
  let isDone = false;
  const onDone = (): void => {
    isDone = true;
  };
  showModal('Letters', <OnScreenKeyboard {...{ field, label, onDone }} />, () => isDone && field.form?.requestSubmit());
}
