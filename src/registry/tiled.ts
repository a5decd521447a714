// To and from the Tiled map editor, for a game whose maps are made of tiles.

export interface ImportOptions {
  /** Gives a tileset that the map refers to by this path, if it is there. */
  readBeside?(path: string): Promise<Uint8Array | undefined>;
  /** What a layer, a tile's number, or a class or name of the designer's own stands for. */
  meanings?: readonly (readonly [name: string, kind: string])[];
}

export interface ImportedMap {
  /** It may be unfinished. */
  map: { name: string };
  /** A sentence for each kind of thing that was left out or changed. */
  notes: string[];
  /** By row and column: what the square became, and the number of its highest tile. */
  squares: { mark: string; tile?: number }[][];
  /** The names of the file's layers, and the classes that they may be given. */
  layers: string[];
  classes: readonly string[];
}

export interface TiledMaps {
  /** Rejects with a FileError if a file is malformed. */
  importMap(bytes: Uint8Array, name: string, options?: ImportOptions): Promise<ImportedMap>;
  /** With the files that it refers to, by name. */
  exportMap(map: unknown): { text: string; beside: Record<string, string> };
}
