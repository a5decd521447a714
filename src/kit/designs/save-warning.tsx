// Says that work is not being saved, for as long as that is so, and offers it as a download.
import './save-warning.css';
import type { VNode } from 'preact';
import { exportDesigns } from './archive.ts';
import { saveFailure, syncFailure } from './save-queue.ts';

export function SaveWarning(): VNode | null {
  const failure = saveFailure.value || syncFailure.value;
  if (!failure) return null;
  return (
    <div class="save-warning">
      <p role="alert">{failure} Download your work to keep it.</p>
      <button type="button" onClick={exportDesigns}>
        Download my designs
      </button>
    </div>
  );
}
