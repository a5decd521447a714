// One agent's AI state in words: his goal, his plan with its current step, and why he dropped the last plan.
import { NEVER } from '../../../../src/engine/ticks.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setText } from '../../../../src/kit/hud/elements.ts';
import type { Step } from '../../rules/state.ts';
import { ACTIONS, GOALS, REASONS } from '../../rules/words.ts';
import { type Agent, isPerson, keyOfAgent, nameOf, personOf, type Scene, secondsSince } from './scene.ts';
import { ACTION_SIGNS, badge, face, glyph, ROLE_SIGNS, SHOP_WORDS, SIGNS } from './signs.ts';
import { type Parts, Slot } from './slot.ts';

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

export class MindCard {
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
