// The browser's half of the registry: each game's picture, and its screens, which are loaded on demand.
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../engine/game.ts';
import type { EditorSpec } from '../kit/editor-spec.ts';
import type { PageProps } from '../kit/page.ts';
import type { ControllerUi, GameUi } from '../kit/screen.ts';
import type { TurnUi } from '../kit/turn-screen.ts';
import type { UiManifest } from '../kit/ui-manifest.ts';
import type { Play, PlayContext } from './match/play.ts';
import { TurnPlay } from './match/turn-play.ts';
import { OUTSIDE_GAMES } from './outside-games.ts';
import { manifestOf, manifests } from './registry.ts';

export type PageComponent = ComponentType<PageProps>;

/** A page that is downloaded when it is opened. */
export interface LazyPage {
  label: string;
  path: string;
  /** The id of the game that brings it, if one does. */
  game?: string;
  load(): Promise<PageComponent>;
}

export interface LoadedGame {
  game: Game;
  ui: GameUi | TurnUi;
}

/** All that a page needs to play a match. A controller has no rules. */
export interface PlayableUi {
  game?: Game;
  ui: ControllerUi | TurnUi;
  start(context: PlayContext): Play;
}

const UI_MANIFESTS = import.meta.glob<UiManifest>('../../games/*/ui/manifest.ts', { eager: true, import: 'manifest' });

/** Each loader first hands over the modules that a screen shares with the page. */
function outsideUiOf({ manifest, ui }: (typeof OUTSIDE_GAMES)[number]): UiManifest {
  const loaders = Object.entries(ui).flatMap(([key, load]) =>
    typeof load === 'function' ? [[key, () => import('./shared-modules.ts').then((): unknown => load())]] : [],
  );
  const loadScreen = async () => ({ ui: await (await import('./plain/ui.tsx')).plainUi(manifest) });
  return { loadScreen, ...ui, ...Object.fromEntries(loaders) };
}

const OUTSIDE_UIS = new Map(OUTSIDE_GAMES.map((each) => [each.manifest.id, outsideUiOf(each)]));

export const uiManifestOf = (id: string): UiManifest =>
  OUTSIDE_UIS.get(id) ?? UI_MANIFESTS[`../../games/${id}/ui/manifest.ts`]!;

/** The ids of the games that have this. */
export const gamesWith = (feature: keyof UiManifest): string[] =>
  manifests.map(({ id }) => id).filter((id) => uiManifestOf(id)[feature]);

const GAME_PAGES = new Map<string, LazyPage>(
  manifests.flatMap(({ id, page }) => (page ? [[id, { ...page, game: id, load: uiManifestOf(id).loadPage! }]] : [])),
);

export function shortcutOf(id: string): { label: string; path: string } | undefined {
  const { shortcut } = uiManifestOf(id);
  return shortcut ? { label: shortcut.label, path: `/play/${id}/${shortcut.mode}` } : pageOf(id);
}

export const pageOf = (id: string): LazyPage | undefined => GAME_PAGES.get(id);

export const pageAt = (path: string): LazyPage | undefined =>
  [...GAME_PAGES.values()].find((each) => each.path === path);

export const EDITABLE_GAMES: readonly string[] = gamesWith('loadEditorSpec');

export const loadEditorSpec = async (id: string): Promise<EditorSpec> =>
  (await uiManifestOf(id).loadEditorSpec!()).editorSpec;

export const coverOf = (id: string): string => uiManifestOf(id).cover;

const rules = new Map<string, Game>();
const loaded = new Map<string, LoadedGame & PlayableUi>();
const controllers = new Map<string, PlayableUi>();

async function loadRules(id: string): Promise<Game> {
  const game = await manifestOf(id).loadRules();
  rules.set(id, game);
  return game;
}

export async function loadGame(id: string): Promise<LoadedGame & PlayableUi> {
  const [game, { ui }, { configOf }] = await Promise.all([
    loadRules(id),
    uiManifestOf(id).loadScreen(),
    import('./match/config.ts'),
  ]);
  if (game.clock === 'turns') {
    const start = (context: PlayContext): Play =>
      new TurnPlay(context, configOf(context.session, game, context.match.plan), ui as TurnUi);
    return keep(loaded, id, { game, ui, start });
  }
  const { TickPlay } = await import('./match/tick-play.ts');
  return keep(loaded, id, { game, ui, start: (context) => new TickPlay(context, game, ui as GameUi) });
}

async function loadController(id: string): Promise<PlayableUi> {
  const { loadController, loadScreen } = uiManifestOf(id);
  const { ui } = await (loadController ?? loadScreen)();
  if (!('scheme' in ui))
    return keep(controllers, id, { ui, start: (context) => new TurnPlay(context, context.session.config!, ui) });
  const { ControllerPlay } = await import('./controller/controller-play.tsx');
  return keep(controllers, id, { ui, start: (context) => new ControllerPlay(context, ui) });
}

/** The first download wins, so that a page that compares it sees no change. */
function keep<Thing>(kept: Map<string, Thing>, id: string, thing: Thing): Thing {
  if (!kept.has(id)) kept.set(id, thing);
  return kept.get(id)!;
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
  }, [id, load]);
  if (id === undefined) return undefined;
  return kept.get(id) ?? (settled?.id === id && settled.hasFailed ? 'failed' : undefined);
}

/** Undefined while it loads, and when no game is asked for. */
export const useGame = (id: string | undefined): LoadedGame | 'failed' | undefined => useDownload(id, loadGame, loaded);

/** As `useGame`, or only the game's controller. */
export const usePlayableUi = (id: string | undefined, isController: boolean): PlayableUi | 'failed' | undefined =>
  useDownload<PlayableUi>(id, isController ? loadController : loadGame, isController ? controllers : loaded);

/** The rules alone are a small part of a game's download. */
export const useRules = (id: string | undefined): Game | 'failed' | undefined => useDownload(id, loadRules, rules);
