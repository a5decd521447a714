// Who was at this screen, kept in the tab's own storage so that a reload brings them all back.
import { readStored, writeStored } from '../../kit/storage.ts';
import type { Hello } from '../../protocol/messages.ts';
import { isLook } from '../../protocol/profiles.ts';
import { MAX_PLAYERS_AT_A_DEVICE } from '../../protocol/status.ts';
import type { Session } from '../session.ts';
import type { Claim } from './pad-claims.ts';

const KEY = 'couch';

export interface KeptPlayer extends Pick<Hello, 'name' | 'look' | 'profile' | 'token'> {
  pad: Claim | undefined;
}

const stayOf = ({ code, member }: Session): string => (code ? `${code} ${member.peek()}` : location.pathname);

/** The first player comes first. No pad counts as plugged in, since a browser hides them until one is pressed. */
export function readCouch(stored: unknown, stay: string): KeptPlayer[] {
  const found = Object(stored) as Record<string, unknown>;
  if (found.format !== 1 || found.stay !== stay || !Array.isArray(found.players)) return [];
  return found.players.slice(0, MAX_PLAYERS_AT_A_DEVICE + 1).map((player: unknown) => {
    const { name, look, profile, token, pad } = Object(player) as Record<string, unknown>;
    const { index = -1, model } = Object(pad) as Partial<Claim>;
    return {
      name: String(name ?? ''),
      look: isLook(look) ? look : undefined,
      profile: typeof profile === 'string' ? profile : undefined,
      token: typeof token === 'string' ? token : undefined,
      pad: pad ? { index, model: String(model), isPlugged: false } : undefined,
    };
  });
}

export const keptCouch = (first: Session): KeptPlayer[] => readCouch(readStored(KEY, 'sessionStorage'), stayOf(first));

export function keepCouch(first: Session, all: readonly KeptPlayer[]): void {
  // A solo room does not outlive the page, and nor do its tokens.
  const players = all.map(({ name, look, profile, token, pad }) => ({
    name,
    look,
    profile,
    token: first.code && token,
    pad,
  }));
  writeStored(KEY, { format: 1, stay: stayOf(first), players }, 'sessionStorage');
}

export const forgetCouch = (): void => void writeStored(KEY, null, 'sessionStorage');
