// A child process that answers each question with one line.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { BotError, quoted } from '../bots/answers.ts';

const MAX_LINE_LENGTH = 1_000_000;

/** How long it has to exit by itself, once its input has ended. */
const EXIT_MILLISECONDS = 1000;

/**
 * Runs its arguments in a session of their own, beside a shell that kills the session when descriptor 3 ends. That
 * happens however Rumpus stops, even by SIGKILL, so what a bot has started does not outlive it. A system
 * without `pkill` kills the process group.
 */
const SUPERVISED = '(read _ <&3; pkill -KILL -s $$; kill -s KILL 0) </dev/null >/dev/null 2>&1 & exec "$@" 3<&-';

const IS_WINDOWS = process.platform === 'win32';

/** A line for the shell, or a program with its arguments. */
export type Command = string | readonly [string, ...string[]];

function start(command: Command): ChildProcess {
  const isLine = typeof command === 'string';
  const stdio = ['pipe', 'pipe', 'inherit'] as const;
  if (IS_WINDOWS)
    return isLine
      ? spawn(command, { stdio: [...stdio], shell: true })
      : spawn(command[0], command.slice(1), { stdio: [...stdio] });
  const words = isLine ? ['/bin/sh', '-c', command] : command;
  return spawn('/bin/sh', ['-c', SUPERVISED, 'rumpus', ...words], { stdio: [...stdio, 'pipe'], detached: true });
}

function exitReason(status: number | null, signal: string | null): string {
  if (status === 126 || status === 127) return 'could not be started: the shell cannot find or run its command.';
  return status === null ? `was ended by ${signal}.` : `exited with status ${status} before it answered.`;
}

export class Program {
  /** Set once it has failed. It is then killed, and every question is rejected. */
  fault: BotError | undefined;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private question: { resolve(line: string): void; reject(error: BotError): void } | undefined;
  private unread = '';
  private hasAnswered = false;

  constructor(command: Command) {
    const child = start(command);
    this.child = child;
    // A write to a program that has gone fails, and its exit says why.
    child.stdin?.on('error', () => {});
    child.stdout?.setEncoding('utf8').on('data', (text: string) => this.read(text));
    child.on('error', ({ message }) => this.fail(new BotError(`could not be started: ${message}.`)));
    // What it started may hold its output open.
    child.on('exit', () => this.kill());
    this.closed = new Promise((resolve) =>
      child.on('close', (status, signal) => resolve(this.fail(new BotError(exitReason(status, signal))))),
    );
  }

  send(line: string): void {
    this.child.stdin?.write(`${line}\n`);
  }

  /** Resolves to the JSON value that it answers. Rejects with a BotError. */
  async ask(line: string, seconds: number): Promise<unknown> {
    if (this.fault) throw this.fault;
    const hint = this.hasAnswered ? '' : ' A program must flush its output after each line.';
    const timer = setTimeout(
      () => this.fail(new BotError(`did not answer within ${seconds} s.${hint}`)),
      seconds * 1000,
    );
    const answer = await new Promise<string>((resolve, reject) => {
      this.question = { resolve, reject };
      this.send(line);
    }).finally(() => clearTimeout(timer));
    try {
      return JSON.parse(answer);
    } catch {
      this.fail(new BotError(`wrote ${quoted(answer)}, which is not JSON. Notes belong on standard error.`));
      throw this.fault;
    }
  }

  /** Ends its input, and resolves when it has gone. */
  async close(): Promise<void> {
    this.child.stdin?.end();
    const timer = setTimeout(() => this.fail(new BotError('was stopped.')), EXIT_MILLISECONDS);
    await this.closed;
    clearTimeout(timer);
  }

  private read(text: string): void {
    this.unread += text;
    const end = this.unread.indexOf('\n');
    const { question, unread } = this;
    if (!question || (end >= 0 && end < unread.length - 1))
      this.fail(
        new BotError(`wrote more than one line for a view: ${quoted(unread)}. Notes belong on standard error.`),
      );
    else if (unread.length > MAX_LINE_LENGTH)
      this.fail(new BotError(`wrote a line of more than ${MAX_LINE_LENGTH.toLocaleString('en')} characters.`));
    else if (end >= 0) {
      this.unread = '';
      this.hasAnswered = true;
      this.question = undefined;
      question.resolve(unread.trim());
    }
  }

  private fail(error: BotError): void {
    this.fault ??= error;
    this.question?.reject(this.fault);
    this.question = undefined;
    this.child.stdout?.destroy();
    this.kill();
  }

  private kill(): void {
    const { pid, exitCode, stdio } = this.child;
    if (!IS_WINDOWS) (stdio[3] as NodeJS.WritableStream | undefined)?.end();
    else if (pid && exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
  }
}
