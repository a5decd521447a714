// This computer's network adapters, in the order in which guests' phones are likely to reach them.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

/** An address that is reserved for documentation, so only the default route leads to it. */
const OUTSIDE_ADDRESS = '203.0.113.1';

const TUNNEL_NAME = /^(utun|tun|tap|ppp|ipsec|wg|zt|tailscale|nordlynx)|vpn|wireguard|zerotier/i;
const VIRTUAL_NAME = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|vEthernet|VMware|VirtualBox)/i;

/** The host-only adapters of VirtualBox and VMware, which Windows may call "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;

export interface Adapter extends Pick<NetworkInterfaceInfo, 'address' | 'netmask' | 'mac' | 'cidr'> {
  name: string;
  hasDefaultRoute: boolean;
}

/** Connecting a UDP socket sends nothing. It only has the system choose a route. */
async function defaultRouteAddress(): Promise<string | undefined> {
  const socket = createSocket('udp4');
  try {
    socket.connect(9, OUTSIDE_ADDRESS);
    await once(socket, 'connect');
    return socket.address().address;
  } catch {
    // A network with no router has no default route.
    return undefined;
  } finally {
    socket.close();
  }
}

export async function readAdapters(): Promise<Adapter[]> {
  const routed = await defaultRouteAddress();
  return Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((each) => ({ ...each, name, hasDefaultRoute: each.address === routed })),
  );
}

/** Lower is better. A VPN often takes the default route, but no guest is on it. */
function rankOf({ name, address, netmask, mac, hasDefaultRoute }: Adapter): number {
  if (address.startsWith('169.254.')) return 4;
  if (TUNNEL_NAME.test(name) || netmask === '255.255.255.255' || mac === '00:00:00:00:00:00') return 3;
  if (hasDefaultRoute) return 0;
  return VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) ? 2 : 1;
}

export const bestFirst = (adapters: readonly Adapter[]): Adapter[] =>
  adapters.toSorted((a, b) => rankOf(a) - rankOf(b));
