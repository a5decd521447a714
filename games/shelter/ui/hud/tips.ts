// Tutorial tips: one short card at a time, when its subject first matters. A tip that has been read is not shown again
// until the page is reloaded.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import { isBroken } from '../../rules/despair.ts';
import type { PersonView } from '../../rules/view.ts';
import { isAlive, isBusDue, type Scene } from './scene.ts';
import { badge, SIGNS, type Sign } from './signs.ts';
import { Slot } from './slot.ts';

interface Tip {
  title: string;
  sign: Sign;
  /** It is shown in both modes. */
  isBasic?: boolean;
  /** It interrupts the tip before it. */
  isUrgent?: boolean;
  isDue(scene: Scene, me: PersonView): boolean;
  words(scene: Scene): string;
}

const SHOWN_SECONDS = 9;
const GAP_SECONDS = 5;

/** The first one that is due is shown. */
const TIPS: readonly Tip[] = [
  {
    title: 'Grabbed',
    sign: SIGNS.grab,
    isUrgent: true,
    isDue: ({ group }) => group.some(({ holders }) => holders > 0),
    words: () => 'A zombie holds its victim before it kills. Shoot it, and he is free.',
  },
  {
    title: 'Someone has broken',
    sign: SIGNS.despair,
    isUrgent: true,
    isDue: ({ group }) => group.filter(isAlive).some(isBroken),
    words: ({ keyOf }) =>
      `Follow the marker, clear the zombies round him, and press ${keyOf('use')} to bring him back.`,
  },
  {
    title: 'The bus',
    sign: SIGNS.bus,
    isUrgent: true,
    isDue: isBusDue,
    words: ({ keyOf }) =>
      `${keyOf('call')} sends everyone to the bus. Cover them, and board last with ${keyOf('use')}.`,
  },
  {
    title: 'The way out',
    sign: SIGNS.bus,
    isDue: () => true,
    words: ({ keyOf }) =>
      `A bus is coming. Its stop is on the map (${keyOf('map')}). Look for other survivors now, while the streets are quiet.`,
  },
  {
    title: 'Fuel',
    sign: SIGNS.fuel,
    isBasic: true,
    isDue: () => true,
    words: () => 'The shield keeps zombies out, and burns fuel. Your scavengers fetch it: keep them alive.',
  },
  {
    title: 'The gate',
    sign: SIGNS.gate,
    isDue: ({ site }, me) => flatDistance(site.gate, me) < 4,
    words: () => 'Keep walking into it to open it. While it is open, zombies can barge in.',
  },
  {
    title: 'Reloading',
    sign: SIGNS.ammo,
    isBasic: true,
    isDue: (_, me) => me.rounds <= 1,
    words: () => 'Your gun fills only in the shelter. Shooting through the shield drains it.',
  },
  {
    title: 'Carrying',
    sign: SIGNS.home,
    isDue: (_, me) => me.load !== undefined,
    words: () => 'Take it home to the marker. A load slows you, and you drop it if you shoot.',
  },
  {
    title: 'Strangers',
    sign: SIGNS.friend,
    isDue: ({ view }, me) =>
      view.people.some((each) => isAlive(each) && each.home !== view.home && flatDistance(each, me) < 12),
    words: ({ keyOf }) =>
      `Walk up and press ${keyOf('use')} to ask them along. Everyone on the bus adds to your score.`,
  },
  {
    title: 'Despair',
    sign: SIGNS.despair,
    isDue: ({ group }) => group.some((person) => isAlive(person) && person.despair > 0),
    words: () => 'Each death wears on the rest. Whoever has had too much breaks. Time at home helps.',
  },
  {
    title: 'Food',
    sign: SIGNS.food,
    isDue: ({ config }, me) => me.fullness <= 110 - config.tuning.food.meal,
    words: () => 'Everyone eats at home, from the stores. When those run out, people weaken and starve.',
  },
  {
    title: 'Shops run dry',
    sign: SIGNS.fuel,
    isDue: ({ view }) => view.shops.includes(0),
    words: ({ keyOf }) => `The next one is further away. The map (${keyOf('map')}) shows what each has left.`,
  },
];

const learnt = new Set<Tip>();

export class Tips {
  private readonly slot = new Slot('panel shelter-lesson', 'note');
  readonly element = this.slot.element;
  private tip: Tip | undefined;
  private age = GAP_SECONDS;

  /** A tip waits while it `isCovered`. */
  show(scene: Scene, isCovered: boolean): void {
    const isOpen = scene.me !== undefined && !isCovered && !scene.isReplay && scene.phase !== 'gathering';
    if (isOpen) this.advance(scene, scene.me!);
    const tip = isOpen ? this.tip : undefined;
    const words = tip?.words(scene);
    this.slot.show(words, () => [badge(tip!.sign), element('div', '', element('b', '', tip!.title), words!)]);
  }

  private advance(scene: Scene, me: PersonView): void {
    this.age += scene.seconds;
    if (this.tip && this.age >= SHOWN_SECONDS) {
      learnt.add(this.tip);
      this.tip = undefined;
      this.age = 0;
    }
    if (this.tip?.isUrgent) return;
    const due = TIPS.find((each) => !learnt.has(each) && (scene.isEscape || each.isBasic) && each.isDue(scene, me));
    if (!due || !(due.isUrgent || (!this.tip && this.age >= GAP_SECONDS))) return;
    this.tip = due;
    this.age = 0;
  }
}
