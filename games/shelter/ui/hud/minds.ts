// The minds overlay: pick any person or zombie to see its goal and plan. It needs only the view, so it works in a
// pause.
import { flatDistance } from '../../../../src/engine/vector.ts';
import { element, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import { agentAt, type Pixel } from '../viewport.ts';
import { MindCard } from './mind-card.ts';
import { type Agent, isAlive, isPerson, keyOfAgent, type Scene } from './scene.ts';
import { toolButton } from './tool-button.ts';

/** The minimum size of a figure's touch target. */
const FINGER_PIXELS = 48;

/** The group, then strangers, then the zombies on the screen, in an order that does not shift as they move. */
function agentsOf({ view, group, viewport }: Scene): Agent[] {
  const strangers = view.people.filter(({ home }) => home !== view.home);
  const zombies = view.zombies.filter(({ x, z }) => viewport.project(x, 1, z).isOnScreen);
  return [...[...group, ...strangers].filter(isAlive), ...zombies].filter(({ seat }) => seat === undefined);
}

export class Minds {
  private readonly card = new MindCard();
  private readonly hint = element('p');
  readonly element = element(
    'section',
    'panel shelter-minds',
    element(
      'header',
      '',
      this.card.who.element,
      toolButton('Previous mind', () => this.turn(-1), '‹'),
      toolButton('Next mind', () => this.turn(1), '›'),
      toolButton('Close minds', () => this.toggle(), '×'),
    ),
    this.card.element,
    this.hint,
  );
  isOpen = false;
  /** The agent being inspected. */
  inspected: Agent | undefined;
  private scene: Scene | undefined;

  constructor() {
    this.element.ariaLabel = 'Minds';
    this.element.dataset.study = '';
    this.element.hidden = true;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
  }

  turn(by: number): void {
    const agents = this.isOpen && this.scene ? agentsOf(this.scene) : [];
    const key = this.inspected && keyOfAgent(this.inspected);
    const index = agents.findIndex((agent) => keyOfAgent(agent) === key);
    if (agents.length) this.inspected = agents.at((index + by) % agents.length);
  }

  /** Picks whoever is under a pixel, or has that key. True if that is someone new. */
  pick(at: Pixel, key: string | undefined): boolean {
    const { scene, inspected } = this;
    if (!scene || !this.isOpen) return false;
    const agents = [...scene.view.people.filter(isAlive), ...scene.view.zombies];
    const picked = key
      ? agents.find((agent) => keyOfAgent(agent) === key)
      : agentAt(at, agents, scene.viewport, FINGER_PIXELS);
    this.inspected = picked ?? inspected;
    return this.inspected !== inspected;
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.inspected = this.isOpen ? this.find(scene) : undefined;
    setShown(this.element, this.isOpen);
    if (!this.isOpen) return;
    setShown(this.card.element, this.inspected !== undefined);
    if (this.inspected) this.card.show(this.inspected, scene);
    else this.card.who.show('nobody', () => ['Nobody in sight']);
    const keys = `${scene.keyOf('previous')} and ${scene.keyOf('next')}`;
    const hints = {
      keyboard: `Click anyone, or use ${keys}.`,
      pad: `${keys} pick another.`,
      touch: 'Tap anyone, living or not.',
    };
    setText(this.hint, hints[scene.device]);
  }

  /** The same agent in this view. Once he is gone, the nearest of his kind. */
  private find(scene: Scene): Agent | undefined {
    const { inspected } = this;
    const isKin = (agent: Agent): boolean => isPerson(agent) === (!inspected || isPerson(inspected));
    const same = [...scene.view.people.filter(isAlive), ...scene.view.zombies].find(
      (agent) => agent.id === inspected?.id && isKin(agent),
    );
    if (same) return same;
    const from = inspected ?? scene.viewport.focus;
    const agents = agentsOf(scene).sort((one, other) => flatDistance(one, from) - flatDistance(other, from));
    return agents.find(isKin) ?? agents[0];
  }
}
