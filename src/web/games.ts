// The browser's side of the catalog: each game's picture, and its screen, which is loaded on demand.
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import crownChaseCover from '../../games/crown-chase/cover.avif';
import apocalypseCover from '../../games/king-of-the-apocalypse/cover.avif';
import shelterCover from '../../games/shelter/cover.avif';
import snowWarsCover from '../../games/snow-wars/cover.avif';
import zombieAttackCover from '../../games/zombie-attack/cover.avif';
import type { Game } from '../engine/game.ts';
import type { EditorSpec } from '../kit/editor-spec.ts';
import type { GameUi } from '../kit/screen.ts';
import type { TurnUi } from '../kit/turn-screen.ts';
import type { WorkshopProps } from '../kit/workshop.ts';
import { listingOf } from '../registry/catalog.ts';

export type WorkshopScreen = ComponentType<WorkshopProps>;

/** A page of a game's own, outside any match. The server lists its address too. */
export interface Workshop {
  label: string;
  path: string;
  load(): Promise<WorkshopScreen>;
}

interface Front {
  cover: string;
  /** A second way in from the front page. */
  shortcut?: { label: string; mode: string };
  workshop?: Workshop;
  /** For a game whose maps the editor opens. */
  loadEditorSpec?(): Promise<{ editorSpec: EditorSpec }>;
  load(): Promise<{ ui: GameUi | TurnUi }>;
}

const SCREENS: Record<string, Front> = {
  'crown-chase': {
    cover: crownChaseCover,
    loadEditorSpec: () => import('../../games/crown-chase/editor/spec.tsx'),
    load: () => import('../../games/crown-chase/ui/ui.ts'),
  },
  'snow-wars': {
    cover: snowWarsCover,
    shortcut: { label: 'Free-for-all', mode: 'free-for-all' },
    loadEditorSpec: () => import('../../games/snow-wars/editor/spec.tsx'),
    load: () => import('../../games/snow-wars/ui/ui.ts'),
  },
  'king-of-the-apocalypse': {
    cover: apocalypseCover,
    shortcut: { label: 'Learn', mode: 'puzzles' },
    loadEditorSpec: () => import('../../games/king-of-the-apocalypse/editor/spec.tsx'),
    load: () => import('../../games/king-of-the-apocalypse/ui/ui.ts'),
  },
  shelter: {
    cover: shelterCover,
    shortcut: { label: 'Escape', mode: 'escape' },
    loadEditorSpec: () => import('../../games/shelter/editor/spec.tsx'),
    load: () => import('../../games/shelter/ui/ui.ts'),
  },
  'zombie-attack': {
    cover: zombieAttackCover,
    workshop: {
      label: 'Sandbox',
      path: '/sandbox',
      load: async () => (await import('../../games/zombie-attack/ui/sandbox/sandbox.tsx')).Sandbox,
    },
    load: () => import('../../games/zombie-attack/ui/ui.ts'),
  },
};

export interface LoadedGame {
  game: Game;
  ui: GameUi | TurnUi;
}

export function shortcutOf(id: string): { label: string; path: string } | undefined {
  const { shortcut, workshop } = SCREENS[id]!;
  return shortcut ? { label: shortcut.label, path: `/play/${id}/${shortcut.mode}` } : workshop;
}

export const workshopOf = (id: string): Workshop | undefined => SCREENS[id]!.workshop;

export const workshopAt = (path: string): Workshop | undefined =>
  Object.values(SCREENS).find(({ workshop }) => workshop?.path === path)?.workshop;

/** Those whose controls can be remapped. */
export const REAL_TIME_GAMES: readonly string[] = ['crown-chase', 'snow-wars', 'shelter'];

export const EDITABLE_GAMES: readonly string[] = Object.keys(SCREENS).filter((id) => SCREENS[id]!.loadEditorSpec);

export const loadEditorSpec = async (id: string): Promise<EditorSpec> =>
  (await SCREENS[id]!.loadEditorSpec!()).editorSpec;

export const coverOf = (id: string): string => SCREENS[id]!.cover;

const rules = new Map<string, Game>();
const loaded = new Map<string, LoadedGame>();

async function loadRules(id: string): Promise<Game> {
  const game = await listingOf(id).loadRules();
  rules.set(id, game);
  return game;
}

export async function loadGame(id: string): Promise<LoadedGame> {
  const [game, { ui }] = await Promise.all([loadRules(id), SCREENS[id]!.load()]);
  if (!loaded.has(id)) loaded.set(id, { game, ui });
  return loaded.get(id)!;
}

export const DOWNLOAD_FAILED = 'The game could not be downloaded. Check the connection, and reload the page.';

function useDownload<Thing>(
  id: string | undefined,
  load: (id: string) => Promise<Thing>,
  kept: ReadonlyMap<string, Thing>,
): Thing | 'failed' | undefined {
  const [settled, setSettled] = useState<{ id: string; hasFailed: boolean }>();
  useEffect(() => {
    if (id === undefined) return;
    load(id).then(
      () => setSettled({ id, hasFailed: false }),
      () => setSettled({ id, hasFailed: true }),
    );
  }, [id]);
  if (id === undefined) return undefined;
  return kept.get(id) ?? (settled?.id === id && settled.hasFailed ? 'failed' : undefined);
}

/** Undefined while it loads, and when no game is asked for. */
export const useGame = (id: string | undefined): LoadedGame | 'failed' | undefined => useDownload(id, loadGame, loaded);

/** The rules alone are a small part of a game's download. */
export const useRules = (id: string): Game | 'failed' | undefined => useDownload(id, loadRules, rules);
