// `rumpus replay info FILE` and `rumpus replay verify FILE`.
import type { Command } from 'commander';
import { clockText } from '../engine/ticks.ts';
import type { Registry } from '../registry/registry.ts';
import { MAX_BYTES } from '../replay/container.ts';
import { openReplay, type Playback } from '../replay/playback.ts';
import { markText, resultText, winnersIn } from '../replay/summary.ts';
import { verifyReplay } from '../replay/verify.ts';
import { bytesOf } from './disk.ts';
import { columns, print, printJson } from './output.ts';

const CHECK_FAILED = 1;

const open = async (registry: Registry, file: string): Promise<Playback> =>
  openReplay(await bytesOf(file, MAX_BYTES), file, registry);

async function info(registry: Registry, file: string, { json }: { json?: boolean }): Promise<void> {
  const { header, format } = (await open(registry, file)).replay;
  const { game, rulesVersion, mapName: map, config, seed, secret, players, steps, realTime, outcome, endedAt } = header;
  const nameOf = (seat: number): string => players[seat]!.name;
  const result = resultText(header, nameOf);
  const seconds = realTime && steps / realTime.ticksPerSecond;
  const date = endedAt === undefined ? undefined : new Date(endedAt).toISOString();
  if (json) {
    printJson({
      ...{ format, game, rulesVersion, mode: config.mode, map, seed, secret, endedAt: date, players },
      length: realTime ? { ticks: steps, seconds } : { moves: steps },
      ...{ result, winners: winnersIn(header), outcome, forfeit: header.forfeit, tuning: config.tuning },
      marks: header.marks.map((mark) => ({ step: mark.step, text: markText(mark, nameOf) })),
    });
    return;
  }
  const rows = [
    ['Game', `${registry.manifestOf(game).name}, ${config.mode}, rules version ${rulesVersion}`],
    ['Map', map],
    ['Seed', `${seed}`],
    ...(secret ? [['Secret', secret]] : []),
    ...(date ? [['Ended', date]] : []),
    ...players.map(({ name, isBot, level }, seat) => [
      seat ? '' : 'Players',
      isBot ? `${name} (${level ? `${level} bot` : 'bot'})` : name,
    ]),
    ['Length', seconds === undefined ? `${steps} moves` : clockText(Math.round(seconds))],
    ['Result', result],
  ];
  print(columns(rows));
}

async function verify(registry: Registry, file: string, { json }: { json?: boolean }): Promise<void> {
  const playback = await open(registry, file);
  const { status, sentence } = verifyReplay(playback);
  if (status !== 'verified') process.exitCode = CHECK_FAILED;
  if (json) printJson({ file, ok: status === 'verified', status, message: sentence });
  else print(`${playback.replay.name}: ${sentence}`);
}

export function addReplayCommand(program: Command, registry: Registry): void {
  const replay = program.command('replay').description('work with replay files');
  const add = (name: string, about: string): Command =>
    replay
      .command(name)
      .description(about)
      .argument('<file>', 'a .rumpus file')
      .option('--json', 'print one JSON value');
  add('info', 'show the game, players, length and result').action((file, flags) => info(registry, file, flags));
  add('verify', 'play the inputs again and compare the state hashes')
    .addHelpText(
      'after',
      '\nThe exit status is 0 if the hashes agree, 1 if they differ or the rules are of another version,\nand 2 if the file cannot be read.',
    )
    .action((file, flags) => verify(registry, file, flags));
}
