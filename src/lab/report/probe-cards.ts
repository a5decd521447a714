// A probe as its verdict, a card for each way to break the map, and how often each strategy won.
import type { Game } from '../../engine/game.ts';
import type { LabPlan } from '../plan.ts';
import type { Exploit, Probe } from '../probe/probe.ts';
import { limitsOf, RIVAL } from '../probe/trial.ts';
import { exploitSentence, probeSentence, triedName } from '../probe/words.ts';
import { counted } from '../words.ts';
import { card, findings, note, type OddHolder, warningsList } from './cards.ts';
import { rateChart } from './charts.ts';
import { heatChart, heatKey } from './heat-chart.ts';
import { type Tag, tag } from './markup.ts';

function exploitCard(game: Game, { config }: LabPlan, exploit: Exploit, hold: OddHolder): Tag {
  const { heatMaps, matches, place, match, seed } = exploit;
  const ground = game.surveying?.ground(config);
  const example = hold(exploit, [
    tag('b', { class: 'lab-chip lopsided' }, 'An example'),
    tag('small', {}, ` Match ${match}, seed ${seed}`),
  ]);
  return card(
    exploit.bot === RIVAL ? 'Equal bots' : triedName(game, config, exploit),
    'wide',
    tag('p', {}, exploitSentence(game, config, exploit)),
    tag('ul', { class: 'lab-odds' }, tag('li', {}, example)),
    ground && [
      tag(
        'div',
        { class: 'lab-heats' },
        heatMaps.map((map) => heatChart(map, ground, matches, place)),
      ),
      heatKey(ground),
      place && note('The ring marks the place.'),
    ],
  );
}

export function probeCards(game: Game, plan: LabPlan, found: Probe, holderFor: (exploit: number) => OddHolder): Tag {
  const sides = game.sides(plan.config).length;
  const limits = limitsOf({ bot: '', sides });
  const rowsOf = (kind: 'wins' | 'draws') =>
    found.strategies
      .filter((each) => kind === 'wins' || each.draws.winRate > 0)
      .map((each) => ({
        ...each[kind],
        name: `${triedName(game, plan.config, each)}, in ${counted(each.matches, 'match', 'matches')}`,
      }));
  const aboutWins =
    sides > 1
      ? `Each plays one side against ${RIVAL} bots.`
      : `A win is a higher score than ${RIVAL} bots make on the same seed.`;
  return findings(
    card(
      'Probe',
      found.exploits.length ? 'wide lab-warnings raised' : 'wide lab-warnings',
      tag('p', { class: 'lab-verdict' }, probeSentence(found)),
    ),
    found.exploits.map((exploit, at) => exploitCard(game, plan, exploit, holderFor(at))),
    card(
      'Wins',
      '',
      rateChart(rowsOf('wins'), limits.wins),
      note(`${aboutWins} The dashed line is the limit for a cheap strategy.`),
    ),
    rowsOf('draws').length > 0 && card('Draws', '', rateChart(rowsOf('draws'), limits.draws)),
    warningsList(found.warnings),
  );
}
