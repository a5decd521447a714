// What a tile or an object of a Tiled map is on a board: what the designer has said, or else its class or its name.
import { Fault, quoted } from '../../../../src/engine/files/fault.ts';
import { spelt } from '../../../../src/engine/files/spelling.ts';
import type { Layer, Tiled, Tileset } from './format.ts';
import { TILES, TILESET, type Tile } from './tiles.ts';

/** The four bits above these say how a tile is flipped or turned, which means nothing on a board. */
export const ID_BITS = 0x0fffffff;

const NAMES = TILES.map(({ name }) => name);

/** What is `none` is left out, with no note. */
export const CLASSES = [...NAMES, 'none'];

type Meaning = Tile | 'none' | undefined;

const tileNamed = (name: string | undefined): Tile | undefined => TILES[NAMES.indexOf(spelt(name ?? '', NAMES) ?? '')];

export const tilesetOf = (tilesets: readonly Tileset[], gid: number): Tileset | undefined =>
  tilesets.filter(({ firstgid }) => firstgid <= (gid & ID_BITS)).sort((a, b) => b.firstgid - a.firstgid)[0];

/** A tileset that has our file's name needs no classes, since its order is known. */
export const isOurs = ({ source, image }: Tileset): boolean =>
  [source, image].some((path) => path?.split(/[\\/]/).at(-1)?.startsWith(`${TILESET}.`));

export const allLayers = (layers: readonly Layer[]): Layer[] =>
  layers.flatMap((layer) => [layer, ...allLayers(layer.layers ?? [])]);

export class Meanings {
  private readonly given = new Map<string, Meaning>();
  private readonly classes: Map<Tileset, Map<number, string | undefined>>;

  /** Throws a Fault for a name that is not in the map, or a class that a board does not have. */
  constructor(
    private readonly map: Tiled,
    given: readonly (readonly [name: string, kind: string])[],
  ) {
    const kindOf = (thing: { type?: string; class?: string }): string | undefined => thing.type || thing.class;
    this.classes = new Map(map.tilesets.map((set) => [set, new Map(set.tiles.map((tile) => [tile.id, kindOf(tile)]))]));
    const layers = allLayers(map.layers);
    const names = [
      ...layers.map(({ name }) => name),
      ...layers.flatMap(({ objects }) => objects.flatMap((object) => [object.name, kindOf(object) ?? ''])),
      ...map.tilesets.flatMap(({ tiles }) => tiles.map((tile) => kindOf(tile) ?? '')),
    ];
    for (const [typed, kind] of given) {
      const name = spelt(typed, names) ?? (/^[1-9]\d*$/.test(typed) ? typed : undefined);
      const listed = layers
        .map((layer) => quoted(layer.name))
        .slice(0, 20)
        .join(', ');
      if (name === undefined)
        throw new Fault(
          `nothing in it is called ${quoted(typed)}. Give a tile's number from 1, a class, or one of its layers: ${listed}.`,
        );
      if (!spelt(kind, CLASSES))
        throw new Fault(`a board has no ${quoted(kind)}. The classes are: ${CLASSES.join(', ')}.`);
      this.given.set(name, tileNamed(kind) ?? 'none');
    }
  }

  isGiven(name: string): boolean {
    return this.given.has(name);
  }

  /** `layers` has the name of its layer, and then those of its groups. The narrowest thing that was said wins. */
  of({ gid, kind, name, layers }: { gid?: number; kind?: string; name?: string; layers: readonly string[] }): Meaning {
    const words = [kind, name, gid ? this.classOf(gid) : undefined].filter((word) => word) as string[];
    const said = [`${gid}`, ...words, ...layers].find((each) => this.given.has(each));
    return said === undefined ? words.map(tileNamed).find(Boolean) : this.given.get(said);
  }

  private classOf(gid: number): string | undefined {
    const tileset = tilesetOf(this.map.tilesets, gid);
    const id = gid - (tileset?.firstgid ?? 0);
    return tileset && (this.classes.get(tileset)!.get(id) || (isOurs(tileset) ? NAMES[id] : undefined));
  }
}
