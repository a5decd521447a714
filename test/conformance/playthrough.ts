// Plays a whole match of bots and writes it down. It runs in Node and in a browser alike.
import { BOT_LEVELS } from '../../src/engine/bot.ts';
import { configure } from '../../src/engine/settings.ts';
import { openMatch } from '../../src/table/kinds.ts';
import { TickMatch } from '../../src/table/tick-match.ts';
import { loadPlayable } from '../support/games.ts';

const SECONDS_BETWEEN_LINES = 15;

function* ticksOf(match) {
  while (!match.outcome) {
    match.step();
    if (match.seconds % SECONDS_BETWEEN_LINES !== 0 && !match.outcome) continue;
    const { x, z } = match.view(0).own;
    yield `${match.seconds.toFixed(1).padStart(6)} s  state ${match.hash()}  seat 1 at ${x.toFixed(2)}, ${z.toFixed(2)}`;
  }
}

const written = (part) => (part?.constructor === Object ? JSON.stringify(part).replaceAll('"', '') : part);

function* turnsOf(match) {
  while (!match.outcome) {
    const [seat] = match.waitingOn;
    const moves = match.step().map((move) => Object.values(move).map(written).join(' '));
    yield `seat ${seat + 1}  state ${match.hash()}  ${moves.join(', ')}`;
  }
}

export async function playthrough(id: string, mode: string, seed: number, secret?: string): Promise<string> {
  const playable = await loadPlayable(id);
  const { game } = playable;
  const config = configure(game, { mode });
  const levels = Array.from({ length: config.players }, (_, seat) => BOT_LEVELS[seat % BOT_LEVELS.length]);
  const match = openMatch(playable, { config, seed, secret, levels });
  const lines = [`${id}, ${mode}, rules version ${game.rulesVersion}, seed ${seed}`, `Bots: ${levels.join(', ')}`, ''];
  lines.push(...(match instanceof TickMatch ? ticksOf(match) : turnsOf(match)));
  const { columns, standings, metrics } = match.outcome;
  lines.push('');
  for (const { place, seat, figures } of standings) {
    lines.push(
      `${place}. ${game.botName(seat)}: ${columns.map(({ label }, at) => `${label} ${figures[at]}`).join(', ')}`,
    );
  }
  lines.push('', ...Object.entries(metrics).map(([name, value]) => `${name}: ${value.toFixed(2)}`), '');
  return lines.join('\n');
}
