// Each tab keeps its own form for each game, so that two tabs can measure two maps. A new tab begins with the forms
// in local storage, to which every tab writes only what it has changed.
import * as z from 'zod';
import { readStored, writeStored } from '../../kit/storage.ts';
import { type Form, formSchema } from './form.ts';

const KEY = 'lab';

const storedSchema = z.object({ format: z.literal(2), game: z.string(), forms: z.record(z.string(), formSchema) });

const shared = () => storedSchema.safeParse(readStored(KEY)).data;

let own = storedSchema.safeParse(readStored(KEY, 'sessionStorage')).data;

export const lastGame = (): string | undefined => (own ?? shared())?.game;

export const storedForm = (game: string): Form | undefined => own?.forms[game] ?? shared()?.forms[game];

/** `latest`, with the fields in which `after` differs from `before`. */
function withChanges<Fields extends object>(latest: Fields, before: Fields | undefined, after: Fields): Fields {
  const changed = Object.entries(after).filter(([key, value]) => !before || value !== before[key as keyof Fields]);
  return { ...latest, ...Object.fromEntries(changed) };
}

export function storeForm(game: string, before: Form, after: Form): void {
  own = { format: 2, game, forms: { ...own?.forms, [game]: after } };
  writeStored(KEY, own, 'sessionStorage');
  const forms = shared()?.forms;
  // What is there in another format is waiting to be migrated.
  if (!forms && readStored(KEY)) return;
  const latest = forms?.[game] ?? after;
  const variants = Object.assign(
    [...latest.variants],
    after.variants.map((each, at) => withChanges(latest.variants[at] ?? each, before.variants[at], each)),
  );
  const form = { ...withChanges(latest, before, after), variants };
  writeStored(KEY, { format: 2, game, forms: { ...forms, [game]: form } });
}
