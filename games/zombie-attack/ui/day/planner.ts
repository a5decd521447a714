// Handles taps by day. A tap on an offer takes it. In the line, one tap picks something up and a second puts it down.
import { batch, signal } from '@preact/signals';
import { type Edit, edited } from '../../rules/edits.ts';
import { itemOf, type Plan, personOf, picksIn, type Resources, type Stock } from '../../rules/plan.ts';
import type { Config } from '../../rules/town.ts';
import { resourcesOf, taskOf, type View } from '../../rules/view.ts';
import { hindranceText } from '../../tools/story.ts';
import type { SoundName } from '../sound/sounds.ts';
import { handed, holderOf, swapped, taken } from './equip.ts';
import type { Outbox } from './outbox.ts';

export class Planner {
  readonly lifted = signal<{ kind: 'person' | 'weapon'; id: number } | undefined>(undefined);
  /** The message about the last tap. */
  readonly note = signal<{ text: string; isRefusal: boolean } | undefined>(undefined);
  /** The offers that a small screen shows, when the player has asked for them. */
  readonly tab = signal<keyof Stock | undefined>(undefined);

  constructor(
    private readonly outbox: Outbox,
    private readonly config: Config,
    private readonly cue: (sound: SoundName) => void,
  ) {}

  get view(): View {
    return this.outbox.view.value;
  }

  get task(): ReturnType<typeof taskOf> {
    return taskOf(this.view);
  }

  /** These and all below are for someone who has a seat. */
  get plan(): Plan {
    return this.view.own!.plan;
  }

  get resources(): Resources {
    return resourcesOf(this.view, this.config);
  }

  get picksLeft(): Record<keyof Stock, number> {
    const { offers, tuning } = this.resources;
    const { people, weapons } = picksIn(this.plan, offers);
    return {
      people: Math.min(1, offers.people.length) - people.length,
      weapons: Math.min(tuning.weaponPicks, offers.weapons.length) - weapons.length,
    };
  }

  /** Takes an offer, or puts it back. With no picks left, it replaces an earlier one. */
  pick(part: keyof Stock, id: number): void {
    const { plan, resources } = this;
    const picks = picksIn(plan, resources.offers)[part];
    if (picks.includes(id)) this.edit({ kind: 'return', id }, 'move');
    else if (part === 'people') this.edit({ kind: 'recruit', person: id }, 'recruit');
    else {
      const next = taken(
        this.picksLeft.weapons ? plan : edited(plan, { kind: 'return', id: picks[0]! }, resources),
        id,
        resources,
      );
      this.adopt(next, 'equip', this.whereIs(next, id));
    }
  }

  tapPerson(person: number): void {
    const { plan, resources } = this;
    const lifted = this.lifted.value;
    if (!lifted || lifted.id === person) this.lift('person', person);
    else if (lifted.kind === 'weapon') this.arm(handed(plan, lifted.id, person, resources), lifted.id, person);
    else
      this.place(
        lifted.id,
        plan.line.findIndex((post) => post.person === person),
      );
  }

  tapWeapon(weapon: number): void {
    const { plan, resources } = this;
    const [lifted, holder] = [this.lifted.value, holderOf(plan, weapon)];
    if (lifted?.kind === 'person' && holder !== undefined) this.tapPerson(holder);
    else if (lifted?.kind !== 'weapon' || holder === undefined || holder === holderOf(plan, lifted.id))
      this.lift('weapon', weapon);
    else this.arm(swapped(plan, lifted.id, weapon, resources), lifted.id, holder);
  }

  stow(weapon: number): void {
    this.edit({ kind: 'stow', weapon }, 'move');
  }

  place(person: number, at: number): void {
    const { plan, resources } = this;
    if (!plan.line[at]) return;
    const text = `${personOf(resources, person).name} is number ${at + 1}.`;
    this.adopt(edited(plan, { kind: 'place', person, at }, resources), 'move', text);
  }

  vote(candidate: number): void {
    if (this.task !== 'vote') return;
    this.cue('select');
    this.outbox.choose({ vote: candidate });
  }

  ready(): void {
    if (this.task === 'wait') return;
    this.cue('ready');
    this.clearSelection();
    this.outbox.choose({ isReady: true });
  }

  clearSelection(): void {
    batch(() => {
      for (const passing of [this.lifted, this.note, this.tab]) passing.value = undefined;
    });
  }

  private lift(kind: 'person' | 'weapon', id: number): void {
    this.cue('select');
    this.note.value = undefined;
    this.lifted.value = this.lifted.value?.id === id ? undefined : { kind, id };
  }

  private arm(next: Plan | undefined, weapon: number, person: number): void {
    const [holder, { type, strengthRequired }] = [personOf(this.resources, person), itemOf(this.resources, weapon)];
    if (next) this.adopt(next, 'equip', this.whereIs(next, weapon));
    else {
      const why = hindranceText({ ...holder, weapons: [] }, strengthRequired, 'both-too-weak');
      this.cue('refuse');
      this.note.value = { text: `${holder.name} cannot lift the ${type}: ${why}.`, isRefusal: true };
    }
  }

  private whereIs(plan: Plan, weapon: number): string {
    const [holder, { type }] = [holderOf(plan, weapon), itemOf(this.resources, weapon)];
    return holder === undefined
      ? `The ${type} is in the pack.`
      : `${personOf(this.resources, holder).name} has the ${type}.`;
  }

  private edit(edit: Edit, sound: SoundName): void {
    this.adopt(edited(this.plan, edit, this.resources), sound);
  }

  private adopt(plan: Plan, sound: SoundName, text?: string): void {
    if (this.task !== 'plan') return;
    this.cue(sound);
    batch(() => {
      this.clearSelection();
      if (text) this.note.value = { text, isRefusal: false };
      this.outbox.choose({ plan });
    });
  }
}
