// Whether skill decides Zombie Attack! in each town: hard against normal, and against leaving every pick to the timer.
import { bots } from '../games/zombie-attack/bots/bots.ts';
import { zombieAttack as game } from '../games/zombie-attack/rules/game.ts';
import type { Config } from '../games/zombie-attack/rules/town.ts';
import { type BotLevel, levelFor } from '../src/engine/bot.ts';
import { wilson } from '../src/engine/interval.ts';
import { deriveSeed } from '../src/engine/random.ts';
import { configure } from '../src/engine/settings.ts';
import { TurnMatch } from '../src/table/turn-match.ts';
import type { Figure } from './figure.ts';

/** No number was tuned on these seeds. */
const SEED = 20_001;

/** The targets are for the first town, which gets this many times as many matches. */
const MATCHES = 200;
const FIRST_TOWN_TIMES = 5;

type Player = BotLevel | 'timer';

interface Tally {
  /** By player, and by seat. A shared win is half of one. */
  wins: [number, number];
  seats: [number, number];
  ties: number;
}

/** The two change seats after each match. */
function duel(map: string, players: [Player, Player], matches: number): Tally {
  const config = configure<Config>(game, { map, players: 2 });
  const tally: Tally = { wins: [0, 0], seats: [0, 0], ties: 0 };
  for (let match = 0; match < matches; match++) {
    const seated = match % 2 ? players.toReversed() : players;
    const own: typeof bots = {
      think: (view, brief) => (seated[brief.seat] === 'timer' ? [{ kind: 'hurry' }] : bots.think(view, brief)),
    };
    const lineup = { config, levels: seated.map(levelFor), seed: deriveSeed(SEED, match) };
    const { winners } = new TurnMatch({ game, bots: own, ...lineup }).playOut();
    for (const seat of winners) {
      tally.wins[(seat + match) % 2]! += 1 / winners.length;
      tally.seats[seat]! += 1 / winners.length;
    }
    if (winners.length !== 1) tally.ties++;
  }
  return tally;
}

function share(name: string, count: number, matches: number, target: Partial<Figure> = {}): Figure {
  const interval = wilson(count, matches).map((end) => (100 * end).toFixed(1));
  return { name: `${name} (${interval.join(' to ')})`, value: (100 * count) / matches, unit: '%', ...target };
}

export async function measureZombieTowns(): Promise<Figure[]> {
  return Object.entries(game.maps).flatMap(([map, { name }], at) => {
    const matches = MATCHES * (at ? 1 : FIRST_TOWN_TIMES);
    const [skill, timer] = [duel(map, ['hard', 'normal'], matches), duel(map, ['timer', 'hard'], matches)];
    const figures = [
      share(`${name}: hard beats normal`, skill.wins[0], matches, at ? {} : { atLeast: 70 }),
      share(`${name}: the timer beats hard`, timer.wins[0], matches, at ? {} : { atMost: 3 }),
    ];
    if (at) return figures;
    const even = duel(map, ['normal', 'normal'], matches);
    return [
      ...figures,
      share(`${name}: seat 1 wins`, even.seats[0], matches, { atLeast: 45, atMost: 55 }),
      share(`${name}: ties`, even.ties, matches, { atMost: 5 }),
    ];
  });
}
