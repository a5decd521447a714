// What the two bundles of an outside game share. Whatever the game has installed, it is linked to this copy of Rumpus,
// so a lone module needs no install.
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildFailure, BuildOptions, BuildResult } from 'esbuild';

/** The same folder from `src` and from `dist`. */
export const DIST = fileURLToPath(new URL('../../dist/', import.meta.url));

export const OWN_PACKAGES = /^(rumpus-arcade|zod)(\/|$)/;

export interface Bundle
  extends Required<Pick<BuildResult<{ write: false; metafile: true }>, 'outputFiles' | 'metafile'>> {
  /** The folders of the game's own source files. */
  folders: string[];
}

/** Rejects with an Error that names the first fault and its place. */
export async function bundle(options: BuildOptions): Promise<Bundle> {
  // Loaded here, so that commands without an outside game start without it.
  const { build } = await import('esbuild');
  const common = { bundle: true, format: 'esm', jsx: 'automatic', jsxImportSource: 'preact' } as const;
  try {
    const built = await build({ ...common, ...options, write: false, metafile: true, logLevel: 'silent' });
    const files = Object.keys(built.metafile.inputs).filter((file) => !/^[\w-]+:|node_modules/.test(file));
    const folders = files.map((file) => dirname(join(process.cwd(), file)));
    return { ...built, folders: [...new Set(folders)].filter((folder) => relative(DIST, folder).startsWith('..')) };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    const { location, text } = first;
    throw new Error(location ? `${location.file}:${location.line}:${location.column + 1}: ${text}` : text);
  }
}
