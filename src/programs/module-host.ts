// The process in which a bot's module runs, so that a crash, a hang or an edit of what it is handed harms nothing else.
// Its arguments are the module's path and the game's clock.
import { register } from 'node:module';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { type Agent, agentOf, missingMethod } from '../bots/agent.ts';
import { type BotError, frozen } from '../bots/answers.ts';
import type { BotBrief, Bots } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import type { HostAnswer, ToBot } from './messages.ts';

const [path, clock] = [process.argv[2]!, JSON.parse(process.argv[3]!) as Game['clock']];

// What the bot prints goes to standard error, and leaves standard output to the answers.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

async function importBot(): Promise<{ default?: unknown }> {
  const { compile, importCompiled } = await import('../plugins/compile.ts');
  if (path.endsWith('ts')) return importCompiled(path);
  register('./resolve-hook.js', import.meta.url);
  return import(pathToFileURL(path).href).catch(async (error: unknown) => {
    // Node does not say where a syntax error is, and the compiler does.
    if (error instanceof SyntaxError) await compile(path);
    throw error;
  });
}

async function load(): Promise<Bots | string> {
  try {
    const { default: bots } = await importBot();
    const missing = missingMethod(clock, bots);
    return missing ? `has no default export with ${missing}, which a bot for this game needs.` : (bots as Bots);
  } catch (error) {
    return `could not be loaded: ${error}`;
  }
}

/** JSON would write null for these, which would hide the cause. */
const spellOut = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? `${value}` : value;

const bots = await load();
let match: { agent: Agent; brief: BotBrief } | undefined;

function start(loaded: Bots, { seat, seed, config }: Omit<BotBrief, 'level'>): void {
  // Games cache what they derive from a map by its identity, so an equal config is kept.
  const before = match?.brief.config;
  const kept = before && JSON.stringify(before) === JSON.stringify(config) ? before : frozen(config);
  match = { agent: agentOf(clock, loaded), brief: { config: kept, seat, level: 'normal', seed } };
}

async function answerTo(message: ToBot): Promise<HostAnswer> {
  if (typeof bots === 'string') return { fault: bots };
  if (message.type !== 'view') return {};
  const { agent, brief } = match!;
  try {
    return { value: await agent.ask(message.view, { ...brief, seed: message.seed ?? brief.seed }) };
  } catch (error) {
    console.error((error as BotError).cause);
    return { fault: (error as BotError).message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line) as ToBot;
  if (message.type === 'start' && typeof bots !== 'string') start(bots, message);
  else if (message.type === 'view' || message.type === 'check')
    write(`${JSON.stringify(await answerTo(message), spellOut)}\n`);
}
process.exit();
