// The list of games. Each is loaded only when it is wanted, so that a page downloads no game but the one in play.
import type { Bots, TurnBots } from '../engine/bot.ts';
import type { Game, GameConfig, RealTimeGame, TurnGame } from '../engine/game.ts';
import { ChoiceError } from '../engine/settings.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export interface Printer {
  /** All that is needed to play on a table, as one self-contained HTML document. */
  printKit(config: GameConfig, paper: Paper): string;
}

/** Each function takes a scenario file with its name, and throws a FileError if that is malformed. */
export interface Referee {
  maxBytes: number;
  /** One fight, a line at a time. */
  tell(bytes: Uint8Array, name: string, chooseSeed: (inFile: number | undefined) => number): Iterable<string>;
  /** The chance of winning, for scripts and for people. */
  weigh(bytes: Uint8Array, name: string): { odds: object; sentence: string };
}

export const loadReferee = async (): Promise<Referee> =>
  (await import('../../games/zombie-attack/tools/referee.ts')).referee;

/** To and from the JSON format of the Tiled map editor. */
export interface TiledMaps {
  /** The map may be unfinished. Throws a FileError if the file is malformed. */
  importMap(bytes: Uint8Array, name: string): { name: string };
  /** With the files that it refers to, by name. */
  exportMap(map: unknown): { text: string; beside: Record<string, string> };
}

export interface Listing {
  id: string;
  name: string;
  tagline: string;
  /** What the podium calls the leader in a column of the results, by the column's label. */
  awards?: Record<string, string>;
  loadRules(): Promise<Game>;
  loadBots(): Promise<Bots | TurnBots>;
  /** For a game that can be played on paper. */
  loadPrinter?(): Promise<Printer>;
  /** For a game whose maps are made of tiles. */
  loadTiled?(): Promise<TiledMaps>;
}

export const catalog: readonly Listing[] = [
  {
    id: 'crown-chase',
    name: 'Crown Chase',
    tagline: 'One crown, three rivals, and makeup that will not last.',
    awards: { Score: 'Belle of the ball', 'Time held': 'Longest reign', Steals: 'Light fingers' },
    loadRules: async () => (await import('../../games/crown-chase/rules/game.ts')).crownChase,
    loadBots: async () => (await import('../../games/crown-chase/bots/bots.ts')).bots,
  },
  {
    id: 'snow-wars',
    name: 'Snow Wars',
    tagline: 'A snowball fight for up to 32. Your body is your ammunition.',
    awards: { Score: 'Snow star', Kills: 'Sharpshooter', Deaths: 'Biggest puddle' },
    loadRules: async () => (await import('../../games/snow-wars/rules/game.ts')).snowWars,
    loadBots: async () => (await import('../../games/snow-wars/bots/bots.ts')).bots,
  },
  {
    id: 'king-of-the-apocalypse',
    name: 'King of the Apocalypse',
    tagline: 'A board game for two. Carry your fire across the ruins, and block theirs.',
    awards: { Torches: 'Fire bringer' },
    loadRules: async () => (await import('../../games/king-of-the-apocalypse/rules/game.ts')).kingOfTheApocalypse,
    loadBots: async () => (await import('../../games/king-of-the-apocalypse/bots/bots.ts')).bots,
    loadPrinter: () => import('../../games/king-of-the-apocalypse/tools/print-kit.ts'),
    loadTiled: () => import('../../games/king-of-the-apocalypse/tools/tiled/tiled.ts'),
  },
  {
    id: 'shelter',
    name: 'Shelter',
    tagline: 'Zombie survival among friends with minds of their own.',
    awards: { Score: 'Escape artist', Survived: 'Survivor', Kills: 'Zombie slayer', Rescues: 'Guardian angel' },
    loadRules: async () => (await import('../../games/shelter/rules/game.ts')).shelter,
    loadBots: async () => (await import('../../games/shelter/bots/bots.ts')).bots,
  },
  {
    id: 'zombie-attack',
    name: 'Zombie Attack!',
    tagline: 'Pick your people, arm them, line them up. Then hold until dawn.',
    awards: { Nights: 'Night owl', Strength: 'Strongest band', Felled: 'Grave digger' },
    loadRules: async () => (await import('../../games/zombie-attack/rules/game.ts')).zombieAttack,
    loadBots: async () => (await import('../../games/zombie-attack/bots/bots.ts')).bots,
  },
];

/** Each game's own types, for programs that use the library. */
export interface ShippedGames {
  'crown-chase': {
    game: typeof import('../../games/crown-chase/rules/game.ts').crownChase;
    bots: typeof import('../../games/crown-chase/bots/bots.ts').bots;
  };
  'snow-wars': {
    game: typeof import('../../games/snow-wars/rules/game.ts').snowWars;
    bots: typeof import('../../games/snow-wars/bots/bots.ts').bots;
  };
  'king-of-the-apocalypse': {
    game: typeof import('../../games/king-of-the-apocalypse/rules/game.ts').kingOfTheApocalypse;
    bots: typeof import('../../games/king-of-the-apocalypse/bots/bots.ts').bots;
  };
  shelter: {
    game: typeof import('../../games/shelter/rules/game.ts').shelter;
    bots: typeof import('../../games/shelter/bots/bots.ts').bots;
  };
  'zombie-attack': {
    game: typeof import('../../games/zombie-attack/rules/game.ts').zombieAttack;
    bots: typeof import('../../games/zombie-attack/bots/bots.ts').bots;
  };
}

export function listingOf(id: string): Listing {
  const listing = catalog.find((each) => each.id === id);
  if (listing) return listing;
  throw new ChoiceError(`There is no game "${id}". The games are: ${catalog.map((each) => each.id).join(', ')}.`);
}

/** All that a table needs to play a game. */
export type Playable = { game: RealTimeGame; bots: Bots } | { game: TurnGame; bots: TurnBots };

export async function loadPlayable(id: string): Promise<Playable> {
  const listing = listingOf(id);
  const [game, bots] = await Promise.all([listing.loadRules(), listing.loadBots()]);
  return { game, bots } as Playable;
}
