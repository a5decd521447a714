// What pages ask about history. A profile's history is given only to a browser that holds the profile.
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { matchSchema } from '../history/match.ts';
import { type Cursor, ENTRIES_IN_A_PAGE, type HistoryPage, type WholeEvening } from '../history/pages.ts';
import { MAX_UPLOAD_BYTES } from './api.ts';
import { allow, type Call, withStorage } from './call.ts';
import { checked, HttpError, readBody, readJson } from './http.ts';
import { drawToken } from './secrets.ts';

/** The result of the fullest table is about 6 kB. */
const MAX_RESULT_BYTES = 32_000;
const ENTRIES_IN_A_BATCH = 200;

const TOO_MANY = 'History has been asked for too often from this network.';

const cursorSchema = z.object({ at: z.coerce.number().int(), id: z.string().regex(/^[\w-]{1,64}$/) });

export function sendHistory({ identity, caller, house, query }: Call, profile: string): Promise<HistoryPage> {
  identity.secretOf(profile);
  allow(caller, 'historyReads', TOO_MANY);
  const after = query.has('at') ? checked(cursorSchema, Object.fromEntries(query)) : undefined;
  return withStorage(house.storage.ask('historyOf', profile, ENTRIES_IN_A_PAGE, after));
}

export async function sendEvening({ identity, caller, house }: Call, id: string): Promise<WholeEvening> {
  allow(caller, 'historyReads', TOO_MANY);
  const evening = await withStorage(house.storage.ask('eveningFor', identity.ids, id));
  if (!evening) throw new HttpError(404, 'There is no such evening in your history.');
  return evening;
}

/** It is read a batch at a time, so that rooms' writes never wait long behind it. */
export async function exportHistory({ identity, caller, house, response }: Call, id: string): Promise<undefined> {
  identity.secretOf(id);
  allow(caller, 'exports', TOO_MANY);
  const { storage } = house;
  const pageAfter = (cursor?: Cursor): Promise<HistoryPage> => storage.ask('historyOf', id, ENTRIES_IN_A_BATCH, cursor);
  const [[profile], first] = await withStorage(Promise.all([storage.ask('profilesWith', [id]), pageAfter()]));
  async function* parts(): AsyncGenerator<string> {
    yield `{"format":1,"profile":${JSON.stringify(profile ?? { id })},"records":${JSON.stringify(first.records)},"entries":[`;
    let separator = '\n';
    for (let page: HistoryPage | undefined = first; page; page = page.next && (await pageAfter(page.next))) {
      for (const entry of page.entries) {
        const whole = 'solo' in entry ? entry : { evening: await storage.ask('eveningFor', [id], entry.evening.id) };
        yield separator + JSON.stringify(whole);
        separator = ',\n';
      }
    }
    yield '\n]}\n';
  }
  response.writeHead(200, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  await pipeline(Readable.from(parts()), response);
}

export async function deleteHistory({ identity, caller, house }: Call, profile: string): Promise<object> {
  identity.secretOf(profile);
  allow(caller, 'profileWrites', TOO_MANY);
  // A result that is on its way to storage would otherwise come back afterwards.
  await house.outbox.landed();
  await withStorage(house.storage.ask('deleteHistory', profile));
  return {};
}

/** A solo match is played in the browser, so it is taken on trust, and counts only for this profile. */
export async function takeSolo({ identity, caller, house, request }: Call, profile: string): Promise<object> {
  identity.secretOf(profile);
  allow(caller, 'soloResults', 'Too many results have been sent from this network.');
  const match = checked(matchSchema, await readJson(request, MAX_RESULT_BYTES));
  if (!house.games.has(match.game)) throw new HttpError(400, `There is no game "${match.game}" here.`);
  await withStorage(house.storage.ask('addSolo', profile, match));
  return {};
}

export async function takeSoloReplay(call: Call, profile: string, id: string): Promise<object> {
  const { identity, caller, house, request } = call;
  identity.secretOf(profile);
  allow(caller, 'soloReplays', 'Too many replays have been sent from this network.');
  const bytes = await readBody(request, MAX_UPLOAD_BYTES);
  const add = async (): Promise<void> => {
    if (!(await house.storage.ask('addSoloReplay', { profile, id, replay: drawToken() }, bytes)))
      throw new HttpError(404, 'There is no such match in your history.');
  };
  await withStorage(house.archive.upload(bytes, add));
  return {};
}
