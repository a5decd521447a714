// The flags that the lab's commands share.
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_MATCHES } from '../lab/plan.ts';
import { TIME_LIMITS, type TimeLimits } from '../programs/outside-bot.ts';
import { seconds, seedNumber, wholeNumber } from './numbers.ts';
import { repeated } from './repeated.ts';
import { forceOption, type SaveFlags } from './saving.ts';

const MAX_WORKERS = 64;

export interface RunFlags extends SaveFlags, TimeLimits {
  mode?: string;
  map?: string;
  players?: number;
  rules?: string;
  set?: string[];
  matches: number;
  seed: number;
  workers: number;
  redis?: string;
  record?: string;
  report?: string;
  json?: boolean;
}

/** An unset variable in a script gives an empty one. */
export function filledPath(text: string): string {
  if (!text) throw new InvalidArgumentError('Expected a path.');
  return text;
}

export const botsOption = (): Option =>
  new Option('--bots <list>', 'levels, probes, modules or programs, to deal to the sides in turn').default('normal');

export const addWorkerOptions = (command: Command): Command =>
  command
    .option(
      '--workers <n>',
      'how many threads; results never depend on it',
      wholeNumber(1, MAX_WORKERS),
      Math.min(availableParallelism(), MAX_WORKERS),
    )
    .option('--move-seconds <s>', 'how long a module or a program may take to answer', seconds, TIME_LIMITS.moveSeconds)
    .option('--start-seconds <s>', 'how long it may take for its first answer', seconds, TIME_LIMITS.startSeconds);

export const mapOption = (): Option =>
  new Option('--map <id|file>', "a shipped map or a map file (default: the mode's first)");

export const addRunOptions = (command: Command, aboutMatches: string, matches = 100): Command =>
  addWorkerOptions(command)
    .option('--mode <id>', "the mode (default: the game's first)")
    .option('--players <n>', "how many seats (default: the mode's own)", wholeNumber())
    .option('--rules <file>', 'a rule file of changes to the tuning', filledPath)
    .option(
      '--set <key=value>',
      'change one setting, after --rules; side1.KEY is for one side alone; may repeat',
      repeated,
    )
    .option('--matches <n>', aboutMatches, wholeNumber(1, MAX_MATCHES), matches)
    .option('--seed <n>', 'the same seed gives the same results', seedNumber, 1)
    .option('--redis <url>', 'have `rumpus worker` processes play, through this Redis')
    .option('--report <file>', 'write the figures and charts as one HTML file', filledPath)
    .addOption(forceOption())
    .option('--json', 'print one JSON value');
