// Where a guest types a room's code.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { readCode } from '../../protocol/codes.ts';
import { goTo } from '../route.ts';

export function CodeForm(): VNode {
  const isWrong = useSignal(false);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const code = readCode(String(new FormData(event.currentTarget as HTMLFormElement).get('code')));
    isWrong.value = !code;
    if (code) goTo(`/r/${code}`);
  }

  return (
    <form class="entry" onSubmit={join}>
      <input
        class="field code-field"
        name="code"
        aria-label="Room code"
        placeholder="CODE"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button class="button teal" type="submit">
        Join
      </button>
      {isWrong.value && (
        <p class="complaint" role="alert">
          A room code is four letters.
        </p>
      )}
    </form>
  );
}
