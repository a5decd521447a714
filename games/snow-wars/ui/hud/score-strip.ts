// The top of the screen: the player's side and its best rival, either side of the time left.

import { TICKS_PER_SECOND } from '../../../../src/engine/ticks.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setShown, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import { Timer } from '../../../../src/kit/hud/meters.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { lastTick } from '../../rules/outcome.ts';
import type { Config } from '../../rules/state.ts';
import { hasTeams, sideOf, sideScores, TEAM_NAMES, winningScore } from '../../rules/teams.ts';
import { tuningTable } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import { colourOf } from '../palette.ts';
import { LAST_SECONDS, nowOf } from './events.ts';
import { nameOf } from './names.ts';
import { hatOf } from './signs.ts';

/** A side's number is also its first seat. */
class SidePanel {
  private readonly score = element('b', 'shout');
  private readonly emblem = element('span', 'snow-emblem');
  private readonly name = playerName('');
  readonly element = element('div', 'panel snow-side', this.emblem, this.score);
  private side: number | undefined;

  show(side: number | undefined, scores: readonly number[], frame: Frame<View>, config: Config): void {
    setShown(this.element, side !== undefined);
    if (side === undefined) return;
    if (side !== this.side) this.emblem.replaceChildren(hatOf(side, config)[0] ?? this.name);
    this.side = side;
    setText(this.name, side === frame.seat ? 'You' : nameOf(frame, side));
    setText(this.score, String(scores[side]));
    setStyle(this.element, '--colour', colourOf(side, frame.seat, config));
  }
}

function bestBut(scores: readonly number[], but: number | undefined): number | undefined {
  let best: number | undefined;
  for (const [side, score] of scores.entries()) {
    if (side !== but && (best === undefined || score > scores[best]!)) best = side;
  }
  return best;
}

/** A challenge may have nobody to knock out, or a winning score that is too high to be meant. */
const goalOf = (config: Config): string =>
  config.players === 1 || winningScore(config) === tuningTable.soloWinningScore.max
    ? 'Against the clock'
    : `First to ${winningScore(config)}`;

export class ScoreStrip {
  readonly element: HTMLElement;
  private readonly ours = new SidePanel();
  private readonly theirs = new SidePanel();
  private readonly timer = new Timer();
  private readonly teamName = element('b');
  private readonly team = element('span', '', 'Your team: ', this.teamName, ' · ');

  constructor(private readonly config: Config) {
    this.teamName.dataset.teamName = '';
    const caption = element('div', 'snow-caption', this.team, goalOf(config));
    this.element = element('div', 'snow-strip', this.ours.element, this.timer.element, this.theirs.element, caption);
  }

  show(frame: Frame<View>): void {
    const { config } = this;
    const { seat, view, phase } = frame;
    const scores = sideScores(view.scene.cards, config);
    const watched = hasTeams(config) ? 0 : bestBut(scores, undefined);
    const side = seat === undefined ? watched : sideOf(seat, config);
    this.ours.show(side, scores, frame, config);
    this.theirs.show(bestBut(scores, side), scores, frame, config);

    const isInTeam = seat !== undefined && hasTeams(config);
    setShown(this.team, isInTeam);
    if (isInTeam) setText(this.teamName, TEAM_NAMES[sideOf(seat, config)]!);
    const left = Math.min(config.tuning.timeLimitSeconds, (lastTick(config.tuning) - nowOf(frame)) / TICKS_PER_SECOND);
    this.timer.show(left, phase === 'playing' && left <= LAST_SECONDS);
  }
}
