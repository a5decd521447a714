// The kill feed: who splatted whom, and with what. The newest is at the top.
import type { Seat } from '../../../../src/engine/game.ts';
import { element, icon, setShown } from '../../../../src/kit/hud/elements.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { Cause, Config, Death } from '../../rules/state.ts';
import { areEnemies } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { nameplate } from './names.ts';
import { CAUSE_SIGNS } from './signs.ts';

const MAX_ENTRIES = 5;
const FATES: Partial<Record<Cause, string>> = { water: 'melted', spikes: 'spiked' };

function entryFor({ killer, victim, cause }: Death, frame: Frame<View>, config: Config): HTMLElement {
  const entry = element('div', '', icon(CAUSE_SIGNS[cause]), nameplate(frame, victim, config));
  entry.dataset.cause = cause;
  entry.classList.toggle('mine', frame.seat !== undefined && (killer === frame.seat || victim === frame.seat));
  if (killer === undefined) {
    entry.append(element('small', '', FATES[cause] ?? 'fell'));
    return entry;
  }
  if (killer !== victim) entry.prepend(nameplate(frame, killer, config));
  if (!areEnemies(killer, victim, config)) {
    entry.append(element('small', 'snow-penalty', killer === victim ? 'self −1' : 'team −1'));
  }
  return entry;
}

export class KillFeed {
  readonly element = element('div', 'snow-feed');
  private readonly entries = new Map<number, HTMLElement>();
  private seat: Seat | undefined;

  constructor(private readonly config: Config) {
    this.element.dataset.feed = '';
  }

  show(frame: Frame<View>): void {
    const { tick, scene } = frame.view;
    const deaths = scene.deaths.filter(({ id, at }) => at <= tick || this.entries.has(id)).slice(-MAX_ENTRIES);
    for (const [id, entry] of this.entries) {
      if (frame.seat === this.seat && deaths.some((death) => death.id === id)) continue;
      entry.remove();
      this.entries.delete(id);
    }
    this.seat = frame.seat;
    for (const death of deaths) {
      if (this.entries.has(death.id)) continue;
      const entry = entryFor(death, frame, this.config);
      this.entries.set(death.id, entry);
      this.element.prepend(entry);
    }
    setShown(this.element, deaths.length > 0);
  }
}
