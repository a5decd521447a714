// What the designer has asked for, and the plans that follow from it.
import * as z from 'zod';
import { BOT_LEVELS } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { clamp } from '../../engine/maths.ts';
import { configure, type Design, playersIn } from '../../engine/settings.ts';
import { settingsWithSides, splitKey } from '../../engine/tuning.ts';
import { type LabPlan, MAX_MATCHES } from '../../lab/plan.ts';
import type { Tuning } from '../designer/contents.ts';
import { loadDesign } from '../designer/playable.ts';

export const LARGEST_SEED = 0xffffffff;

const variantSchema = z.object({
  /** The id of a shipped map, or of one in My designs. */
  map: z.string(),
  /** The id of a rule set in My designs. Without one, the rules are the standard ones. */
  rules: z.string().optional(),
});

/** A setting with its values or its range, as they were typed. */
const lineSchema = z.object({ key: z.string(), text: z.string() });

const questionSchema = z.object({
  kind: z.enum(['sweep', 'tune', 'ablate', 'probe']),
  /** For an ablation. */
  group: z.string().optional(),
  lines: z.array(lineSchema).max(6),
  goals: z.string(),
});

export const formSchema = z.object({
  mode: z.string(),
  players: z.int(),
  bots: z.enum([...BOT_LEVELS, 'ladder']),
  matches: z.int().min(1).max(MAX_MATCHES),
  seed: z.int().min(0).max(LARGEST_SEED),
  isComparing: z.boolean(),
  question: questionSchema.optional(),
  variants: z.array(variantSchema).min(1).max(2),
});

export type Variant = z.output<typeof variantSchema>;
export type Line = z.output<typeof lineSchema>;
export type Question = z.output<typeof questionSchema>;
export type Form = z.output<typeof formSchema>;

export const isShipped = (game: Game, map: string): boolean => Object.hasOwn(game.maps, map);

export const variantsIn = ({ variants, isComparing }: Form): Variant[] => variants.slice(0, isComparing ? 2 : 1);

/** A side's own value is kept even where it is the default, since the shared one may not be. */
export const changesIn = (game: Game, tuning: Design['tuning'] = {}): Tuning =>
  Object.fromEntries(
    settingsWithSides(game.tuning).flatMap(([key, { initial }]) =>
      tuning[key] === undefined || (tuning[key] === initial && splitKey(key).side === undefined)
        ? []
        : [[key, tuning[key]]],
    ),
  );

/** Fills in a new form, and mends one whose mode has changed or that an earlier release stored. */
export function fitted(game: Game, form: Partial<Form> = {}): Form {
  const mode = game.modes.find(({ id }) => id === form.mode) ?? game.modes[0]!;
  const { min, max } = playersIn(game, mode.id);
  const fit = ({ map, rules }: Variant): Variant => ({
    map: map && (!isShipped(game, map) || mode.maps.includes(map)) ? map : mode.maps[0]!,
    rules,
  });
  return {
    ...{ bots: 'normal', matches: game.surveying?.quickMatches ?? 100, seed: 1, isComparing: false, ...form },
    mode: mode.id,
    players: clamp(form.players ?? mode.defaultPlayers, min, max),
    variants: (form.variants ?? [{ map: '' }]).map(fit),
  };
}

/** Rejects with a ChoiceError if they cannot be played. */
export function plansOf(game: Game, form: Form): Promise<LabPlan[]> {
  const { mode, players, bots, seed, matches } = form;
  const levels = bots === 'ladder' ? BOT_LEVELS : [bots];
  return Promise.all(
    variantsIn(form).map(async (variant, at) => {
      const design = await loadDesign(game.id, variant);
      const config = configure(game, { mode, players }, { ...design, tuning: changesIn(game, design.tuning) });
      const mapName = isShipped(game, variant.map) ? variant.map : design.name;
      return { game: game.id, mapName, config, levels, seed, matches, suffix: form.isComparing ? 'ab'[at] : undefined };
    }),
  );
}

/** The first thing that `rumpus map check` finds in these maps. They are played all the same, to show what it does. */
export function faultIn(game: Game, plans: readonly LabPlan[]): string {
  const faults = plans.flatMap(({ mapName, config }) =>
    isShipped(game, mapName)
      ? []
      : (game.mapFaults?.(config.map, config.tuning) ?? []).map((text) => `${mapName} needs mending. ${text}`),
  );
  return faults[0] ?? '';
}
