// Real PostgreSQL, Redis and nginx, and two Rumpus processes, all on loopback and in one scratch folder.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeEach, onTestFinished } from 'vitest';
import { freePort, Program, Rumpus, scratchFolder } from '../support/processes.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const METRICS_TOKEN = 'for-the-tests';

export function find(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    '/usr/sbin',
    ...versions.map((each) => join(DEBIAN_POSTGRES, each, 'bin')),
  ];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`${name} is not installed. These tests need the programs that .ci/run installs.`);
  return found;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

function postgresIn(folder, port) {
  const [data, user] = [join(folder, 'postgres'), unprivileged()];
  mkdirSync(data);
  if (user.uid) chownSync(data, user.uid, user.gid);
  execFileSync(find('initdb'), ['-D', data, '-U', 'rumpus', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'], {
    ...user,
    cwd: folder,
  });
  const words = ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  return new Program(find('postgres'), words, /ready to accept connections/, { ...user, cwd: folder });
}

/** The shipped configuration, with only its addresses changed. */
function nginxIn(folder, ports) {
  const shipped = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/server ([ab]):7867/g, (_, name) => `server 127.0.0.1:${ports[name]}`)
    .replace('listen 8080', `listen 127.0.0.1:${ports.nginx}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const top = `daemon off; pid ${folder}/nginx.pid; error_log stderr notice; events {}`;
  writeFileSync(join(folder, 'nginx.conf'), `${top} http { access_log off; ${temporary.join(' ')} ${shipped} }`);
  return new Program(find('nginx'), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], /start worker process/);
}

/** Whatever a test has stopped is running again for the next. */
export async function openCluster() {
  const folder = scratchFolder(afterAll);
  chmodSync(folder, 0o755);
  const ports = {};
  for (const name of ['postgres', 'redis', 'nginx', 'a', 'b']) ports[name] = await freePort();
  const database = `postgres://rumpus@127.0.0.1:${ports.postgres}/postgres`;
  const publicUrl = `http://party.test:${ports.nginx}/arcade`;
  const redisWords = ['--bind', '127.0.0.1', '--port', `${ports.redis}`, '--save', '', '--dir', folder];
  const shared = ['--database', database, '--redis', `redis://127.0.0.1:${ports.redis}`, '--public-url', publicUrl];
  const flags = (name) => [...shared, '--name', name, '--trust-proxy', '--metrics-token', METRICS_TOKEN];
  const cluster = {
    postgres: postgresIn(folder, ports.postgres),
    redis: new Program(find('redis-server'), redisWords, /Ready to accept connections/),
    nginx: nginxIn(folder, ports),
    a: new Rumpus(ports.a, join(folder, 'a'), flags('a')),
    b: new Rumpus(ports.b, join(folder, 'b'), flags('b')),
  };
  const { postgres, redis, nginx, a, b } = cluster;
  const startAll = (programs) => Promise.all(programs.map((program) => program.isRunning || program.start()));
  async function start() {
    await startAll([postgres, redis, nginx]);
    await startAll([a, b]);
  }
  // These two have children of their own, which only a signal that they can catch takes with them.
  afterAll(() => Promise.all([a.stop(), b.stop(), redis.stop(), nginx.stop('SIGTERM'), postgres.stop('SIGQUIT')]));
  beforeEach(start);
  const front = () => a.arcade(`http://127.0.0.1:${ports.nginx}/arcade`);
  return { ...cluster, ports, database, publicUrl, front };
}

export async function metricOf({ origin }, name) {
  const text = await (
    await fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })
  ).text();
  return Number(
    text
      .split('\n')
      .find((line) => line.startsWith(`rumpus_${name} `))
      ?.split(' ')
      .at(-1),
  );
}

/** For tests that need no more. Resolves to its address. */
export async function openPostgres() {
  const [folder, port] = [scratchFolder(afterAll), await freePort()];
  chmodSync(folder, 0o755);
  const postgres = await postgresIn(folder, port).start();
  afterAll(() => postgres.stop('SIGQUIT'));
  return `postgres://rumpus@127.0.0.1:${port}/postgres`;
}

/** In front of the PostgreSQL at `address`, for one test. Resolves to its own address. */
export async function openPgBouncer(address, mode) {
  const [folder, port] = [scratchFolder(onTestFinished), await freePort()];
  chmodSync(folder, 0o755);
  const lines = [
    '[databases]',
    `postgres = host=127.0.0.1 port=${new URL(address).port} user=rumpus`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    `pool_mode = ${mode}`,
    // So that one client's transactions are sure to meet different connections.
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'));
  const pooler = new Program(find('pgbouncer'), ['pgbouncer.ini'], /process up/, { ...unprivileged(), cwd: folder });
  onTestFinished(() => pooler.stop());
  await pooler.start();
  return address.replace(/:\d+/, `:${port}`);
}
