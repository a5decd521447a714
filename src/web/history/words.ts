// Formats dates, counts and games' names for the history.
import { findManifest } from '../registry.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateText = (time: number): string => DATE.format(time);

export const countText = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const gameName = (game: string): string => findManifest(game)?.name ?? game;

/** A shipped mode or map is stored by its id, which is its name in lower case with dashes. */
export const titleOf = (id: string): string =>
  /^[a-z-]+$/.test(id) ? id[0]!.toUpperCase() + id.slice(1).replaceAll('-', ' ') : id;
