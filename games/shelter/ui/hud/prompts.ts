// What Use and Call would do now, and what to do at a gate.
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { element, moveTo } from '../../../../src/kit/hud/elements.ts';
import { type CallOffer, TALK_METRES, type UseOffer } from '../../rules/buttons.ts';
import { isBroken } from '../../rules/despair.ts';
import { AT_GATE_METRES } from '../../rules/gates.ts';
import { isGateOpen } from '../../rules/movement.ts';
import type { PersonView } from '../../rules/view.ts';
import { isAlive, nameOf, type Scene, type Situation } from './scene.ts';
import { Slot } from './slot.ts';

export const CALLS: Record<CallOffer, string> = {
  leave: 'Everyone to the bus!',
  join: 'Move in with them',
  escort: 'Cover me',
  dismiss: 'Stand down',
};

/** South of the player, clear of his tag. */
const BELOW_METRES = 1.25;

const nearestTo = <Thing extends Spot>(spot: Spot, things: readonly Thing[]): Thing | undefined =>
  things.toSorted((one, other) => flatDistance(one, spot) - flatDistance(other, spot))[0];

export function useWords(offer: UseOffer, me: PersonView, scene: Situation): string {
  const { view, town } = scene;
  function nearestName(isWanted: (person: PersonView) => boolean): string {
    const person = nearestTo(me, view.people.filter(isAlive).filter(isWanted));
    return person ? nameOf(person, scene) : 'them';
  }
  if (offer === 'board') return 'Board the bus';
  if (offer === 'comfort') return `Bring ${nearestName(isBroken)} back`;
  if (offer === 'invite') return `Ask ${nearestName(({ home }) => home !== view.home)} to join`;
  if (offer === 'drop') return `Drop the ${me.load ?? 'load'}`;
  const shops = town.map.shops.filter((_, index) => view.shops[index]! > 0);
  return `Take ${nearestTo<Spot & { supply: string }>(me, [...shops, ...view.loads])?.supply ?? 'it'}`;
}

/** Why nothing is happening, where a player would expect it to. */
export function hintOf(me: PersonView, scene: Situation): string | undefined {
  const { view, town, group } = scene;
  const gate = town.hasGates ? town.sites.findIndex(({ gate }) => flatDistance(gate, me) <= AT_GATE_METRES) : -1;
  const shelter = view.shelters[gate];
  if (shelter && !isGateOpen(shelter, view.tick)) return shelter.gateProgress ? 'Keep pushing…' : 'Walk into the gate';
  const isBeside = (person: PersonView): boolean => isAlive(person) && flatDistance(person, me) <= TALK_METRES;
  if (view.own?.use !== 'comfort' && group.filter(isBroken).some(isBeside)) return 'Clear the zombies away first';
  return undefined;
}

export class Prompts {
  readonly use = new Slot('hud-pin shelter-use');
  readonly call = new Slot('shelter-prompt shelter-call');

  show(scene: Scene): void {
    const { me, view, viewport } = scene;
    const own = me && view.own;
    const key = (button: string): HTMLElement => element('kbd', '', scene.keyOf(button));
    const hint = me && hintOf(me, scene);
    const words = hint ?? (own?.use && useWords(own.use, me!, scene));
    this.use.show(words && `${words} ${scene.keyOf('use')}`, () => [
      element(
        'div',
        words!.startsWith('Drop') ? 'shelter-prompt quiet' : 'shelter-prompt',
        ...(hint ? [] : [key('use')]),
        words!,
      ),
    ]);
    if (own && words) moveTo(this.use.element, viewport.project(own.x, 0, own.z + BELOW_METRES));
    const call = own?.call;
    this.call.show(call && `${call} ${scene.keyOf('call')}`, () => [key('call'), CALLS[call!]]);
    this.call.element.classList.toggle('quiet', call === 'escort' || call === 'dismiss');
  }
}
