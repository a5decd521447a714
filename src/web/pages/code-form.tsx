// Where a guest types a room's code.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { readCode } from '../../protocol/codes.ts';
import { goTo } from '../route.ts';
import { Button, Complaint } from './controls.tsx';
import { submitted } from './use-task.tsx';

export function CodeForm(): VNode {
  const isWrong = useSignal(false);

  function join(event: SubmitEvent): void {
    const code = readCode(submitted(event, 'code'));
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
      <Button label="Join" colour="teal" type="submit" />
      <Complaint text={isWrong.value && 'A room code is four letters.'} />
    </form>
  );
}
