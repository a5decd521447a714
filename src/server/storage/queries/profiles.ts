// Profiles' names and looks, and the codes that transfer a profile to another browser.
import type { Profile } from '../../../protocol/profiles.ts';
import type { Database } from '../schema.ts';

export async function profilesWith(db: Database, ids: string[]): Promise<Profile[]> {
  return ids.length ? db.selectFrom('profiles').selectAll().where('id', 'in', ids).execute() : [];
}

export async function setProfile(db: Database, profile: Profile): Promise<void> {
  await db
    .insertInto('profiles')
    .values(profile)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(profile))
    .execute();
}

/** Replaces any earlier code for the same secret, so that a profile never has two that could be guessed. */
export async function addTransfer(db: Database, code: string, secret: string, expiresAt: number): Promise<void> {
  await db.deleteFrom('transfers').where('secret', '=', secret).execute();
  await db.insertInto('transfers').values({ code, secret, expires_at: expiresAt }).execute();
}

/** The secret, if the code has not expired. A code works once. */
export async function takeTransfer(db: Database, code: string, now: number): Promise<string | undefined> {
  const query = db.deleteFrom('transfers').where('code', '=', code).where('expires_at', '>', now);
  return (await query.returning('secret').executeTakeFirst())?.secret;
}

export async function sweepTransfers(db: Database, now: number): Promise<void> {
  await db.deleteFrom('transfers').where('expires_at', '<=', now).execute();
}
