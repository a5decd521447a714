// What a probe found, in words and cells, the same in the terminal, the report and the page.
import { partsIn } from '../../bots/strategies.ts';
import type { Game, GameConfig } from '../../engine/game.ts';
import { readingText } from '../answers.ts';
import type { Rate } from '../figures.ts';
import { counted, percent } from '../words.ts';
import type { Exploit, Probe, Tried } from './probe.ts';
import { RIVAL } from './trial.ts';

const rateText = ({ winRate, interval }: Rate): string => readingText({ isRate: true, value: winRate, interval });

export const triedName = (game: Game, config: GameConfig, { bot, side }: Tried): string =>
  side === undefined ? bot : `${bot}, as ${game.sides(config)[side]!.name}`;

/** It starts with its heads. */
export const strategyRows = (game: Game, config: GameConfig, { strategies }: Probe): string[][] => [
  ['Strategy', 'Matches', 'Wins', 'Draws'],
  ...strategies.map((each) => [
    triedName(game, config, each),
    `${each.matches}`,
    rateText(each.wins),
    percent(each.draws.winRate),
  ]),
];

export function exploitSentence(game: Game, config: GameConfig, exploit: Exploit): string {
  const { bot, side, kind, limit, matches, place } = exploit;
  const sides = game.sides(config);
  const share = `${rateText(exploit[kind])} of ${counted(matches, 'fresh match', 'fresh matches')}`;
  const who = `The ${partsIn(bot).length > 1 ? 'mixture' : 'strategy'} ${triedName(game, config, exploit)}${side === undefined ? '' : ','}`;
  const claim =
    bot === RIVAL
      ? `Between equal bots, ${kind === 'wins' ? `${sides[side!]!.name} wins` : 'nobody wins'} ${share}`
      : sides.length === 1
        ? `${who} scores more than ${RIVAL} bots in ${share}`
        : `${who} ${kind} ${share} against ${RIVAL} bots`;
  const where = place ? ` ${place.isPost ? 'It holds' : 'Most of the play is at'} ${place.text}.` : '';
  return `${claim}. The limit is ${percent(limit)}.${where}`;
}

export function probeSentence({ ok, played, strategies, exploits }: Probe): string {
  const tried = `${counted(new Set(strategies.map(({ bot }) => bot)).size, 'strategy', 'strategies')} in ${counted(played, 'match', 'matches')}`;
  if (exploits.length) return 'This map can be broken.';
  return ok ? `Nothing broke this map, of ${tried}.` : `So far it has tried ${tried}. There is no verdict yet.`;
}
