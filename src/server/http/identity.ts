// Which profiles a browser holds. Each one's secret is in a cookie that scripts cannot read, because Safari clears
// what scripts have stored after seven days without a visit, but keeps the cookies that a server has set.
import { createHash } from 'node:crypto';
import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { MAX_PROFILES_IN_A_BROWSER } from '../../protocol/profiles.ts';
import { HttpError } from './errors.ts';

const SECRET_COOKIE = 'rumpus-profile-';
const OWN_COOKIE = 'rumpus-own';

/** The longest that browsers allow. Every visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 3600;

/** An id is a hash of its secret, so a person is recognised even while the database is down. */
const profileIdOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url').slice(0, 22);

export class Identity {
  /** The id of the profile that the browser plays as unless told otherwise. */
  own: string | undefined;
  /** By profile id. */
  private readonly secrets = new Map<string, string>();
  private readonly scope: { path: string; secure: boolean };

  /** `base` is the sub-path that the arcade is under. */
  constructor(
    { headers }: FastifyRequest,
    private readonly reply: FastifyReply,
    base: string,
  ) {
    const cookies = parse(headers.cookie ?? '');
    for (const [name, secret = ''] of Object.entries(cookies)) {
      const id = name.startsWith(SECRET_COOKIE) && profileIdOf(secret);
      if (id && name === SECRET_COOKIE + id && this.secrets.size < MAX_PROFILES_IN_A_BROWSER)
        this.secrets.set(id, secret);
    }
    const ids = [...this.secrets.keys()];
    this.own = ids.find((id) => id === cookies[OWN_COOKIE]) ?? ids[0];
    // Behind a proxy, only the page's own address says whether the browser came by HTTPS.
    this.scope = { path: `${base}/api`, secure: (headers.origin ?? headers.referer ?? '').startsWith('https:') };
  }

  /** The browser's own profile comes first. */
  get ids(): string[] {
    return [...this.secrets.keys()].sort((a, b) => Number(b === this.own) - Number(a === this.own));
  }

  /** Throws unless the browser holds this profile. */
  secretOf(id: string): string {
    const secret = this.secrets.get(id);
    if (!secret) throw new HttpError(403, 'This browser does not hold that profile. It may be blocking cookies.');
    return secret;
  }

  requireFreeSlot(): void {
    if (this.secrets.size >= MAX_PROFILES_IN_A_BROWSER)
      throw new HttpError(
        409,
        `A browser holds at most ${MAX_PROFILES_IN_A_BROWSER} profiles. Remove one under Profile.`,
      );
  }

  /** Returns the profile's id. The first that a browser holds becomes its own. */
  add(secret: string): string {
    const id = profileIdOf(secret);
    this.secrets.set(id, secret);
    this.set(SECRET_COOKIE + id, secret);
    if (!this.own) this.makeOwn(id);
    return id;
  }

  makeOwn(id: string): void {
    this.own = id;
    this.set(OWN_COOKIE, id);
  }

  forget(id: string): void {
    this.secrets.delete(id);
    this.set(SECRET_COOKIE + id, '', 0);
    if (this.own === id) this.own = this.ids[0];
  }

  renew(): void {
    for (const [id, secret] of this.secrets) this.set(SECRET_COOKIE + id, secret);
    if (this.own) this.makeOwn(this.own);
  }

  private set(name: string, value: string, maxAge = COOKIE_SECONDS): void {
    this.reply.header(
      'set-cookie',
      serialize(name, value, { ...this.scope, maxAge, httpOnly: true, sameSite: 'strict' }),
    );
  }
}
