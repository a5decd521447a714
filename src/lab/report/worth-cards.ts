// An ablation as a bar for each member, which goes left or right from nothing.
import type { Game } from '../../engine/game.ts';
import type { Ablation, Worth } from '../ablation.ts';
import { ablationMethod, ablationSentence, worthWriter } from '../answers.ts';
import { spanOf } from '../words.ts';
import { card, findings, note, warningsList } from './cards.ts';
import { along, intervalBar } from './charts.ts';
import { type Tag, tag } from './markup.ts';

function worthBar({ worth, interval }: Worth, low: number, high: number): Tag {
  const share = (value: number): number => (value - low) / (high - low || 1);
  const [from, to] = [Math.min(0, worth), Math.max(0, worth)].map(share) as [number, number];
  const kind = worth < 0 ? 'lab-fill loss' : 'lab-fill';
  const fill = tag('rect', { class: kind, x: along(from), y: 3, width: along(to - from), height: 20 });
  return intervalBar(fill, interval, 0, (value) => along(share(value)));
}

export function ablationCards(game: Game, found: Ablation): Tag {
  const ends = [0, ...found.ablation.flatMap(({ interval }) => interval)];
  const [low, high] = [Math.min(...ends) * 1.05, Math.max(...ends) * 1.05];
  const write = worthWriter(found);
  const rows = found.ablation.map((each) =>
    tag(
      'li',
      {},
      tag(
        'span',
        {},
        `${each.name} `,
        tag('b', { class: each.verdict === 'inconclusive' ? 'lab-chip' : 'lab-chip lopsided' }, each.verdict),
      ),
      tag('span', {}, tag('b', {}, write(each.worth)), ' ', tag('small', {}, spanOf(each.interval, write))),
      worthBar(each, low, high),
    ),
  );
  return findings(
    card(
      `The worth of ${found.group}`,
      'wide',
      tag('p', { class: 'lab-verdict' }, ablationSentence(found)),
      tag('ul', { class: 'lab-rates' }, rows),
      note(
        `${ablationMethod(game, found)} The dashed line is no worth. Whiskers are 95% intervals, and a verdict asks for more.`,
      ),
    ),
    warningsList(found.warnings),
  );
}
