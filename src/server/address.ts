// Which address other devices on the network can open.
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

const EVERYWHERE = ['0.0.0.0', '::'];

/** Adapters that phones on the same Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale|wg|vEthernet|VMware|VirtualBox)/i;

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

function networkHost(interfaces: Interfaces): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => ({
        address,
        doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1),
      })),
  );
  return candidates.sort((a, b) => a.doubt - b.doubt)[0]?.address;
}

const urlOf = (host: string, port: number): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** `guests` is absent when no other device can reach the server. */
export function addressesOf(
  host: string,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): { here: string; guests: string | undefined } {
  if (EVERYWHERE.includes(host)) {
    const shared = networkHost(interfaces);
    return { here: urlOf('localhost', port), guests: shared && urlOf(shared, port) };
  }
  const isLoopback = host === '::1' || host.startsWith('127.');
  return { here: urlOf(host, port), guests: isLoopback ? undefined : urlOf(host, port) };
}
