// Where the arcade's pages are. A server may put them under a sub-path. A static host has one file for them all, so
// there the path goes after a #.

/** A value that the server wrote into this page's `meta` tags. It is empty on a static host. */
export const serverMeta = (name: string): string =>
  decodeURIComponent(globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="rumpus-${name}"]`)?.content ?? '');

export const hasServer: boolean = serverMeta('build') !== '';

/** With no slash at its end, so it is empty at the top. */
export const BASE: string = serverMeta('base');

/** What a path of the arcade, such as `/lab`, is for a link or a request. */
export const addressOf = (path: string): string => (hasServer ? BASE + path : `#${path}`);

/** The other way round. */
export function pathOf({ pathname, hash }: { pathname: string; hash: string }): string {
  if (!hasServer) return hash.slice(1) || '/';
  return `${pathname}/`.startsWith(`${BASE}/`) ? pathname.slice(BASE.length) || '/' : pathname;
}
