// The address for every link and QR code that goes to another device.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { sharedSetting } from '../kit/storage.ts';
import type { GuestAddresses } from '../protocol/addresses.ts';
import { requestJson } from './api.ts';
import { arcade } from './arcade.ts';
import { serverMeta } from './base.ts';

const REFRESH_MILLISECONDS = 4000;

/** Such a name means nothing on a guest's phone. */
const isOnlyHere = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

const known = signal<GuestAddresses>(JSON.parse(serverMeta('addresses') || '{"onNetwork":[]}'));

/** What the host picked under "Can't connect?". It counts while the server still has that address. */
const choice = sharedSetting('address', (stored) => ({ format: 1, address: Object(stored).address as unknown }));

/** Best first. It is empty when no other device can reach the server. */
export const guestAddresses: ReadonlySignal<string[]> = computed(() => {
  const { publicUrl, onNetwork } = known.value;
  return publicUrl ? [publicUrl] : [...new Set([...(isOnlyHere ? [] : [arcade.origin]), ...onNetwork])];
});

const guestAddress: ReadonlySignal<string> = computed(() => {
  const all = guestAddresses.value;
  return all.find((address) => address === choice.current.value.address) ?? all[0] ?? arcade.origin;
});

export const chooseGuestAddress = (address: string): void => choice.update(() => ({ format: 1, address }));

/** If the server does not answer, what it last said stands. */
export async function refreshGuestAddress(): Promise<string> {
  known.value = await requestJson<GuestAddresses>('GET', 'addresses').catch(() => known.peek());
  return guestAddress.peek();
}

/** Follows a change of network. Only a page on the server's own computer outlives one. */
export function useGuestAddress(): string {
  useEffect(() => {
    if (!isOnlyHere || known.peek().publicUrl) return;
    void refreshGuestAddress();
    const timer = setInterval(refreshGuestAddress, REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return guestAddress.value;
}
