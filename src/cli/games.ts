// `rumpus games`: what there is to play.
import type { Command } from 'commander';
import { probesOf } from '../bots/probes.ts';
import { BOT_LEVELS } from '../engine/bot.ts';
import type { Game, Mode } from '../engine/game.ts';
import type { Manifest } from '../registry/manifest.ts';
import type { Registry } from '../registry/registry.ts';
import { columns, print, printJson } from './output.ts';

interface Summary extends Pick<Manifest, 'id' | 'name'>, Pick<Game, 'players'> {
  modes: Pick<Mode, 'id' | 'maps'>[];
  bots: readonly string[];
  probes: string[];
  groups: string[];
}

async function summaryOf({ id, name, loadRules, loadBots }: Manifest): Promise<Summary> {
  const [game, bots] = await Promise.all([loadRules(), loadBots()]);
  const { players, modes } = game;
  return {
    id,
    name,
    players,
    modes: modes.map(({ id, maps }) => ({ id, maps })),
    bots: BOT_LEVELS,
    probes: Object.keys(probesOf({ game, bots })),
    groups: Object.keys(game.groups ?? {}),
  };
}

const rowOf = ({ id, name, players, modes, bots, probes, groups }: Summary): string[] => [
  id,
  name,
  `${players.min} to ${players.max}`,
  modes.map((mode) => `${mode.id} (${mode.maps.join(', ')})`).join('; '),
  [...bots, ...probes].join(', '),
  groups.join(', '),
];

export function addGamesCommand(program: Command, { manifests }: Registry): void {
  program
    .command('games')
    .description('list the games, with their modes, maps and bots')
    .option('--json', 'print one JSON value')
    .action(async ({ json }: { json?: boolean }) => {
      const games = await Promise.all(manifests.map(summaryOf));
      if (json) printJson(games);
      else print(columns([['Game', 'Name', 'Players', 'Modes (maps)', 'Bots', 'Groups'], ...games.map(rowOf)]));
    });
}
