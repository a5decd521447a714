// Announcements: the match's above the crosshair, and the player's own below it.

import { startTick } from '../../../../src/engine/ticks.ts';
import { Announcer, playerName } from '../../../../src/kit/hud/announcer.ts';
import { Countdown } from '../../../../src/kit/hud/countdown.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import type { Controls } from '../../../../src/kit/input/controls.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { Config, Death } from '../../rules/state.ts';
import { areEnemies, hasTeams, sideOf, TEAM_NAMES, tuningOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { BUFF_LABELS, explain } from './buff-list.ts';
import { type GameEvent, nowOf } from './events.ts';
import { nameOf } from './names.ts';

const GOOD = 'var(--gold)';
const BAD = '#ff9aa0';

export class Announcements {
  private readonly count = new Countdown();
  private readonly lines = new Announcer('hud-news');
  private readonly pop = new Announcer('snow-pop');
  private readonly tip = new Announcer('snow-tip');
  private readonly announcers = [this.count, this.lines, this.pop, this.tip];
  readonly element = element('div', 'snow-news', ...this.announcers.map((each) => each.element));

  constructor(
    private readonly config: Config,
    private readonly controls: Controls,
  ) {}

  tell(event: GameEvent, frame: Frame<View>): void {
    switch (event.kind) {
      case 'death':
        this.tellKill(event.death, frame);
        break;
      case 'buffTaken': {
        const what = element(
          'small',
          '',
          ...explain(event.buff, tuningOf(frame.seat ?? 0, this.config), this.controls),
        );
        this.tip.say([element('span', '', `${BUFF_LABELS[event.buff].name}!`), what], 3.5, GOOD);
        break;
      }
      case 'buffEnded':
        this.tip.say([element('small', '', `${BUFF_LABELS[event.buff].name} wore off`)], 1.5);
        break;
      case 'healed':
        this.tip.say(['Good as new!'], 1.5, '#7be8b0');
        break;
      case 'lastMinute':
        this.lines.say(['One minute left!'], 2.2, GOOD);
        break;
      case 'lead':
        this.tellOfSide(event.side, frame, 'take', 'the lead!');
        break;
      case 'oneToGo':
        this.tellOfSide(event.side, frame, 'need', 'one more!');
    }
  }

  show(frame: Frame<View>): void {
    if (frame.phase === 'playing') this.count.follow(startTick(this.config.tuning) - nowOf(frame));
    for (const announcer of this.announcers) announcer.advance(frame.seconds);
  }

  private tellKill({ killer, victim }: Death, frame: Frame<View>): void {
    if (killer === undefined || killer !== frame.seat || killer === victim) return;
    const isEnemy = areEnemies(killer, victim, this.config);
    const words = element('span', '', isEnemy ? 'Splat! +1' : 'Teammate! −1');
    this.pop.say([words, playerName(nameOf(frame, victim))], 1.4, isEnemy ? GOOD : BAD);
  }

  private tellOfSide(side: number, frame: Frame<View>, verb: string, rest: string): void {
    const isOurs = frame.seat !== undefined && sideOf(frame.seat, this.config) === side;
    const colour = frame.seat === undefined ? '#fff' : isOurs ? GOOD : BAD;
    if (hasTeams(this.config)) this.lines.say([`${TEAM_NAMES[side]} ${verb} ${rest}`], 2, colour);
    else if (isOurs) this.lines.say([`You ${verb} ${rest}`], 2, colour);
    else this.lines.say([playerName(nameOf(frame, side)), ` ${verb}s ${rest}`], 2, colour);
  }
}
