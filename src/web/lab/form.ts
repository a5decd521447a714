// What the designer has asked for, as it is stored, and the plans that follow from it.
import * as z from 'zod';
import { type LabPlan, MOST_MATCHES } from '../../lab/plan.ts';
import { BOT_LEVELS } from '../../sim/bot.ts';
import type { Game } from '../../sim/game.ts';
import { clamp } from '../../sim/maths.ts';
import { configure, type Design, playersIn } from '../../sim/settings.ts';
import { settingsIn } from '../../sim/tuning.ts';

export const LARGEST_SEED = 0xffffffff;

const variantSchema = z.object({
  /** A shipped map's id. Without one, it is the designer's own. */
  map: z.string().optional(),
  ownMap: z.looseObject({ name: z.string() }).optional(),
  /** The settings that differ from the defaults. */
  tuning: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
});

const formSchema = z.object({
  mode: z.string(),
  players: z.int(),
  bots: z.enum([...BOT_LEVELS, 'ladder']),
  matches: z.int().min(1).max(MOST_MATCHES),
  seed: z.int().min(0).max(LARGEST_SEED),
  isComparing: z.boolean(),
  variants: z.array(variantSchema).min(1).max(2),
});

const keptSchema = z.object({ format: z.literal(1), game: z.string(), forms: z.record(z.string(), formSchema) });

export type Variant = z.output<typeof variantSchema>;
export type Form = z.output<typeof formSchema>;
export type Kept = z.output<typeof keptSchema>;

export const readKept = (stored: unknown): Kept | undefined => keptSchema.safeParse(stored).data;

export const changesIn = (game: Game, tuning: Design['tuning'] = {}): Variant['tuning'] =>
  Object.fromEntries(
    settingsIn(game.tuning).flatMap(([key, { initial }]) =>
      (tuning[key] ?? initial) === initial ? [] : [[key, tuning[key]!]],
    ),
  );

/** Fills in a new form, and mends one whose mode has changed or that an earlier release stored. */
export function fitted(game: Game, form: Partial<Form> = {}): Form {
  const mode = game.modes.find(({ id }) => id === form.mode) ?? game.modes[0]!;
  const { min, max } = playersIn(game, mode.id);
  const fit = ({ map, ownMap, tuning }: Variant): Variant => ({
    map: (map === undefined ? ownMap : mode.maps.includes(map)) ? map : mode.maps[0],
    ownMap,
    tuning: changesIn(game, tuning),
  });
  return {
    ...{ bots: 'normal', matches: game.surveying?.quickMatches ?? 100, seed: 1, isComparing: false, ...form },
    mode: mode.id,
    players: clamp(form.players ?? mode.defaultPlayers, min, max),
    variants: (form.variants ?? [{ tuning: {} }]).map(fit),
  };
}

/** What the design leaves out stays as it was. */
export const withDesign = (variant: Variant, { map, tuning }: Design): Variant => ({
  ...variant,
  ...(map !== undefined && { map: undefined, ownMap: map as Variant['ownMap'] }),
  ...(tuning && { tuning }),
});

export function designOf(game: Game, { mode }: Form, { map, ownMap, tuning }: Variant): Design {
  const file = map === undefined ? ownMap! : game.maps[map]!;
  return { game: game.id, name: file.name, mode, map: file, tuning };
}

/** Throws a ChoiceError if they cannot be played. */
export const plansOf = (game: Game, form: Form): LabPlan[] =>
  form.variants.slice(0, form.isComparing ? 2 : 1).map((variant) => {
    const { mode, players, bots, seed, matches } = form;
    const design = designOf(game, form, variant);
    const config = configure(game, { mode, players }, design);
    const levels = bots === 'ladder' ? BOT_LEVELS : [bots];
    return { game: game.id, mapName: variant.map ?? design.name, config, levels, seed, matches };
  });

/** The first thing that `rumpus map check` finds in these maps. They are played all the same, to show what it does. */
export function faultIn(game: Game, plans: readonly LabPlan[]): string {
  const faults = plans.flatMap(({ mapName, config }) =>
    Object.hasOwn(game.maps, mapName)
      ? []
      : (game.mapFaults?.(config.map, config.tuning) ?? []).map((text) => `${mapName} needs mending. ${text}`),
  );
  return faults[0] ?? '';
}
