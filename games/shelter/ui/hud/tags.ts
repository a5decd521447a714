// Names under feet: YOU, the other players, every companion and stranger, and the zombies who used to be someone.
import type { Spot } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, moveTo, setShown } from '../../../../src/kit/hud/elements.ts';
import { predictionOf } from '../prediction.ts';
import { HEAD_METRES } from '../viewport.ts';
import { type Agent, isAlive, isOwn, isPerson, keyOfAgent, nameOf, type Scene } from './scene.ts';
import { rectAround, type ScreenSpace } from './screen-space.ts';
import { Pool, Slot } from './slot.ts';

/** South of his feet. A player's is clear of his ring. */
const BELOW_METRES = { player: 1.25, other: 0.35 };
const LETTER_EMS = 0.5;
const MAX_LETTERS = 14;

function tagOf(agent: Agent, scene: Scene): { kind: string; words: string } {
  if (isOwn(agent, scene)) return { kind: 'own', words: 'YOU' };
  const driver = scene.occupants[agent.seat ?? -1];
  if (driver) return { kind: 'player', words: driver.name };
  const isStranger = isPerson(agent) && agent.home !== scene.view.home;
  return { kind: isStranger ? 'stranger' : isPerson(agent) ? 'friend' : 'turned', words: nameOf(agent, scene) };
}

export class Tags {
  private readonly pool = new Pool('shelter-tags', () => new Slot('hud-pin'));
  readonly element = this.pool.element;

  /** Call before the bubbles, which then avoid the players and their names. */
  showPlayers(scene: Scene, space: ScreenSpace): void {
    const { view, viewport } = scene;
    const players = [...view.people.filter(isAlive), ...view.zombies].filter(({ seat }) => seat !== undefined);
    for (const agent of players.sort((one, other) => Number(isOwn(other, scene)) - Number(isOwn(one, scene)))) {
      this.put(agent, predictionOf(scene, isPerson(agent) ? 'person' : 'zombie', agent.id)?.own ?? agent, scene, space);
    }
    for (const { x, z } of players) {
      const [feet, head] = [viewport.project(x, 0, z), viewport.project(x, HEAD_METRES, z)];
      const tall = feet.y - head.y;
      space.take(rectAround({ x: feet.x, y: feet.y - tall / 2 }, tall / 2, tall));
    }
  }

  /** Call after the bubbles. A name that has no room is left out. */
  showOthers(scene: Scene, space: ScreenSpace): void {
    const { people, zombies } = scene.view;
    for (const agent of [...people.filter(isAlive), ...zombies.filter(({ was }) => was)]) {
      if (agent.seat === undefined) this.put(agent, agent, scene, space);
    }
    this.pool.sweep();
  }

  private put(agent: Agent, { x, z }: Spot, scene: Scene, space: ScreenSpace): void {
    const { em } = scene.size;
    const isPlayer = agent.seat !== undefined;
    const at = scene.viewport.project(x, 0, z + BELOW_METRES[isPlayer ? 'player' : 'other']);
    if (!at.isOnScreen) return;
    const { kind, words } = tagOf(agent, scene);
    const tag = this.pool.take(keyOfAgent(agent));
    const colour = scene.locals?.find(({ seat }) => seat === agent.seat)?.colour;
    tag.show(`${kind} ${words} ${colour}`, () => {
      const plate = element(
        'span',
        `shelter-tag ${kind}`,
        playerName(words),
        ...(kind === 'stranger' ? [' · stranger'] : []),
      );
      if (colour) Object.assign(plate.style, { background: colour, color: 'var(--ink)' });
      return [plate];
    });
    const letters = Math.min(words.length, MAX_LETTERS) + (kind === 'stranger' ? 9 : 0) + (isPlayer ? 3 : 0);
    const rect = rectAround({ x: at.x, y: at.y + em * 0.7 }, letters * LETTER_EMS * em, em * (isPlayer ? 1.5 : 1));
    const isShown = isOwn(agent, scene) || space.isFree(rect);
    setShown(tag.element, isShown);
    if (isShown) space.take(rect);
    moveTo(tag.element, at);
  }
}
