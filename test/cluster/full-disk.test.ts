// A server whose data folder is on a real disk of its own, which the test fills.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readReplay } from '../../src/replay/read.ts';
import { sample } from '../replay/forging.ts';
import { freePort, Program, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { openQuickRoom } from '../support/quick-room.ts';

/** The disk is in memory, and only the programs that enter its namespace see it. */
async function onSmallDisk(megabytes) {
  const folder = scratchFolder(onTestFinished);
  const [data, spool] = ['data', 'spool'].map((name) => join(folder, name));
  mkdirSync(data);
  const script = `mount -t tmpfs -o size=${megabytes}m disk "$0" && echo mounted && exec sleep infinity`;
  const holder = await new Program('unshare', ['-rm', 'sh', '-c', script, data], /mounted/).start();
  const enter = [
    '-t',
    `${holder.child.pid}`,
    '-U',
    '-m',
    '--preserve-credentials',
    `--wd=${process.cwd()}`,
    process.execPath,
  ];
  const server = new Rumpus(await freePort(), data, ['--spool', spool]);
  Object.assign(server, { command: 'nsenter', words: [...enter, ...server.words] });
  onTestFinished(() => Promise.all([server.stop(), holder.stop()]));
  const inside = `/proc/${holder.child.pid}/root${data}`;
  const filler = join(inside, 'filler');
  const results = [...enter, 'dist/cli/main.js', 'results', '--json', '--data', data];
  return {
    server: await server.start(),
    spool,
    fill() {
      expect(() => writeFileSync(filler, Buffer.alloc(statfsSync(inside).blocks * 4096))).toThrow('ENOSPC');
    },
    free: () => rmSync(filler),
    stored: () =>
      JSON.parse(execFileSync('nsenter', results))
        .map(({ id }) => id)
        .reverse(),
  };
}

const replayAt = async ({ origin }, id) =>
  readReplay(new Uint8Array(await (await fetch(`${origin}/api/replays/${id}`)).arrayBuffer()), id).header.game;

test.for([
  ['SIGINT', 0],
  ['SIGKILL', null],
])(
  'with the disk full, results wait in the spool through %s and are stored at the next start',
  async ([signal, status]) => {
    const { server, spool, fill, free, stored } = await onSmallDisk(8);
    const room = await openQuickRoom(await server.arcade());
    await room.play(server);
    fill();
    await soon(async () => (await server.health()).faults).toContain('database');
    for (let count = 0; count < 2; count++) expect(await replayAt(server, await room.play(server))).toBe('crown-chase');
    const { evening, storage } = room.host.status;
    expect([storage, server.output]).toEqual(['short', expect.stringContaining(`Results wait in ${spool}`)]);
    expect(await server.stop(signal)).toBe(status);

    free();
    await server.start();
    expect([stored(), readdirSync(spool)]).toEqual([room.results, []]);
    await soon(() => room.host.drops > 0 && room.host.isOnline).toBe(true);
    await room.play(server);
    expect(room.host.status.evening.standings[0].points).toBeGreaterThan(evening.standings[0].points);
    expect(await replayAt(server, room.results[1])).toBe('crown-chase');
  },
);

test('on a disk that is nearly full uploads are refused first, while replays are still kept', async () => {
  const { server, stored } = await onSmallDisk(100);
  const upload = await fetch(`${server.origin}/api/replays`, { method: 'POST', body: sample('crown-chase') });
  expect([upload.status, (await upload.json()).error]).toEqual([507, expect.stringContaining('short of space')]);
  expect(await server.health()).toMatchObject({ status: 'degraded', faults: ['space'] });
  const room = await openQuickRoom(await server.arcade());
  await room.play(server);
  expect([stored(), room.host.status.storage]).toEqual([room.results, undefined]);
});

test('when the spool fails too, the room and the terminal are told, and so is the exit status', async () => {
  const server = await new Rumpus(await freePort(), scratchFolder(onTestFinished)).start();
  onTestFinished(() => server.stop());
  const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', `${server.child.pid}`, `--fsize=${bytes}:`]);
  const room = await openQuickRoom(await server.arcade());
  limitFiles(0);
  await room.play(server);
  await soon(() => room.host.status.storage).toBe('unsaved');
  expect(server.output).toContain('RESULTS ARE NOT BEING SAVED');
  limitFiles('unlimited');
  await soon(() => room.host.status.storage).toBeUndefined();
  await soon(() => server.health()).toMatchObject({ status: 'ok' });
  limitFiles(0);
  await room.play(server);
  expect(await server.stop('SIGINT')).toBe(1);
  expect(server.output).toContain('Results lost: 1.');
});
