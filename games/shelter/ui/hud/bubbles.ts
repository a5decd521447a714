// Who has a bubble, and what is in it: everyone's shouts, every companion's thought, and a few zombies'.
import { clamp } from '../../../../src/engine/maths.ts';
import { flatDistance } from '../../../../src/engine/vector.ts';
import { element, moveTo, setShown, setStyle } from '../../../../src/kit/hud/elements.ts';
import type { PersonView, ZombieView } from '../../rules/view.ts';
import { SHOUTS, type Shout } from '../../rules/words.ts';
import { HEAD_METRES, type Pixel } from '../viewport.ts';
import { type Agent, isAlive, isPerson, keyOfAgent, type Scene, secondsSince } from './scene.ts';
import { glide, rectAround, type ScreenSpace } from './screen-space.ts';
import { glyph, type Sign } from './signs.ts';
import { Pool, Slot } from './slot.ts';
import { thoughtOf } from './thoughts.ts';

interface Saying {
  kind: 'thought' | 'zombie' | 'speech' | 'cry';
  sign?: Sign;
  words: string;
  /** A second, smaller line. */
  aside?: string;
}

/** Where it may go, best first: in its own widths to the side, and its own heights up. */
const PLACES = [
  [0, 0],
  [0.35, 0],
  [-0.35, 0],
  [0, 1.1],
  [0.5, 1.1],
  [-0.5, 1.1],
  [0.65, -0.4],
  [-0.65, -0.4],
  [0.7, -1.6],
  [-0.7, -1.6],
  [0, 2.2],
] as const;
const ZOMBIE_PLACES = 3;
const TAIL_EMS = 1;
const ICON_EMS = 2;
/** A bubble keeps its position, and its text, for at least this long, or a crowd's bubbles would flicker. */
const STEADY_SECONDS = 0.7;

/** One thought or speech bubble. It finds room near its owner's head, and its tail leads back to him. */
class Bubble {
  private readonly body = new Slot('shelter-said');
  private readonly tail = element('i');
  readonly element = element('div', 'shelter-bubble', this.tail, this.body.element);
  private saying: Saying | undefined;
  private saidAt = 0;
  private box: { width: number; height: number; em: number } | undefined;
  private place = 0;
  private placedFor = 0;
  private offset: Pixel | undefined;

  say(saying: Saying, scene: Scene): void {
    const isFresh = Math.abs(secondsSince(this.saidAt, scene)) < STEADY_SECONDS;
    if (scene.seconds && saying.kind === this.saying?.kind && isFresh) return;
    const { kind, sign, words, aside } = saying;
    const isNew = this.body.show(`${kind} ${words} ${aside}`, () => [
      ...(sign ? [glyph(sign)] : []),
      element('span', '', words, ...(aside ? [element('small', '', aside)] : [])),
    ]);
    if (!isNew) return;
    this.saying = saying;
    this.saidAt = scene.view.tick;
    this.box = undefined;
    this.element.dataset.kind = kind;
  }

  /** Without room, a companion's thought shrinks to its icon, and a zombie's is hidden. */
  settle(head: Pixel, space: ScreenSpace, { size, seconds }: Scene): void {
    const { kind } = this.saying!;
    const { width, height } = this.measure(size.em);
    const middleAt = ([across, up]: readonly [number, number], wide = width, high = height): Pixel => ({
      x: clamp(head.x + across * wide, wide / 2 + 2, size.width - wide / 2 - 2),
      y: Math.max(head.y - TAIL_EMS * size.em - (up + 0.5) * high, high / 2 + 2),
    });
    const hasRoom = (place: readonly [number, number]): boolean =>
      space.isFree(rectAround(middleAt(place), width, height));
    this.placedFor += seconds;
    if (this.placedFor >= STEADY_SECONDS || !this.offset || (this.place >= 0 && !hasRoom(PLACES[this.place]!))) {
      this.place = PLACES.slice(0, kind === 'zombie' ? ZOMBIE_PLACES : undefined).findIndex(hasRoom);
      this.placedFor = 0;
    }
    const isShrunk = this.place < 0 && kind === 'thought';
    const [wide, high] = isShrunk ? [ICON_EMS * size.em, ICON_EMS * size.em] : [width, height];
    const middle = middleAt(PLACES[Math.max(0, this.place)]!, wide, high);
    const isShown = this.place >= 0 || kind !== 'zombie';
    if (isShown) space.take(rectAround(middle, wide, high));
    setShown(this.element, isShown);
    this.element.classList.toggle('shrunk', isShrunk);
    this.float(head, { x: middle.x - head.x, y: middle.y - head.y }, seconds);
  }

  /** Measuring forces a layout, so it is done once for each text and font size. */
  private measure(em: number): { width: number; height: number } {
    if (this.box?.em !== em) {
      setShown(this.element, true);
      this.element.classList.remove('shrunk');
      this.box = { width: this.body.element.offsetWidth + 2, height: this.body.element.offsetHeight + 2, em };
    }
    return this.box;
  }

  private float(head: Pixel, wanted: Pixel, seconds: number): void {
    const offset = glide(this.offset, wanted, seconds);
    this.offset = offset;
    moveTo(this.element, head);
    moveTo(this.body.element, offset);
    const length = Math.round(Math.hypot(offset.x, offset.y));
    // A long tail passes behind the bubbles on its way.
    setStyle(this.element, 'z-index', String(-length));
    setStyle(this.tail, 'height', `${length}px`);
    setStyle(this.tail, 'rotate', `${Math.atan2(offset.x, -offset.y).toFixed(2)}rad`);
  }
}

const SHOUT_SECONDS = 2.8;
const CRIES: readonly Shout[] = ['help', 'chased', 'breach', 'shieldLow', 'broken', 'grief'];
/** A new goal is told beside the step for this long. */
const WHY_SECONDS = 3;
const STOOP_METRES = 0.45;
const PIXELS_A_ZOMBIE = 300;
const MAX_ZOMBIES = 4;
/** A zombie that has a bubble keeps it until another is this much nearer. */
const KEEPING_METRES = 5;
const URGENCY: Record<Saying['kind'], number> = { cry: 0, speech: 1, thought: 2, zombie: 3 };

export class Bubbles {
  private readonly pool = new Pool('shelter-bubbles', () => new Bubble());
  readonly element = this.pool.element;
  /** By person: his goal, and the tick since which he has had it. */
  private readonly goals = new Map<number, { why: string; since: number }>();

  show(scene: Scene, space: ScreenSpace, inspected: Agent | undefined): void {
    const { view, viewport } = scene;
    const isSeen = ({ x, z }: Agent): boolean => viewport.project(x, HEAD_METRES / 2, z).isOnScreen;
    const turnOf = ({ agent, saying }: { agent: Agent; saying: Saying }): number =>
      agent === inspected ? -1 : URGENCY[saying.kind];
    const sayings = [
      ...view.people.filter(isAlive).map((agent) => ({ agent, saying: this.sayingOf(agent, scene) })),
      ...this.thinkers(view.zombies.filter(isSeen), scene, inspected).map((agent) => {
        const { sign, words } = thoughtOf(agent)!;
        return { agent, saying: { kind: 'zombie', sign, words } as Saying };
      }),
    ]
      .flatMap(({ agent, saying }) => (saying && isSeen(agent) ? [{ agent, saying }] : []))
      .sort((one, other) => turnOf(one) - turnOf(other));
    for (const { x, z } of view.people.filter(isAlive)) {
      const [brow, chin] = [viewport.project(x, HEAD_METRES * 0.75, z), viewport.project(x, HEAD_METRES * 0.4, z)];
      space.take(rectAround({ x: brow.x, y: (brow.y + chin.y) / 2 }, chin.y - brow.y, chin.y - brow.y));
    }
    for (const { agent, saying } of sayings) this.pool.take(keyOfAgent(agent)).say(saying, scene);
    for (const { agent } of sayings) {
      const head = viewport.project(agent.x, HEAD_METRES - (isPerson(agent) ? 0 : STOOP_METRES), agent.z);
      this.pool.take(keyOfAgent(agent)).settle(head, space, scene);
    }
    this.pool.sweep();
  }

  private sayingOf(person: PersonView, scene: Scene): Saying | undefined {
    const { id, shout, shoutedAt, holders } = person;
    const thought = thoughtOf(person);
    if (thought && thought.why !== this.goals.get(id)?.why)
      this.goals.set(id, { why: thought.why, since: scene.view.tick });
    if (holders) return { kind: 'cry', words: SHOUTS.help };
    if (shout && shout !== 'help' && secondsSince(shoutedAt, scene) < SHOUT_SECONDS) {
      return { kind: CRIES.includes(shout) ? 'cry' : 'speech', words: SHOUTS[shout] };
    }
    if (!thought) return undefined;
    const { sign, words, why, needsWhy } = thought;
    const { since } = this.goals.get(id)!;
    // In a one-step plan, the step already says what the goal is.
    const isFresh = person.plan!.steps.length > 1 && secondsSince(since, scene) < WHY_SECONDS;
    return { kind: 'thought', sign, words, aside: needsWhy || isFresh ? why : undefined };
  }

  /** The nearest few, and no more than two with the same thought. */
  private thinkers(
    zombies: readonly ZombieView[],
    { viewport, size }: Scene,
    inspected: Agent | undefined,
  ): ZombieView[] {
    const rank = (zombie: ZombieView): number =>
      zombie === inspected
        ? -Infinity
        : flatDistance(zombie, viewport.focus) - (this.pool.has(keyOfAgent(zombie)) ? KEEPING_METRES : 0);
    const max = Math.min(MAX_ZOMBIES, Math.ceil(size.width / PIXELS_A_ZOMBIE));
    const ranked = zombies
      .map((zombie) => ({ zombie, rank: rank(zombie) }))
      .sort((one, other) => one.rank - other.rank);
    const chosen: ZombieView[] = [];
    for (const { zombie } of ranked) {
      const words = thoughtOf(zombie)?.words;
      if (words && chosen.filter((each) => thoughtOf(each)!.words === words).length < 2) chosen.push(zombie);
      if (chosen.length === max) break;
    }
    return chosen;
  }
}
