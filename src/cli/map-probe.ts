// `rumpus map probe` tries to break a map, and `rumpus map generate` makes one that it cannot break.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { ChoiceError } from '../engine/choice-error.ts';
import { printable } from '../engine/files/fault.ts';
import { fileText } from '../engine/files/writer.ts';
import type { Game } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import { configure, isSeries } from '../engine/settings.ts';
import { replayOf } from '../lab/batch.ts';
import type { LabPlan } from '../lab/plan.ts';
import {
  type Exploit,
  JUDGING_MATCHES,
  mostMatchesToProbe,
  type Probe,
  planOfExploit,
  runProbe,
  strategiesFor,
} from '../lab/probe/probe.ts';
import { RIVAL } from '../lab/probe/trial.ts';
import { exploitSentence, probeSentence, strategyRows } from '../lab/probe/words.ts';
import { reportOf } from '../lab/report/report.ts';
import { checkedMaps } from '../registry/generator.ts';
import type { Playable, Registry } from '../registry/registry.ts';
import { checkReport } from './lab-files.ts';
import { addRunOptions, addWorkerOptions, filledPath, type RunFlags } from './lab-flags.ts';
import { planOf } from './lab-plan.ts';
import { prepareRun, runToTheEnd } from './lab-run.ts';
import { seedNumber } from './numbers.ts';
import { columns, print, printJson, say } from './output.ts';
import { checkReplaceable, checkWritable, forceOption, save, writing } from './saving.ts';

const BROKEN = 1;
const MAX_MAPS_PROBED = 8;

async function probed(
  registry: Registry,
  playable: Playable,
  plan: LabPlan,
  flags: RunFlags,
): Promise<Probe | undefined> {
  const { game } = playable;
  const strategies = strategiesFor(playable, plan.config);
  const open = await prepareRun(registry, game, [plan], { ...flags, record: undefined });
  const { found } = await runToTheEnd<Probe>(open, mostMatchesToProbe(game, plan, strategies), (pool, watchers) =>
    runProbe(game, plan, strategies, pool, watchers),
  );
  return found;
}

/** The name tells its contents apart, so that it never takes the place of another replay. */
async function saveReplay(playable: Playable, plan: LabPlan, exploit: Exploit, folder: string): Promise<string> {
  const own = planOfExploit(playable.game, plan, exploit);
  const bytes = await replayOf(playable, own, exploit.match - 1);
  const path = join(folder, `${plan.game}-probe-${hashOf([...bytes]).slice(0, 8)}.rumpus`);
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  save(path, bytes, {});
  return path;
}

/** Without `--mode`, a shipped map is played in the first mode that has it, and a file in the game's first. */
async function planOn(game: Game, map: string, flags: RunFlags): Promise<LabPlan> {
  const mode = flags.mode ?? game.modes.find(({ maps }) => maps.includes(map))?.id;
  const plan = await planOf(game, [RIVAL], { ...flags, mode, map });
  if (isSeries(game, plan.config.mode))
    throw new ChoiceError(`A map for ${plan.config.mode} has no rival to be broken against.`);
  return plan;
}

async function probe(registry: Registry, id: string, map: string, flags: RunFlags & { record: string }): Promise<void> {
  const { name } = registry.manifestOf(id);
  const playable = await registry.loadPlayable(id);
  const { game } = playable;
  const plan = await planOn(game, map, flags);
  checkReport({ ...flags, map }, () => false);
  const faults = game.mapFaults?.(plan.config.map, plan.config.tuning) ?? [];
  const found = await probed(registry, playable, plan, flags);
  if (!found) return;
  const exploits = [];
  for (const exploit of found.exploits) {
    const text = exploitSentence(game, plan.config, exploit);
    const replay = await saveReplay(playable, plan, exploit, flags.record).catch(({ message }: Error) => say(message));
    exploits.push({ ...exploit, text, replay, heatMaps: undefined });
  }
  const ok = found.ok && !faults.length;
  if (ok === false) process.exitCode ??= BROKEN;
  if (flags.json) printJson({ game: id, mode: plan.config.mode, map, ...found, ok, faults, exploits });
  else
    print(
      [
        columns(strategyRows(game, plan.config, found), [1]),
        ...found.warnings.map((text) => `Warning: ${printable(text)}`),
        probeSentence(found),
        ...exploits.map(({ text, replay }) => (replay ? `${text}\nThe replay is ${printable(replay)}.` : text)),
        ...faults.map((text) => `It fails a check. ${printable(text)}`),
      ].join('\n\n'),
    );
  if (flags.report === undefined) return;
  save(flags.report, reportOf(game, [plan], found, name), flags);
  say(`Wrote ${flags.report}.`);
}

/** The maps that a seed could lead to. Each is drafted only when it is asked for. */
function* candidates(...from: Parameters<typeof checkedMaps>): Generator<{ name: string }, void> {
  let count = 0;
  for (const map of checkedMaps(...from)) {
    yield map;
    if (++count === MAX_MAPS_PROBED) return;
  }
}

async function generate(registry: Registry, id: string, flags: RunFlags & { out?: string }): Promise<void> {
  const { name, loadGenerator } = registry.manifestOf(id);
  if (!loadGenerator) throw new ChoiceError(`${name} has no generator of maps.`);
  const [playable, generator] = await Promise.all([registry.loadPlayable(id), loadGenerator()]);
  const { game } = playable;
  const { mode = generator.modes[0]!, seed, out } = flags;
  if (out !== undefined) {
    checkWritable(out);
    // Before minutes of probing. The same command may have written it.
    const mayBeOwn = (stored: Buffer): boolean =>
      [...candidates(game, generator, mode, seed)].some((map) => fileText(map) === `${stored}`);
    checkReplaceable(out, flags, mayBeOwn);
  }
  for (const map of candidates(game, generator, mode, seed)) {
    const config = configure(game, { mode }, { game: id, name: map.name, map });
    const plan = { game: id, mapName: map.name, config, levels: [RIVAL], seed, matches: JUDGING_MATCHES };
    const found = await probed(registry, playable, plan, flags);
    if (found?.ok === undefined) return;
    if (found.ok) {
      say(`${map.name} passed the checks. ${probeSentence(found)}`);
      return out === undefined ? print(fileText(map).trimEnd()) : save(out, fileText(map), flags);
    }
    say(`${map.name} was thrown away. ${exploitSentence(game, config, found.exploits[0]!)}`);
  }
  say('No map from this seed passed the checks and the probe. Try another seed.');
  process.exitCode = BROKEN;
}

export function addProbeCommands(map: Command, registry: Registry): void {
  const probing = map
    .command('probe')
    .description('try to break a map with cheap strategies, and say how it can be done')
    .argument('<game>', 'a game from `rumpus games`')
    .argument('<map>', 'a shipped map or a map file');
  addRunOptions(probing, 'how many fresh matches judge a strategy that looks dangerous', JUDGING_MATCHES)
    .option('--record <dir>', 'where to write a replay of each way to break it', filledPath, '.')
    .addHelpText('after', '\nThe exit status is 1 if the map can be broken, or fails `rumpus map check`.')
    .action((id, name, flags) => probe(registry, id, name, flags));
  const generating = map
    .command('generate')
    .description('make a new map that passes the checks and the probe')
    .argument('<game>', 'a game that has a level')
    .option('--mode <id>', "the mode (default: the game's first)")
    .option('--seed <n>', 'the same seed gives the same map', seedNumber, 1)
    .option('--out <file>', 'where to write it (default: standard output)', filledPath)
    .addOption(forceOption());
  addWorkerOptions(generating).action((id, flags) => generate(registry, id, flags));
}
