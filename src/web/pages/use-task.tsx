// Work that a button starts, and that may fail with a message for the player.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Complaint } from './controls.tsx';

export interface Task {
  /** Does nothing while earlier work is still running. */
  run(work: () => Promise<unknown>): void;
  /** Why the last work failed. */
  errorMessage: VNode | null;
}

export function useTask(): Task {
  const isRunning = useRef(false);
  const [failure, setFailure] = useState('');
  function run(work: () => Promise<unknown>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setFailure('');
    void work()
      .catch((error: Error) => setFailure(error.message))
      .finally(() => {
        isRunning.current = false;
      });
  }
  const errorMessage = failure ? <Complaint text={failure} /> : null;
  return { run, errorMessage };
}

/** Stops a form from loading a page, and gives the text of one of its fields. */
export function submitted(event: SubmitEvent, field: string): string {
  event.preventDefault();
  return String(new FormData(event.currentTarget as HTMLFormElement).get(field));
}
