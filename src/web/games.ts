// The browser's side of the catalog: each game's picture, and its screen, which is loaded on demand.
import { useEffect, useState } from 'preact/hooks';
import { listingOf } from '../catalog/catalog.ts';
import type { GameUi } from '../kit/screen.ts';
import type { Game } from '../sim/game.ts';
import crownChaseCover from './covers/crown-chase.webp';
import snowWarsCover from './covers/snow-wars.webp';

const SCREENS: Record<string, { cover: string; load(): Promise<{ ui: GameUi }> }> = {
  'crown-chase': { cover: crownChaseCover, load: () => import('../games/crown-chase/ui/ui.ts') },
  'snow-wars': { cover: snowWarsCover, load: () => import('../games/snow-wars/ui/ui.ts') },
};

export interface LoadedGame {
  game: Game;
  ui: GameUi;
}

export const coverOf = (id: string): string => SCREENS[id]!.cover;

const loaded = new Map<string, LoadedGame>();

export async function loadGame(id: string): Promise<LoadedGame> {
  const [game, { ui }] = await Promise.all([listingOf(id).loadRules(), SCREENS[id]!.load()]);
  if (!loaded.has(id)) loaded.set(id, { game, ui });
  return loaded.get(id)!;
}

export const DOWNLOAD_FAILED = 'The game could not be downloaded. Check the connection, and reload the page.';

/** Undefined while it loads. */
export function useGame(id: string): LoadedGame | 'failed' | undefined {
  const [settled, setSettled] = useState<{ id: string; hasFailed: boolean }>();
  useEffect(() => {
    loadGame(id).then(
      () => setSettled({ id, hasFailed: false }),
      () => setSettled({ id, hasFailed: true }),
    );
  }, [id]);
  return loaded.get(id) ?? (settled?.id === id && settled.hasFailed ? 'failed' : undefined);
}
