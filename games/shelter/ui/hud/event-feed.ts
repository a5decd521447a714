// The group's recent events: a short feed, and large announcements for the most important.
import { Announcer, playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, withAttributes } from '../../../../src/kit/hud/elements.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isOwn, nameOf, personOf, type Scene, secondsSince, secondsToBus } from './scene.ts';
import { badge, SHOP_WORDS, SIGNS, type Sign } from './signs.ts';
import type { Parts } from './slot.ts';

const MAX_LINES = 4;
const LINE_SECONDS = 7;

function lineOf({ kind, who, which, supply = 'fuel' }: GameEvent, scene: Scene): [Sign, ...Parts] | undefined {
  function name(id: number | undefined, you = 'You'): Node | string {
    const person = personOf(scene, id);
    return !person ? 'Someone' : isOwn(person, scene) ? you : playerName(nameOf(person, scene));
  }
  const others = (which ?? 1) - 1;
  const lines: Partial<Record<GameEvent['kind'], () => [Sign, ...Parts]>> = {
    grab: () => [SIGNS.grab, 'A zombie grabbed ', name(who, 'you')],
    freed: () => [SIGNS.shoot, name(which), ...(who === which ? [' broke'] : [' shot ', name(who, 'you')]), ' free'],
    death: () => [SIGNS.grave, name(who), personOf(scene, who)?.fate === 'starved' ? ' starved' : ' got eaten'],
    delivered: () => [SIGNS[supply], name(who), ` brought ${supply}`],
    ranDry: () => [SIGNS[supply], `A ${SHOP_WORDS[supply]} has run out`],
    healed: () => [SIGNS.medicine, name(which), ' patched up ', name(who, 'you')],
    rations: () => [SIGNS.rations, name(who), which ? ` is rationing ${supply}` : ` stopped rationing ${supply}`],
    shieldUp: () => [SIGNS.home, 'The shield is back up'],
    barged: () => [SIGNS.danger, 'A zombie barged in'],
    joined: () => [SIGNS.friend, name(who), others ? ` and ${others} more joined you` : ' joined you'],
    moved: () => [SIGNS.home, `Home is now ${scene.town.sites[which!]?.name}`],
    broke: () => [SIGNS.despair, name(who), ' gave in to despair'],
    comforted: () => [SIGNS.friend, name(who), ' is coming home'],
    returned: () => [SIGNS.home, name(who), ' is home again'],
    boarded: () => [SIGNS.bus, name(who), ' got on the bus'],
  };
  return lines[kind]?.();
}

export class EventFeed {
  readonly feed = withAttributes(element('div', 'shelter-feed'), { role: 'log' });
  readonly headline = new Announcer('hud-news');
  private lines: { element: HTMLElement; at: number }[] = [];
  private lastId = -1;
  private wasBusHere: boolean | undefined;

  show(scene: Scene): void {
    const { view } = scene;
    for (const event of view.happenings) {
      if (event.id <= this.lastId || event.at > view.tick) continue;
      this.lastId = event.id;
      if (event.isNews) this.tell(event, scene);
    }
    const isBusHere = scene.isEscape && secondsToBus(scene) <= 0;
    if (isBusHere && this.wasBusHere === false) this.headline.say(['The bus is here!'], 3, 'var(--gold)');
    this.wasBusHere = isBusHere;
    this.lines = this.lines.filter((line, index) => {
      const isKept = index < MAX_LINES && secondsSince(line.at, scene) < LINE_SECONDS;
      if (!isKept) line.element.remove();
      return isKept;
    });
    this.headline.advance(scene.seconds);
  }

  private tell(event: GameEvent, scene: Scene): void {
    const { kind, which, at } = event;
    if (kind === 'wave') this.headline.say([`Wave ${which} is rising`], 2.2, '#c6f58c');
    if (kind === 'leaving') this.headline.say(['To the bus!'], 2.5, 'var(--gold)');
    const [sign, ...words] = lineOf(event, scene) ?? [];
    if (!sign) return;
    const line = element('div', '', badge(sign), element('span', '', ...words));
    // A repeated message replaces the earlier one.
    for (const old of this.lines) if (old.element.textContent === line.textContent) old.at = -Infinity;
    this.lines.unshift({ element: line, at });
    this.feed.prepend(line);
  }
}
