// Who this tab is in a room. It is kept in the tab's history entry, so a reload goes straight back in, and so that two
// tabs can be two people.
import { readStored, removeStored } from '../../kit/storage.ts';
import { readCode } from '../../protocol/codes.ts';
import type { Hello } from '../../protocol/messages.ts';
import { isLook } from '../../protocol/profiles.ts';
import { addressOf } from '../base.ts';
import { route } from '../route.ts';

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function readTicket(code: string, stored: unknown): Hello | undefined {
  const { format, name, look, profile, token, ...ticket } = Object(stored) as Record<string, unknown>;
  if ((format !== 1 && format !== 2) || ticket.code !== code || typeof name !== 'string') return undefined;
  return { name, look: isLook(look) ? look : undefined, profile: textOf(profile), token: textOf(token) };
}

/** A welcome can arrive just after the page has moved on, and must not bring the room's address back. */
function write(code: string, ticket: object | null): void {
  const [section, typed = '', view] = route.peek();
  if (section !== 'r' || readCode(typed) !== code) return;
  history.replaceState(ticket, '', addressOf(/^tv\b/i.test(view ?? '') ? `/r/${code}/tv` : `/r/${code}`));
}

export function keepTicket(code: string, { name, look, profile }: Hello, token: string): void {
  write(code, { format: 2, code, name, look, profile, token });
  if (readTicket(code, readStored('ticket'))?.token === token) removeStored('ticket');
}

/** From now on this address asks before it goes in. */
export const dropTicket = (code: string): void => write(code, null);

/** The greeting of a tab that has been in this room before. */
export const helloAgain = (code: string): Hello | undefined => readTicket(code, history.state);

/** Version 1 of the browser's keys kept a ticket for someone who closed the tab. His profile takes its place. */
export const storedTicket = (code: string): Hello | undefined => readTicket(code, readStored('ticket'));

/** With its ticket, a television gets back into a room that has been locked. */
export const televisionHello = (code: string): Hello => ({ name: '', ...helloAgain(code), isTelevision: true });
