// Where a profile's history comes from: the server, or this browser's own solo matches where there is none.
import { listed } from '../../history/match.ts';
import { type Cursor, ENTRIES_IN_A_PAGE, type HistoryPage } from '../../history/pages.ts';
import type { GameRecord } from '../../history/record.ts';
import { fileStem, saveFile } from '../../kit/download.ts';
import type { Profile } from '../../protocol/profiles.ts';
import { request, requestJson } from '../api.ts';
import { hasServer } from '../base.ts';
import { deleteLocalHistory, localMatchesOf, NO_PROFILE, sendSoloResults } from './solo.ts';

async function localPage(profile: string, size: number, after?: Cursor): Promise<HistoryPage> {
  const matches = await localMatchesOf(profile);
  const start = matches.findIndex(({ id }) => id === after?.id) + 1;
  const shown = matches.slice(start, start + size);
  const last = start + size < matches.length ? shown.at(-1) : undefined;
  const records = new Map<string, GameRecord>();
  if (!after) {
    const { recordsAfter } = await import('../../history/record.ts');
    for (const match of matches.toReversed()) {
      const before = records.get(match.game);
      const record = recordsAfter(match, new Map(before && [[profile, before]])).get(profile);
      if (record) records.set(match.game, record);
    }
  }
  return {
    entries: shown.map((match) => ({ solo: listed(match, profile) })),
    next: last && { at: last.endedAt, id: last.id },
    records: [...records.values()],
  };
}

/** Without a profile there can only be solo matches that are still in this browser. */
export function historyPage(profile: Profile | undefined, after?: Cursor): Promise<HistoryPage> {
  if (!hasServer || !profile) return localPage(profile?.id ?? NO_PROFILE, ENTRIES_IN_A_PAGE, after);
  const query = after ? `?at=${after.at}&id=${after.id}` : '';
  return requestJson('GET', `profiles/${profile.id}/history${query}`);
}

export async function exportHistory(profile: Profile | undefined): Promise<void> {
  const name = `rumpus-history${profile?.name ? `-${fileStem(profile.name)}` : ''}.json`;
  if (hasServer && profile) {
    await sendSoloResults();
    saveFile(name, await (await request('GET', `profiles/${profile.id}/export`)).text(), 'application/json');
  } else {
    const { records, entries } = await localPage(profile?.id ?? NO_PROFILE, Number.POSITIVE_INFINITY);
    saveFile(name, JSON.stringify({ format: 1, profile, records, entries }), 'application/json');
  }
}

export async function deleteHistory(profile: Profile | undefined): Promise<void> {
  await sendSoloResults();
  if (hasServer && profile) await request('DELETE', `profiles/${profile.id}/history`);
  await deleteLocalHistory(profile?.id ?? NO_PROFILE);
}
