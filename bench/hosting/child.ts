// The processes of the hosting benchmark, and the questions that it asks them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export interface Child {
  ask<Answer>(name: string, ...details: unknown[]): Promise<Answer>;
  stop(): Promise<unknown>;
}

/** Only Linux can keep a process, with all its threads, to one core. */
export const canPin: boolean = spawnSync('taskset', ['-c', '1', 'true']).status === 0;

export async function startChild(file: string, core: number): Promise<Child> {
  const node = [process.execPath, '--expose-gc', '--import', 'tsx', fileURLToPath(new URL(file, import.meta.url))];
  const [command, ...words] = canPin ? ['taskset', '-c', `${core}`, ...node] : node;
  const child = spawn(command!, words, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const ended = once(child, 'exit');
  const answer = async (): Promise<never> =>
    (await Promise.race([once(child, 'message'), ended.then(() => Promise.reject(new Error(`${file} ended.`)))]))[0]
      .answer;
  await answer();
  return {
    ask(name, ...details) {
      child.send([name, details]);
      return answer();
    },
    stop: () => (child.kill('SIGKILL') ? ended : Promise.resolve()),
  };
}

/** For a child. One question is asked at a time. */
export function answerWith(answers: Record<string, (...details: never[]) => unknown>): void {
  process.on('disconnect', () => process.exit());
  process.on('message', async ([name, details]: [string, never[]]) =>
    process.send!({ answer: await answers[name]!(...details) }),
  );
  process.send!({});
}

/** Of the whole process. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** What the main thread holds after a full collection. */
export function liveBytes(): number {
  for (let pass = 0; pass < 2; pass++) globalThis.gc!();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
