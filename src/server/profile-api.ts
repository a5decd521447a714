// What pages ask about their browser's profiles: listing, making and changing them, and carrying one elsewhere.
import { createHash, randomInt } from 'node:crypto';
import * as z from 'zod';
import { drawTransferCode, readTransferCode } from '../protocol/codes.ts';
import { type HeldProfiles, type Profile, profileSchema, TRANSFER } from '../protocol/profiles.ts';
import { tidyName } from '../room/names.ts';
import { allow, type Call, withStorage } from './call.ts';
import { checked, HttpError, readJson } from './http.ts';
import { drawToken } from './secrets.ts';

const detailsSchema = profileSchema.omit({ id: true }).extend({ isOwn: z.boolean().optional() });
const transferSchema = z.object({ code: z.string() });

/** Only its hash is stored. */
const hashOf = (code: string): string => createHash('sha256').update(code).digest('base64url');

/** While storage is out of order people must still get into rooms, so their pages use the names that they remember. */
async function withoutWaiting<Answer>({ house }: Call, ask: () => Promise<Answer>): Promise<Answer | undefined> {
  return house.health.faults.size ? undefined : ask().catch(() => undefined);
}

async function held(call: Call): Promise<HeldProfiles> {
  const { ids, own } = call.identity;
  const known = await withoutWaiting(call, () => call.house.storage.ask('profilesWith', ids));
  return { own, profiles: ids.map((id) => known?.find((each) => each.id === id) ?? { id }) };
}

export function listProfiles(call: Call): Promise<HeldProfiles> {
  allow(call.caller, 'profileReads', 'Too many pages have been opened from this network.');
  call.identity.renew();
  return held(call);
}

/** Without an id it makes a new one. */
export async function saveProfile(call: Call, known?: string): Promise<Profile> {
  const { identity, caller, house, request } = call;
  if (known) identity.secretOf(known);
  else identity.requireRoom();
  allow(caller, 'profileWrites', 'Too many profiles have been changed from this network.');
  const { name, look, isOwn } = checked(detailsSchema, await readJson(request));
  const profile = { id: known ?? identity.add(drawToken()), name: name && tidyName(name), look };
  if (isOwn) identity.makeOwn(profile.id);
  const save = (): Promise<void> => house.storage.ask('setProfile', profile);
  await (known ? withStorage(save()) : withoutWaiting(call, save));
  return profile;
}

/** The profile lives on in any other browser that holds it. */
export function forgetProfile(call: Call, id: string): Promise<HeldProfiles> {
  call.identity.forget(id);
  return listProfiles(call);
}

export async function startTransfer({ identity, caller, house }: Call, id: string): Promise<{ code: string }> {
  const secret = identity.secretOf(id);
  allow(caller, 'profileWrites', 'Too many codes have been made from this network.');
  const code = drawTransferCode(() => randomInt(2 ** 32) / 2 ** 32);
  await withStorage(house.storage.ask('addTransfer', hashOf(code), secret, Date.now() + TRANSFER.seconds * 1000));
  return { code };
}

/** The profile becomes this browser's own. Those that it held before stay in its list. */
export async function finishTransfer(call: Call): Promise<HeldProfiles> {
  const { identity, caller, house, request } = call;
  const code = readTransferCode(checked(transferSchema, await readJson(request)).code);
  if (!code) throw new HttpError(400, `A profile's code is ${TRANSFER.letters} letters.`);
  identity.requireRoom();
  allow(caller, 'transfers', 'Too many wrong codes have come from this network.');
  const secret = await withStorage(house.storage.ask('takeTransfer', hashOf(code), Date.now()));
  if (!secret) throw new HttpError(404, 'That code is wrong, used or out of date. Make a new one on the other device.');
  caller.tokenBuckets.transfers.giveBack();
  identity.makeOwn(identity.add(secret));
  return held(call);
}
