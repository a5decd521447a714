// The host brings a map or rules of his own: from files, or the draft that the editor left in this browser.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { designFrames } from '../../protocol/designs.ts';
import type { Design } from '../../sim/settings.ts';
import { claimsDraft, draft } from '../designer/draft.ts';
import type { Session } from '../session.ts';

export function OwnDesign({ session, game }: { session: Session; game: string }): VNode {
  const own = session.code || draft()?.game === game ? draft() : undefined;

  async function load(design: Design | Promise<Design>): Promise<void> {
    try {
      for (const frame of designFrames(await design)) session.client.send(frame);
    } catch (error) {
      session.notice.value = { text: (error as Error).message };
    }
  }

  useEffect(() => {
    if (own && claimsDraft(session.code)) void load(own);
  }, [session]);

  function loadFiles(input: HTMLInputElement): void {
    const files = [...input.files!];
    // So that the same file can be picked again once it is mended.
    input.value = '';
    if (files.length) void load(import('../designer/design-files.ts').then(({ designIn }) => designIn(files, game)));
  }

  return (
    <>
      <label class="button">
        Load a map or rules
        <input class="unseen" type="file" multiple onChange={({ currentTarget }) => loadFiles(currentTarget)} />
      </label>
      {own && (
        <button class="button" type="button" onClick={() => load(own)}>
          Use my draft
        </button>
      )}
    </>
  );
}
