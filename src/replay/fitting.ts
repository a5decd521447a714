// Fits what an earlier release recorded to what today's screens expect.
import { Fault, printable, quoted } from '../engine/files/fault.ts';
import type { Game, GameConfig } from '../engine/game.ts';
import { playersIn } from '../engine/settings.ts';
import type { ShapeNode } from '../engine/shape.ts';
import { flattened, nested } from '../engine/tuning.ts';
import { tuningSchema } from '../engine/tuning-schema.ts';
import { coderFor } from '../protocol/coder.ts';
import { damaged } from './container.ts';
import type { Header } from './header.ts';

type Fit = (data: unknown) => unknown;
type Tree = Record<string, unknown>;

/**
 * From data of the shape `then` to data of the shape `now`. A field that is new, or of a new kind, is 0, false, absent
 * or empty. A choice that is gone becomes the first. A field that is gone stays, for the game's `upgrade` to read.
 */
export function fitFor(then: ShapeNode | undefined, now: ShapeNode): Fit {
  if (now.kind === 'optional' && then) {
    const adapt = fitFor(then.kind === 'optional' ? then.item : then, now.item);
    return (data) => (data === undefined ? undefined : adapt(data));
  }
  if (then?.kind !== now.kind) {
    const coder = coderFor<unknown>(now);
    const blank = coder.restore(coder.blank);
    return () => blank;
  }
  if (now.kind === 'choice') return (data) => (now.values.includes(data as string) ? data : now.values[0]);
  if ('item' in now && 'item' in then) {
    const adapt = fitFor(then.item, now.item);
    return (items) => (items as unknown[]).map(adapt);
  }
  if (now.kind !== 'struct' || then.kind !== 'struct') return (data) => data;
  const fits = Object.entries(now.fields).map(([name, field]) => [name, fitFor(then.fields[name], field)] as const);
  return (data) => {
    const fields = data as Tree;
    for (const [name, adapt] of fits) fields[name] = adapt(fields[name]);
    return fields;
  };
}

const unplayable = (where: PropertyKey[], message: string): Fault =>
  damaged(printable(`${where.join('.')}: ${message}`.slice(0, 200)));

/** Settings that are new take their defaults. So do those that other rules allowed and today's do not. */
function tuningOf({ config, rulesVersion }: Header, game: Game): unknown {
  const schema = tuningSchema(game.tuning);
  const recorded = Object.entries(flattened(game.tuning, config.tuning)).filter(
    ([key, value]) => rulesVersion === game.rulesVersion || schema.safeParse(nested({ [key]: value })).success,
  );
  const { data, error } = schema.safeParse(nested(Object.fromEntries(recorded)));
  if (error) throw unplayable(['tuning', ...error.issues[0]!.path], error.issues[0]!.message);
  return data;
}

export function configOf(header: Header, game: Game): GameConfig {
  const { mode, players } = header.config;
  if (!game.modes.some(({ id }) => id === mode))
    throw new Fault(`this is a replay of the mode ${quoted(mode)}, which this release does not have.`);
  const { min, max } = playersIn(game, mode);
  if (players < min || players > max) throw damaged(`this mode takes ${min} to ${max} players, not ${players}`);
  const { data: map, error } = game.mapSchema.safeParse(header.config.map);
  if (error) throw unplayable(['map', ...error.issues[0]!.path], error.issues[0]!.message);
  return { mode, players, map, tuning: tuningOf(header, game) };
}
