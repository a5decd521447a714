// The figures of one plan, as cards.
import { isLevel } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { clockText } from '../../engine/ticks.ts';
import type { Figures } from '../figures.ts';
import type { Spread } from '../histogram.ts';
import { ODD_TITLES, type OddMatch } from '../odd-matches.ts';
import type { LabPlan } from '../plan.ts';
import { amount, counted, inWords, lengthText, RETOLD, spanOf } from '../words.ts';
import { columnChart, rateChart } from './charts.ts';
import { heatChart, heatKey } from './heat-chart.ts';
import { type Markup, type Tag, tag } from './markup.ts';

/** Gives the element that holds an odd match. On the page, that is a button which plays it. */
export type OddHolder = (odd: Pick<OddMatch, 'match'>, contents: Markup[]) => Tag;

export const note = (text: string): Tag => tag('p', { class: 'lab-note' }, text);

export const card = (title: string, kind: string, ...contents: Parameters<typeof tag>[2][]): Tag =>
  tag('section', { class: `lab-card ${kind}` }, tag('h2', {}, title), contents);

export const findings = (...cards: Parameters<typeof tag>[2][]): Tag =>
  tag('div', { class: 'lab-findings' }, tag('div', { class: 'lab-cards' }, cards));

export const warningsList = (warnings: readonly string[]): Tag | false =>
  warnings.length > 0 &&
  card(
    'Warnings',
    'wide lab-warnings raised',
    tag(
      'ul',
      {},
      warnings.map((text) => tag('li', {}, text)),
    ),
  );

export const table = (heads: readonly string[], rows: readonly (readonly Markup[])[]): Tag =>
  tag(
    'table',
    { class: 'lab-table' },
    tag(
      'thead',
      {},
      tag(
        'tr',
        {},
        heads.map((head) => tag('th', { scope: 'col' }, head)),
      ),
    ),
    tag(
      'tbody',
      {},
      rows.map(([name, ...cells]) =>
        tag(
          'tr',
          {},
          tag('th', { scope: 'row' }, name),
          cells.map((cell) => tag('td', {}, cell)),
        ),
      ),
    ),
  );

function winsCard({ sides, stalemateRate, stalemateInterval }: Figures): Tag {
  const isContest = sides.length > 1;
  const fair = sides.reduce((sum, { winRate }) => sum + winRate, 0) / sides.length;
  return card(
    'Win rates',
    '',
    rateChart(sides, isContest ? fair : undefined),
    rateChart([{ name: 'Stalemates', winRate: stalemateRate, interval: stalemateInterval }]),
    note(`Whiskers are 95% intervals.${isContest ? ' The dashed line is a fair share.' : ''}`),
  );
}

function firstMoveCard({ firstMover, sides, stalemateRate }: Figures): Tag | undefined {
  if (!firstMover) return undefined;
  const rows = firstMover.sides.map((side) => ({ ...side, name: `${side.name}, starting` }));
  return card(
    'First move',
    '',
    rateChart([{ ...firstMover, name: 'Whoever starts' }, ...rows], (1 - stalemateRate) / sides.length),
    note('The first move goes by lot, so its worth shows apart from that of a side.'),
  );
}

function ladderCard({ ladder: { levels, rungs }, length, bots }: Figures): Tag {
  if (bots.some(({ level }) => !isLevel(level))) {
    const rows = bots.map((each) => ({ ...each, name: each.level }));
    return card('Bots', '', rateChart(rows), note('Each bot’s share of the matches.'));
  }
  if (levels.length < 2)
    return card(
      'Skill ladder',
      '',
      note(`Only ${levels[0]?.level} bots played. Mix the levels to see whether skill wins.`),
    );
  if (rungs.length) {
    const rows = rungs.map((rung) => ({ ...rung, name: `${inWords(rung.higher)} against ${rung.lower}` }));
    return card(
      'Skill ladder',
      '',
      rateChart(rows, 0.5),
      note('The higher level’s share of their wins, where they met.'),
    );
  }
  const lasting = (mean: number): string => (length ? `, lasting ${lengthText(mean, length.unit)}` : '');
  const rows = levels.map((each) => ({ ...each, name: inWords(each.level) + lasting(each.length) }));
  return card('Skill ladder', '', rateChart(rows), note('How often each level wins, and its mean length of match.'));
}

function spreadCard(title: string, spread: Spread | undefined, unit?: string): Tag | undefined {
  if (!spread) return undefined;
  const { mean, interval, least, most, bars } = spread;
  const isTime = unit === 'seconds';
  const write = (value: number): string =>
    isTime ? clockText(Math.round(value)) : String(Math.round(value * 10) / 10);
  const figure = tag('p', { class: 'lab-figure' }, unit ? lengthText(mean, unit) : write(mean));
  if (least === most) return card(title, '', figure, note('It was the same in every match.'));
  const columns = bars.map(({ from, to, matches }) => ({
    label: write(from),
    value: matches,
    told: `${write(from)}${to - from > 1 ? ` to ${write(to - 1)}` : ''}: ${counted(matches, 'match', 'matches')}`,
  }));
  const likely = spanOf([Math.max(0, interval[0]), interval[1]], write);
  return card(
    title,
    '',
    figure,
    columnChart(columns),
    note(`The mean, whose interval is ${likely}. Matches ran from ${write(least)} to ${write(most)}.`),
  );
}

function metricsCard({ metrics, margin }: Figures): Tag {
  const rows = Object.entries({ ...(margin && { winningMargin: margin }), ...metrics })
    .filter(([name]) => !RETOLD.includes(name))
    .map(([name, { mean, interval }]) => [inWords(name), amount(mean), spanOf(interval, amount)]);
  return card('In a match', '', table(['Total', 'Mean', 'Interval'], rows));
}

function oddCard({ oddMatches }: Figures, hold: OddHolder): Tag | false {
  const items = oddMatches.map((odd) =>
    hold(odd, [
      tag('b', { class: `lab-chip ${odd.kind}` }, ODD_TITLES[odd.kind]),
      tag('span', {}, ` ${odd.why} `),
      tag('small', {}, `Match ${odd.match}, seed ${odd.seed}`),
    ]),
  );
  const list = tag(
    'ul',
    { class: 'lab-odds' },
    items.map((item) => tag('li', {}, item)),
  );
  return items.length > 0 && card('Odd matches', 'wide', list);
}

function heatCard({ heatMaps, matches }: Figures, { surveying }: Game, { config }: LabPlan): Tag | undefined {
  if (!surveying || !heatMaps.length) return undefined;
  const ground = surveying.ground(config);
  const charts = heatMaps.map((map) => heatChart(map, ground, matches));
  const title = 'rounds' in ground ? `Losses by ${ground.name.toLowerCase()}` : 'Heat maps';
  return card(title, 'wide', tag('div', { class: 'lab-heats' }, charts), heatKey(ground));
}

export const cardsOf = (figures: Figures, game: Game, plan: LabPlan, hold: OddHolder): Tag =>
  tag(
    'div',
    { class: 'lab-cards' },
    winsCard(figures),
    firstMoveCard(figures),
    ladderCard(figures),
    spreadCard('Match length', figures.length, figures.length?.unit),
    spreadCard('Lead changes', figures.leadChanges),
    metricsCard(figures),
    heatCard(figures, game, plan),
    oddCard(figures, hold),
  );
