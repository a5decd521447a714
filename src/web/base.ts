// Where the arcade's pages begin, which behind a proxy or on a static host need not be at the top.

/** With no slash at its end, so it is empty at the top. */
export const BASE: string = (document.querySelector('base')?.getAttribute('href') ?? '/').replace(/\/$/, '');

/** What a path of the arcade, such as `/lab`, is for a link or a request. */
export const addressOf = (path: string): string => BASE + path;
