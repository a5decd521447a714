// The minds overlay: pick any person or zombie to see its goal and plan. It needs only the view, so it works in a
// pause.
import { NEVER } from '../../../../src/engine/ticks.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import type { Step } from '../../rules/state.ts';
import { ACTIONS, GOALS, REASONS } from '../../rules/words.ts';
import { agentAt, type Pixel } from '../viewport.ts';
import { type Agent, isAlive, isPerson, keyOfAgent, nameOf, personOf, type Scene, secondsSince } from './scene.ts';
import { ACTION_SIGNS, badge, face, glyph, ROLE_SIGNS, SHOP_WORDS, SIGNS } from './signs.ts';
import { type Parts, Slot } from './slot.ts';
import { toolButton } from './tool-button.ts';

/** Where a step is headed: its target now if the view has it, and otherwise where that was when the plan was made. */
export function placeOf(step: Step, { view }: Scene): Spot | undefined {
  if (step.kind === 'nothing') return undefined;
  const moving: readonly Agent[] = step.kind === 'person' ? view.people : step.kind === 'zombie' ? view.zombies : [];
  return moving.find(({ id }) => id === step.which) ?? step;
}

function targetWords({ kind, which }: Step, scene: Scene): string {
  const person = kind === 'person' ? personOf(scene, which) : undefined;
  if (person) return nameOf(person, scene);
  if (kind === 'shop') return SHOP_WORDS[scene.town.map.shops[which]!.supply];
  return kind === 'zombie' ? 'a zombie' : kind === 'load' ? 'on the ground' : '';
}

function statusOf(agent: Agent, scene: Scene): string {
  if (!isPerson(agent)) return `Health ${agent.health} of ${scene.config.tuning.zombie.health}`;
  const job = agent.job ? `, sent for ${agent.job}` : '';
  return `${ROLE_SIGNS[agent.role].word}${agent.home === scene.view.home ? job : ', a stranger'}`;
}

function progressOf(agent: Agent, scene: Scene): string {
  const step = agent.plan?.steps[agent.step];
  const place = step && agent.workingSince === NEVER && placeOf(step, scene);
  return place ? `${Math.round(flatDistance(agent, place))} m` : 'now';
}

const section = (title: string, name: string, ...parts: Parts): HTMLElement[] => {
  const body = element('dd', '', ...parts);
  body.dataset.mind = name;
  return [element('dt', '', title), body];
};

/** One agent's AI state in words: his goal, his plan with its current step, and why he dropped the last plan. */
class MindCard {
  readonly who = new Slot('shelter-mind-who');
  private readonly steps = new Slot('');
  private readonly goal = element('b');
  private readonly progress = element('em');
  private readonly dropped = element('span');
  private readonly ago = element('small');
  readonly element = element(
    'dl',
    '',
    ...section('Goal', 'goal', this.goal),
    ...section('Plan', 'plan', this.steps.element),
    ...section('Last plan dropped', 'dropped', this.dropped, ' ', this.ago),
  );

  show(agent: Agent, scene: Scene): void {
    const { plan, step, dropped } = agent;
    const [name, status] = [nameOf(agent, scene), statusOf(agent, scene)];
    const likeness = isPerson(agent) ? agent : agent.was;
    this.who.show(`${keyOfAgent(agent)} ${name} ${status}`, () => [
      likeness
        ? face(scene.portrait(likeness, !isPerson(agent)), isPerson(agent) ? agent.role : undefined)
        : badge(SIGNS.brains),
      element('div', '', playerName(name), element('small', '', status)),
    ]);
    setText(
      this.goal,
      plan ? GOALS[plan.goal] : agent.seat === undefined ? 'None that can be met' : 'Only the player knows',
    );
    this.steps.show(`${keyOfAgent(agent)} ${plan?.madeAt} ${plan?.goal} ${step}`, () =>
      plan ? [element('ol', '', ...plan.steps.map((each, index) => this.lineOf(each, index - step, scene)))] : ['None'],
    );
    setText(this.progress, progressOf(agent, scene));
    setText(this.dropped, dropped ? REASONS[dropped] : 'None yet');
    setText(this.ago, dropped ? `${Math.max(0, Math.floor(secondsSince(agent.droppedAt, scene)))} s ago` : '');
  }

  private lineOf(step: Step, ahead: number, scene: Scene): HTMLElement {
    const words = element(
      'span',
      '',
      ACTIONS[step.action],
      ' ',
      element('small', '', playerName(targetWords(step, scene))),
    );
    const line = element('li', ahead < 0 ? 'done' : '', glyph(ACTION_SIGNS[step.action]), words);
    if (ahead !== 0) return line;
    line.ariaCurrent = 'step';
    line.append(this.progress);
    return line;
  }
}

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
