// The host brings a map or rules of his own: from files, from My designs, or from the game's generator.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Mode } from '../../engine/game.ts';
import type { Design } from '../../engine/settings.ts';
import { listDesigns } from '../../kit/designs/store.ts';
import { useReading } from '../../kit/designs/use-designs.ts';
import { designFrames } from '../../protocol/designs.ts';
import { claimHandover } from '../designer/room-handover.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import { Button, FileButton } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import type { Session } from '../session.ts';

export function OwnDesign({ session, game, mode }: { session: Session; game: string; mode: Mode }): VNode {
  const [isGenerating, setIsGenerating] = useState(false);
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

  /** It is played by the rules that the host has loaded, if he has. */
  async function generate(): Promise<Design> {
    const { drawMapSeed, newMap } = await import('../designer/new-map.ts').catch(() =>
      Promise.reject(new Error(DOWNLOAD_FAILED)),
    );
    const design = await newMap(game, drawMapSeed(), mode.id);
    const own = session.status.peek()?.plan.isCustom ? session.design.peek() : undefined;
    return { ...design, tuning: own?.game === game ? own.tuning : undefined };
  }

  function loadNew(): void {
    setIsGenerating(true);
    void load(generate()).then(() => setIsGenerating(false));
  }

  return (
    <>
      {manifestOf(game).loadGenerator && !mode.isSeries && (
        <Button label="A new map" aria-busy={isGenerating} onClick={isGenerating ? undefined : loadNew} />
      )}
      <FileButton label="Load a map or rules" multiple onPick={loadFiles} />
      {hasDesigns && <Button label="Use my design" aria-haspopup="dialog" onClick={pick} />}
    </>
  );
}
