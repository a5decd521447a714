// The addresses at which guests can open this server, kept up to date as the computer changes network.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import type { GuestAddresses } from '../../protocol/addresses.ts';
import { DEFAULTS, type ServerOptions } from '../options.ts';
import { type Adapter, bestFirst, readAdapters } from './adapters.ts';

const ALL_INTERFACES = ['0.0.0.0', '::'];

export const isLoopback = (address = ''): boolean => /^(::1|(::ffff:)?127\.[\d.]+)$/.test(address);

/** A proxy has passed the request on, so its socket's address is not the sender's. */
export const isForwarded = ({ headers }: IncomingMessage): boolean =>
  Boolean(headers['x-forwarded-for'] || headers.forwarded || headers['x-real-ip']);

type Options = Pick<ServerOptions, 'publicUrl' | 'readAdapters' | 'onGuestAddress' | 'addressMilliseconds'>;

export class Addresses {
  private adapters: Adapter[] = [];
  private timer: NodeJS.Timeout | undefined;

  /** `host` and `port` are what the server listens on. */
  constructor(
    private readonly host: string,
    private readonly port: number,
    private readonly options: Options,
  ) {}

  get here(): string {
    return this.urlOf(ALL_INTERFACES.includes(this.host) ? 'localhost' : this.host);
  }

  /** Best first. It is empty when no other device can reach the server. */
  get onNetwork(): string[] {
    const isOneAddress = !ALL_INTERFACES.includes(this.host) && !isLoopback(this.host);
    return isOneAddress ? [this.here] : this.adapters.map(({ address }) => this.urlOf(address));
  }

  get guests(): string | undefined {
    return this.options.publicUrl ?? this.onNetwork[0];
  }

  /** A visitor from another network is not told this one's addresses. */
  visibleTo(request: IncomingMessage): GuestAddresses {
    const { publicUrl } = this.options;
    return publicUrl
      ? { publicUrl, onNetwork: [] }
      : { onNetwork: this.isOnLocalNetwork(request) ? this.onNetwork : [] };
  }

  async start(): Promise<void> {
    await this.read();
    this.timer = setInterval(async () => {
      const before = this.guests;
      await this.read();
      if (this.guests !== before) this.options.onGuestAddress?.(this.guests);
    }, this.options.addressMilliseconds ?? DEFAULTS.addressMilliseconds);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Some sandboxes refuse to list the adapters, and the server runs without them. */
  private async read(): Promise<void> {
    const read = this.options.readAdapters ?? (ALL_INTERFACES.includes(this.host) ? readAdapters : async () => []);
    this.adapters = bestFirst(await read().catch(() => this.adapters));
  }

  private isOnLocalNetwork(request: IncomingMessage): boolean {
    const peer = request.socket.remoteAddress ?? '';
    const subnets = new BlockList();
    for (const { address, cidr } of this.adapters) subnets.addSubnet(address, Number(cidr?.split('/')[1] ?? 32));
    return !isForwarded(request) && (isLoopback(peer) || subnets.check(peer, isIPv6(peer) ? 'ipv6' : 'ipv4'));
  }

  private urlOf(host: string): string {
    return `http://${isIPv6(host) ? `[${host}]` : host}:${this.port}`;
  }
}
