import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { bestFirst, readAdapters } from '../../src/server/http/adapters.ts';
import { Addresses } from '../../src/server/http/addresses.ts';
import { adapter } from '../support/adapters.ts';
import { soon } from '../support/processes.ts';
import { serveOnLoopback } from '../support/server.ts';

const ROUTED = { hasDefaultRoute: true };
const wifi = (more) => adapter('en0', '10.0.0.8', more);

test.each([
  ["a Mac's virtual machines", adapter('bridge100', '192.168.64.1'), wifi(ROUTED)],
  ["VirtualBox's", adapter('Ethernet 2', '192.168.56.1', { mac: '0a:00:27:00:00:0c' }), wifi(ROUTED)],
  ["VirtualBox's, with no router", adapter('Ethernet 2', '192.168.56.1', { mac: '0a:00:27:00:00:0c' }), wifi()],
  ['a VPN that has taken the default route', adapter('utun4', '192.168.9.2', ROUTED), wifi()],
  ['a VPN of any name', adapter('Work', '192.168.9.2', { ...ROUTED, mac: '00:00:00:00:00:00' }), wifi()],
  ['a second real one', adapter('en1', '192.168.1.5'), wifi(ROUTED)],
  ['an unplugged one', adapter('eth0', '169.254.3.4'), wifi()],
  ["WSL's", adapter('vEthernet (WSL)', '172.20.0.1'), adapter('vEthernet (External)', '10.0.0.8', ROUTED)],
])("the real network's adapter comes before %s", (_, other, real) => {
  expect(bestFirst([other, real])).toEqual([real, other]);
});

test("this computer's adapters are read, and at most one has the default route", async () => {
  const outward = Object.values(networkInterfaces()).flatMap((each) =>
    each.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  const adapters = await readAdapters();
  expect(adapters.map(({ address }) => address)).toEqual(outward.map(({ address }) => address));
  expect(adapters.filter(({ hasDefaultRoute }) => hasDefaultRoute).length).toBeLessThan(2);
});

test('the terminal and the pages hear of a change of network', async () => {
  let adapters = [wifi(ROUTED)];
  const heard = [];
  const server = await serveOnLoopback({
    addressMilliseconds: 50,
    readAdapters: async () => adapters,
    onGuestAddress: (to) => heard.push(to),
  });
  onTestFinished(server.close);
  expect(server.guests).toBe(`http://10.0.0.8:${server.port}`);
  adapters = [adapter('docker0', '172.17.0.1'), adapter('en0', '172.20.10.2', ROUTED)];
  const onNetwork = ['172.20.10.2', '172.17.0.1'].map((host) => `http://${host}:${server.port}`);
  await soon(() => heard).toEqual([onNetwork[0]]);
  expect(await (await fetch(`${server.here}/api/addresses`)).json()).toEqual({ onNetwork });
});

test("only visitors from the computer's own networks are told its addresses", async () => {
  const addresses = new Addresses('::', 7867, { readAdapters: async () => [wifi()] });
  await addresses.start();
  addresses.stop();
  const visibleTo = (remoteAddress, headers = {}) =>
    addresses.visibleTo({ socket: { remoteAddress }, headers }).onNetwork;
  for (const near of ['::1', '10.0.0.77', '::ffff:10.0.0.77'])
    expect(visibleTo(near)).toEqual(['http://10.0.0.8:7867']);
  for (const far of ['203.0.113.9', '2001:db8::1', undefined]) expect(visibleTo(far)).toEqual([]);
  expect(visibleTo('127.0.0.1', { 'x-forwarded-for': '203.0.113.9' })).toEqual([]);
});
