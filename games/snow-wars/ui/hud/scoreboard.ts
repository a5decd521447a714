// Everyone's score, kills and deaths: a column for each team, or one or two in a free-for-all.
import type { Seat } from '../../../../src/engine/game.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { Config } from '../../rules/state.ts';
import { hasTeams, sideOf, TEAM_NAMES } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { colourOf } from '../palette.ts';
import { nameOf } from './names.ts';
import { teamHat } from './signs.ts';

const MAX_IN_ONE_COLUMN = 8;

class Row {
  private readonly name = playerName('');
  private readonly tag = element('small');
  private readonly figures = [element('b'), element('span'), element('span')];
  readonly element = element(
    'div',
    'snow-row',
    element('span', '', element('i'), this.name, this.tag),
    ...this.figures,
  );

  show(seat: Seat, frame: Frame<View>, config: Config): void {
    const { score, kills, deaths } = frame.view.scene.cards[seat]!;
    const kind = frame.occupants[seat]?.kind ?? 'person';
    setText(this.name, nameOf(frame, seat));
    setText(this.tag, seat === frame.seat ? 'you' : kind === 'person' ? '' : kind);
    for (const [at, figure] of [score, kills, deaths].entries()) setText(this.figures[at]!, String(figure));
    setStyle(this.element, '--colour', colourOf(seat, frame.seat, config));
    this.element.classList.toggle('mine', seat === frame.seat);
  }
}

function column(title: (Node | string)[], rows: readonly Row[]): HTMLElement {
  const labels = ['Score', 'Kills', 'Deaths'].map((label) => element('small', '', label));
  const heading = element('div', 'snow-heading', element('span', '', ...title), ...labels);
  return element('div', '', heading, ...rows.map((row) => row.element));
}

export class Scoreboard {
  readonly element = element('div', 'panel snow-board');
  private readonly seats: Seat[];
  private readonly rows: Row[];
  private readonly columns: HTMLElement[];

  constructor(private readonly config: Config) {
    const { players } = config;
    this.seats = Array.from({ length: players }, (_, seat) => seat);
    this.rows = this.seats.map(() => new Row());
    const half = Math.ceil(players / 2);
    const isSplit = hasTeams(config) || players > MAX_IN_ONE_COLUMN;
    this.columns = (isSplit ? [this.rows.slice(0, half), this.rows.slice(half)] : [this.rows]).map((rows, at) =>
      column(hasTeams(config) ? [teamHat(at), TEAM_NAMES[at]!] : [at ? `${half + 1} to ${players}` : 'Leaders'], rows),
    );
    this.element.dataset.scoreboard = '';
    this.element.classList.toggle('crowded', players > MAX_IN_ONE_COLUMN * 2);
    this.element.append(...this.columns);
  }

  show(frame: Frame<View>): void {
    const { config } = this;
    const { cards } = frame.view.scene;
    const teamOf = (seat: Seat): number => (hasTeams(config) ? sideOf(seat, config) : 0);
    this.seats.sort(
      (a, b) =>
        teamOf(a) - teamOf(b) ||
        cards[b]!.score - cards[a]!.score ||
        cards[b]!.kills - cards[a]!.kills ||
        cards[a]!.deaths - cards[b]!.deaths ||
        a - b,
    );
    for (const [at, seat] of this.seats.entries()) this.rows[at]!.show(seat, frame, config);
    if (!hasTeams(config)) return;
    for (const [team, each] of this.columns.entries()) {
      setStyle(each, '--colour', colourOf(team, frame.seat, config));
      setStyle(each, 'order', team === teamOf(frame.seat ?? 0) ? '0' : '1');
    }
  }
}
