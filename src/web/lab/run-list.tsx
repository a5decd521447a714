// The runs of this game that the browser has kept.
import type { VNode } from 'preact';
import { dateText } from '../../kit/designs/date-text.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import type { Runner } from './runner.ts';

export function RunList({ runner }: { runner: Runner }): VNode | null {
  const run = runner.run.value;
  const runs = runner.runs.value;
  if (!runs.length) return null;
  return (
    <details class="panel lab-runs">
      <summary>Kept runs ({runs.length})</summary>
      <ul>
        {runs.map((entry) => (
          <li key={entry.id}>
            <button type="button" aria-current={entry.id === run?.id} onClick={() => runner.show(entry)}>
              <bdi>{entry.caption}</bdi>
              <small>
                {dateText(entry.startedAt)} · <bdi>{entry.rules.join(' against ')}</bdi>
              </small>
            </button>
            <ConfirmButton
              class="lab-link"
              question="Delete this run and its figures?"
              confirm="Delete the run"
              onConfirm={() => runner.delete(entry.id)}
            >
              Delete
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </details>
  );
}
