// Lets a bot's module import `rumpus-arcade` from any folder. It gets the copy that is running the match.
import type { ResolveHook } from 'node:module';

export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier, /^rumpus-arcade(\/|$)/.test(specifier) ? { ...context, parentURL: import.meta.url } : context);
