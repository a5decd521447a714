// The parts of Tiled's maps and tilesets that a board needs: https://doc.mapeditor.org/en/stable/reference/json-map-format/
import * as z from 'zod';
import { Fault, printable } from '../../../../src/engine/files/fault.ts';
import { textOf } from '../../../../src/engine/files/text.ts';
import { type Tree, treeOf } from '../../../../src/engine/files/tree.ts';
import { fromXml } from './xml.ts';

const gid = z.int().min(0).max(0xffffffff);
const size = z.int().min(0);
const data = z.union([z.string(), z.array(gid)]);
const properties = z
  .array(z.object({ name: z.string(), value: z.unknown() }))
  .max(100)
  .default([]);
const offset = z.number().default(0);

/** Tiled 1.9 wrote `class`. Every other version writes `type`. */
const classed = { type: z.string().optional(), class: z.string().optional() };

const objectSchema = z.object({
  ...classed,
  ...{ x: offset, y: offset, width: offset, height: offset, rotation: offset },
  name: z.string().default(''),
  gid: gid.optional(),
  template: z.string().optional(),
  polygon: z.unknown().optional(),
  polyline: z.unknown().optional(),
  visible: z.boolean().default(true),
  properties,
});

const leafSchema = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: z.string().default(''),
  visible: z.boolean().default(true),
  ...{ offsetx: offset, offsety: offset, width: size.default(0), height: size.default(0) },
  data: data.optional(),
  chunks: z.array(z.object({ x: z.int(), y: z.int(), width: size, height: size, data })).optional(),
  compression: z.string().default(''),
  objects: z.array(objectSchema).default([]),
});

export type Layer = z.output<typeof leafSchema> & { layers?: Layer[] };

const layerSchema: z.ZodType<Layer> = leafSchema.extend({ layers: z.lazy(() => z.array(layerSchema)).optional() });

const tilesetSchema = z.object({
  firstgid: z.int().min(1),
  source: z.string().optional(),
  image: z.string().optional(),
  objectalignment: z.string().default('unspecified'),
  tiles: z
    .array(z.object({ id: size, ...classed }))
    .max(10_000)
    .default([]),
});

const tiledSchema = z.object({
  orientation: z.enum(['orthogonal', 'isometric'], {
    error: ({ input }) => (input ? 'a board must be an orthogonal or isometric map' : 'this key is missing'),
  }),
  infinite: z.boolean().default(false),
  ...{ width: size, height: size, tilewidth: z.int().min(1), tileheight: z.int().min(1) },
  properties,
  layers: z.array(layerSchema),
  tilesets: z.array(tilesetSchema).max(100),
});

export type Tiled = z.output<typeof tiledSchema>;
export type TiledObject = z.output<typeof objectSchema>;
export type Tileset = z.output<typeof tilesetSchema>;

function plainOf(tree: Tree): unknown {
  if (tree.kind === 'plain') return tree.value;
  if (tree.kind === 'list') return tree.items.map(plainOf);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key, plainOf(value)]));
}

export function parsed<Value>(schema: z.ZodType<Value>, value: unknown, subject: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Fault(printable(`${subject}${path.length ? `${path.join('.')}: ` : ''}${message}.`));
}

function contentsOf(bytes: Uint8Array): unknown {
  const text = textOf(bytes);
  return text.trimStart().startsWith('<') ? fromXml(text) : plainOf(treeOf(text));
}

export const tiledIn = (bytes: Uint8Array): Tiled =>
  parsed(tiledSchema, contentsOf(bytes), 'this is not a Tiled map that Rumpus can read. ');

export const tilesetIn = (bytes: Uint8Array): Omit<Tileset, 'firstgid' | 'source'> =>
  parsed(tilesetSchema.omit({ firstgid: true, source: true }), contentsOf(bytes), 'this is not a Tiled tileset. ');
