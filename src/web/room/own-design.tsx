// The host brings a map or rules of his own: from files, or from My designs.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Design } from '../../engine/settings.ts';
import { listDesigns } from '../../kit/designs/store.ts';
import { useReading } from '../../kit/designs/use-designs.ts';
import { designFrames } from '../../protocol/designs.ts';
import { claimHandover } from '../designer/room-handover.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import { Button, FileButton } from '../pages/controls.tsx';
import type { Session } from '../session.ts';

export function OwnDesign({ session, game }: { session: Session; game: string }): VNode {
  const hasDesigns = useReading(game, async () => {
    const lists = await Promise.all([listDesigns('map', game), listDesigns('rules', game)]);
    return lists.flat().length > 0;
  });

  async function load(design: Design | Promise<Design>): Promise<void> {
    try {
      for (const frame of designFrames(await design)) session.client.send(frame);
    } catch (error) {
      session.notice.value = { text: (error as Error).message };
    }
  }

  useEffect(() => {
    const design = claimHandover(session.code);
    if (design) void load(design);
  }, [session]);

  function pick(): void {
    import('../designer/design-dialog.tsx').then(
      ({ askForDesign }) => askForDesign(game, load),
      () => load(Promise.reject(new Error(DOWNLOAD_FAILED))),
    );
  }

  const loadFiles = (...files: File[]): void =>
    void load(import('../designer/design-files.ts').then(({ designIn }) => designIn(files, game)));

  return (
    <>
      <FileButton label="Load a map or rules" multiple onPick={loadFiles} />
      {hasDesigns && <Button label="Use my design" aria-haspopup="dialog" onClick={pick} />}
    </>
  );
}
