// The profiles that this browser holds. The server's list is authoritative, and a copy of their names and looks in local
// storage serves until it has answered. On a static host that copy is all there is.
import { computed, type ReadonlySignal } from '@preact/signals';
import { prefer, preferences } from '../../kit/preferences.ts';
import { sharedSetting } from '../../kit/storage.ts';
import type { Hello } from '../../protocol/messages.ts';
import { type HeldProfiles, isLook, LOOK_COUNT, type Profile } from '../../protocol/profiles.ts';
import { isSameName, tidyName } from '../../room/names.ts';
import { requestJson } from '../api.ts';
import { hasServer } from '../base.ts';

interface Stored {
  format: 1;
  own?: string;
  profiles: Profile[];
}

const isProfile = ({ id, name, look }: Profile): boolean =>
  typeof id === 'string' && typeof name === 'string' && isLook(look);

function readProfiles(stored: unknown): Stored {
  const { format, own, profiles } = Object(stored) as Stored;
  const isWhole = format === 1 && Array.isArray(profiles) && profiles.map(Object).every(isProfile);
  return isWhole ? { format, own, profiles } : { format: 1, profiles: [] };
}

const { current, update } = sharedSetting('profiles', readProfiles);

/** The browser's own comes first. */
export const profiles: ReadonlySignal<Profile[]> = computed(() => {
  const { own, profiles } = current.value;
  return profiles.toSorted((a, b) => Number(b.id === own) - Number(a.id === own));
});

export const ownProfile: ReadonlySignal<Profile | undefined> = computed(() => profiles.value[0]);

/** Before the server was asked. A browser that had none may have lost its storage. */
export const hadProfileAtStart: boolean = ownProfile.peek() !== undefined;

export const helloOf = ({ id, name, look }: Profile): Hello => ({ name, look, profile: id });

/** For solo play, which waits for no server and asks for no name. */
export function ownHello(): Hello {
  const own = ownProfile.peek();
  return own ? helloOf(own) : { name: preferences.peek().name };
}

const drawLook = (): number => Math.floor(Math.random() * LOOK_COUNT);

/** Makes a new profile unless `details` has an id. Rejects with an ApiError. */
export async function saveProfile(details: Partial<Profile>, isOwn?: true): Promise<Profile> {
  const { id, name = '', look = drawLook() } = details;
  const saved = hasServer
    ? await requestJson<Profile>('POST', id ? `profiles/${id}` : 'profiles', { name, look, isOwn })
    : { id: id ?? `local-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`, name: name && tidyName(name), look };
  update(({ own, profiles }) => {
    const place = profiles.findIndex((each) => each.id === saved.id);
    const all = place < 0 ? [...profiles, saved] : profiles.with(place, saved);
    return { format: 1, own: isOwn ? saved.id : (own ?? saved.id), profiles: all };
  });
  return saved;
}

/** A name that the server lacks, because its storage was down, is sent again. */
function adopt({ own, profiles: held }: HeldProfiles): void {
  const remembered = profiles.peek();
  const whole = held.map((each) => ({ name: '', look: 0, ...remembered.find(({ id }) => id === each.id), ...each }));
  update(() => ({ format: 1, own, profiles: whole }));
  for (const [place, profile] of whole.entries())
    if (profile.name && held[place]!.name === undefined) saveProfile(profile).catch(() => {});
}

async function load(): Promise<void> {
  if (hasServer) adopt(await requestJson<HeldProfiles>('GET', 'profiles'));
  // Version 1 of the browser's keys had only a name, among the preferences.
  const { name } = preferences.peek();
  if (!name) return;
  if (!ownProfile.peek()?.name) await saveProfile({ ...ownProfile.peek(), name });
  prefer({ name: '' });
}

let loading: Promise<void> | undefined;

/** Asks the server, which also renews the cookies. If it does not answer, the local copy is used. */
export function loadProfiles(): Promise<void> {
  loading ??= load()
    .catch(() => {})
    .finally(() => {
      loading = undefined;
    });
  return loading;
}

/** The browser's own profile, which is made without a name if there is none. */
export async function requireOwnProfile(): Promise<Profile> {
  await loadProfiles();
  return ownProfile.peek() ?? saveProfile({});
}

/** The profile of this name, or else a new one. One in `taken` is in use by someone else. */
export async function profileNamed(name: string, taken: readonly (string | undefined)[] = []): Promise<Profile> {
  const free = profiles.peek().filter(({ id }) => !taken.includes(id));
  const known = free.find((profile) => profile.name && isSameName(profile.name, name));
  // Someone who has only played alone has a profile, and now gives it a name.
  const unnamed = taken.length ? undefined : free.find((profile) => profile === ownProfile.peek() && !profile.name);
  return known ?? saveProfile({ ...unnamed, name });
}

export async function forgetProfile(id: string): Promise<void> {
  const left = profiles.peek().filter((each) => each.id !== id);
  adopt(hasServer ? await requestJson<HeldProfiles>('DELETE', `profiles/${id}`) : { own: left[0]?.id, profiles: left });
}

export const startTransfer = async (id: string): Promise<string> =>
  (await requestJson<{ code: string }>('POST', `profiles/${id}/transfer`, {})).code;

export const finishTransfer = async (code: string): Promise<void> =>
  adopt(await requestJson<HeldProfiles>('POST', 'transfers', { code }));
