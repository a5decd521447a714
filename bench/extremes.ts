// What the costliest accepted maps and settings take to set up and to play, with every seat taken by a hard bot.
import { configure, type Design, playersIn } from '../src/engine/settings.ts';
import { settingsIn } from '../src/engine/tuning.ts';
import type { Playable } from '../src/registry/registry.ts';
import { openMatch } from '../src/table/kinds.ts';
import { extremeMaps } from '../test/editor/extremes.ts';
import { loadPlayable, manifests } from '../test/support/games.ts';
import { cpuMs } from './clock.ts';
import type { Figure } from './figure.ts';
import { worstLateness } from './neighbours.ts';

/** Each match is played for this much processor time. */
const PLAY_MS = 500;

function costOf(playable: Playable, mode: string, design: Design): { setUp: number; step: number } {
  const { game } = playable;
  const start = cpuMs();
  const config = configure(game, { mode, players: playersIn(game, mode).max }, design);
  const match = openMatch(playable, { config, seed: 1, levels: Array(config.players).fill('hard') });
  // Bots find their paths on the first tick.
  if (game.clock !== 'turns') match.step();
  const ready = cpuMs();
  let step = 0;
  for (let now = ready; !match.outcome && now < ready + PLAY_MS; now = cpuMs()) {
    match.step();
    step = Math.max(step, cpuMs() - now);
  }
  return { setUp: ready - start, step };
}

export async function measureExtremes(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const maps: Record<string, { within: unknown[] }> = extremeMaps();
  const trials: Parameters<typeof worstLateness>[0][number][] = [];
  for (const { id, name } of manifests) {
    const playable = await loadPlayable(id);
    const { modes, tuning: table } = playable.game;
    const mode = modes.findLast(({ isSeries }) => !isSeries)!.id;
    const tunings = (['initial', 'min', 'max'] as const).map((end) =>
      Object.fromEntries(settingsIn(table).flatMap(([key, each]) => ('min' in each ? [[key, each[end]]] : []))),
    );
    // A copy of each map, since what is built from one is kept.
    const costs = (maps[id]?.within ?? [undefined]).flatMap((map) =>
      tunings.map((tuning) => costOf(playable, mode, { game: id, name, map: structuredClone(map), tuning })),
    );
    const choices = { mode, players: playersIn(playable.game, mode).max };
    for (const map of maps[id]?.within ?? []) trials.push({ design: { game: id, name, mode, map }, choices });
    const worst = (part: 'setUp' | 'step'): number => Math.max(...costs.map((cost) => cost[part]));
    figures.push(
      { name: `${name}: slowest set-up`, value: worst('setUp'), unit: 'ms', atMost: 2000 },
      // In a game of turns, a server's bots think on other threads.
      playable.game.clock === 'turns'
        ? { name: `${name}: slowest thought of a bot`, value: worst('step'), unit: 'ms' }
        : { name: `${name}: slowest tick`, value: worst('step'), unit: 'ms', atMost: 500 },
    );
  }
  const value = await worstLateness(trials);
  return [
    ...figures,
    { name: "Another room's latest tick, while these start and play", value, unit: 'ms', atMost: 100 },
  ];
}
