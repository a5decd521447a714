// A sentence for each thing in a run that is broken beyond sampling noise.
import { BOT_LEVELS } from '../engine/bot.ts';
import { chanceOfAtLeast, meanInterval } from './statistics.ts';
import type { Tally } from './tally.ts';
import { counted, percent } from './words.ts';

/** The significance level for each kind of warning. It is divided among the comparisons of that kind. */
const SIGNIFICANCE = 0.01;
const MAX_UNDECIDED = 0.1;
const MAX_STUCK = 0.01;

function unfairSides({ sides, matches }: Tally): string[] {
  const decided = sides.reduce((sum, { wins }) => sum + wins, 0);
  const fair = 1 / sides.length;
  const limit = SIGNIFICANCE / (2 * sides.length);
  return sides.flatMap(({ name, seats, wins }) => {
    const cause = sides.some((other) => other.seats < seats) ? ' It has more players.' : '';
    const figures = `it wins ${percent(wins / matches)} of matches, and a fair share is ${percent((decided * fair) / matches)}`;
    if (chanceOfAtLeast(wins, decided, fair) < limit) return [`${name} is favoured: ${figures}.${cause}`];
    // With two sides, this would only repeat that the other is favoured.
    const isHandicapped = sides.length > 2 && chanceOfAtLeast(decided - wins, decided, 1 - fair) < limit;
    return isHandicapped ? [`${name} is at a disadvantage: ${figures}.`] : [];
  });
}

/** The first move goes by lot, so a favoured side has it half the time, and cannot raise this warning. */
function unfairStart({ sides, matches }: Tally): string[] {
  if (!sides.some(({ starts }) => starts)) return [];
  const decided = sides.reduce((sum, { wins }) => sum + wins, 0);
  const wins = sides.reduce((sum, { winsFromStart }) => sum + winsFromStart, 0);
  const fair = 1 / sides.length;
  const figures = `whoever starts wins ${percent(wins / matches)} of matches, and a fair share is ${percent((decided * fair) / matches)}`;
  if (chanceOfAtLeast(wins, decided, fair) < SIGNIFICANCE / 2) return [`Moving first is an advantage: ${figures}.`];
  const isHandicap = chanceOfAtLeast(decided - wins, decided, 1 - fair) < SIGNIFICANCE / 2;
  return isHandicap ? [`Moving first is a handicap: ${figures}.`] : [];
}

function upsetLevels({ levels, matches }: Tally): string[] {
  const played = BOT_LEVELS.filter((level) => levels.get(level)?.dealt);
  const pairs = played.flatMap((lower, index) => played.slice(index + 1).map((higher) => [lower, higher] as const));
  return pairs.flatMap(([lower, higher]) => {
    const [weak, strong] = [levels.get(lower)!, levels.get(higher)!];
    const chance = chanceOfAtLeast(weak.wins, weak.wins + strong.wins, weak.dealt / (weak.dealt + strong.dealt));
    const figures = `${percent(weak.wins / matches)} of matches against ${percent(strong.wins / matches)}`;
    return chance < SIGNIFICANCE / pairs.length ? [`The ${lower} bots beat the ${higher} bots, with ${figures}.`] : [];
  });
}

function undecidedMatches({ stalemates, deadHeats, matches }: Tally): string[] {
  const endings = { 'a stalemate': stalemates, 'a tie between all sides': deadHeats };
  return Object.entries(endings)
    .filter(([, times]) => chanceOfAtLeast(times, matches, MAX_UNDECIDED) < SIGNIFICANCE)
    .map(([ending, times]) => `${percent(times / matches)} of matches end in ${ending}.`);
}

function stuckBots({ metrics, simulatedSeconds, matches }: Tally, players: number): string[] {
  const stuck = metrics.get('stuckSeconds');
  // A game with agents besides its players says how much time they all had.
  const botSeconds = metrics.get('agentSeconds')?.mean ?? (simulatedSeconds / matches) * players;
  if (!stuck || matches < 2 || meanInterval(stuck)[0] <= MAX_STUCK * botSeconds) return [];
  return [`Bots are stuck for ${percent(stuck.mean / botSeconds)} of the time.`];
}

const forfeitedMatches = ({ forfeits }: Tally): string[] =>
  [...forfeits].map(
    ([bot, { count, match, reason }]) =>
      `${bot} forfeited ${counted(count, 'match', 'matches')}. In match ${match} it ${reason}`,
  );

export const warningsOf = (tally: Tally, players: number): string[] => [
  ...forfeitedMatches(tally),
  ...unfairSides(tally),
  ...unfairStart(tally),
  ...upsetLevels(tally),
  ...undecidedMatches(tally),
  ...stuckBots(tally, players),
];
