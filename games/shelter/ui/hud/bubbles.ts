// Who has a bubble, and what is in it: everyone's shouts, every companion's thought, and a few zombies'.
import { flatDistance } from '../../../../src/engine/vector.ts';
import type { PersonView, ZombieView } from '../../rules/view.ts';
import { SHOUTS, type Shout } from '../../rules/words.ts';
import { HEAD_METRES } from '../viewport.ts';
import { Bubble, type Saying } from './bubble.ts';
import { type Agent, isAlive, isPerson, keyOfAgent, type Scene, secondsSince } from './scene.ts';
import { rectAround, type ScreenSpace } from './screen-space.ts';
import { Pool } from './slot.ts';
import { thoughtOf } from './thoughts.ts';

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
