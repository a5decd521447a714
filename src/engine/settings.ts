// From the choices that a host or a designer makes to the checked config that a match runs on.
import type { ZodType } from 'zod';
import { ChoiceError } from './choice-error.ts';
import type { Game, GameConfig, Range } from './game.ts';
import { nested, type SettingValue, settingsIn, settingsWithSides, type TuningTable } from './tuning.ts';
import { settingSchema, tuningSchema } from './tuning-schema.ts';

/** Whatever is left out takes the game's default. */
export interface Choices {
  mode?: string;
  map?: string;
  players?: number;
  /** Changes to the tuning, by dotted key. */
  tuning?: Readonly<Record<string, SettingValue>>;
}

/** A designer's own map, rules or both, which take the place of the shipped ones. */
export interface Design {
  game: string;
  /** What the browser that it came from knows it by, if it is saved there. */
  id?: string;
  /** What to call it: text typed by a person. */
  name: string;
  /** The mode that it was made for. */
  mode?: string;
  /** As a map file holds it. */
  map?: unknown;
  /** Changes to the tuning, by dotted key. */
  tuning?: Readonly<Record<string, SettingValue>>;
}

export const playersIn = (game: Game, mode: string): Range =>
  game.modes.find(({ id }) => id === mode)?.players ?? game.players;

export const isSeries = (game: Game, mode: string | undefined): boolean =>
  game.modes.some(({ id, isSeries }) => id === mode && isSeries);

/** People can take turns at one device when the game takes turns. */
export const canShareDevice = (game: Game, { players }: Required<Choices>): boolean =>
  game.clock === 'turns' && players > 1;

/** Returns the choices with every default filled in. Throws a ChoiceError for one that the game does not have. */
export function withDefaults(game: Game, choices: Choices): Required<Choices> {
  const mode = choices.mode === undefined ? game.modes[0] : game.modes.find(({ id }) => id === choices.mode);
  if (!mode) {
    const known = game.modes.map(({ id }) => id).join(', ');
    throw new ChoiceError(`${game.id} has no mode "${choices.mode}". Its modes are: ${known}.`);
  }
  const { map = mode.maps[0]!, players = mode.defaultPlayers, tuning = {} } = choices;
  if (!mode.maps.includes(map)) {
    throw new ChoiceError(`${game.id} has no map "${map}" in ${mode.id}. Its maps are: ${mode.maps.join(', ')}.`);
  }
  const { min, max } = playersIn(game, mode.id);
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new ChoiceError(`${game.id} takes ${min} to ${max} players, not ${players}.`);
  }
  return { mode: mode.id, map, players, tuning };
}

/** Those of the stored changes that the game still takes. */
export function fitTuning(game: Game, changes: Choices['tuning'] = {}): Required<Choices>['tuning'] {
  const settings = new Map(settingsWithSides(game.tuning));
  return Object.fromEntries(
    Object.entries(changes).filter(
      ([key, value]) => settings.has(key) && settingSchema(settings.get(key)!).safeParse(value).success,
    ),
  );
}

/** Stored choices, with a default in place of each that a room no longer offers. */
export function fitChoices(game: Game, choices: Choices): Required<Choices> {
  const mode = game.modes.find(({ id }) => id === choices.mode) ?? game.modes[0]!;
  const { min, max } = playersIn(game, mode.id);
  const { players = 0 } = choices;
  const settings = new Map(settingsIn(game.tuning));
  const offered = Object.entries(choices.tuning ?? {}).filter(([key, value]) =>
    settings.get(key)?.offers?.some(([offer]) => offer === value),
  );
  return withDefaults(game, {
    mode: mode.id,
    map: mode.maps.find((id) => id === choices.map),
    players: players >= min && players <= max ? players : undefined,
    tuning: Object.fromEntries(offered),
  });
}

/** Each map is parsed once, so that what games derive from it and cache by identity is built once too. */
const parsedMaps = new WeakMap<object, unknown>();

const tuningSchemas = new Map<TuningTable, ZodType>();

function parseMap(game: Game, file: unknown): unknown {
  const map = game.mapSchema.safeParse(file);
  if (map.success) return map.data;
  const { path, message } = map.error.issues[0]!;
  throw new ChoiceError(`${['map', ...path].join('.')}: ${message}`);
}

/** Checks the choices, and returns the config that a match runs on. A setting in the choices overrides the design's. */
export function configure<Config extends GameConfig>(
  game: Game & { sides(config: Config): unknown },
  choices: Choices = {},
  design?: Design,
): Config {
  const { mode, map, players, tuning: changes } = withDefaults(game, choices);
  if (!tuningSchemas.has(game.tuning)) tuningSchemas.set(game.tuning, tuningSchema(game.tuning));
  const tuning = tuningSchemas.get(game.tuning)!.safeParse(nested({ ...design?.tuning, ...changes }));
  if (!tuning.success) {
    const { path, message } = tuning.error.issues[0]!;
    throw new ChoiceError(`${path.join('.') || 'tuning'}: ${message}`);
  }
  const file = (design?.map === undefined ? game.maps[map] : design.map) as object;
  const parsed = parsedMaps.get(file) ?? parseMap(game, file);
  parsedMaps.set(file, parsed);
  const fault = game.modeFault?.(mode, parsed);
  if (fault) throw new ChoiceError(fault);
  return { mode, players, map: parsed, tuning: tuning.data } as Config;
}
