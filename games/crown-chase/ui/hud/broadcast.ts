// The spectator's overlay: a name over each contestant, and who has the crown.
import { distance, raised } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { Caption } from '../../../../src/kit/hud/caption.ts';
import { element, setText } from '../../../../src/kit/hud/elements.ts';
import { Pin, type Projection } from '../../../../src/kit/hud/pins.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { View } from '../../rules/view.ts';
import { Pursuit } from '../camera/director.ts';
import type { Role } from '../cast/roles.ts';

const TAG_METRES = { bare: 2.5, crowned: 3.1 };
/** From the camera. Further off, names would only clutter the picture. */
const NAMED_METRES = 22;

export class Broadcast {
  readonly element: HTMLElement;
  private readonly caption = new Caption();
  private readonly pursuit = new Pursuit();
  private readonly tags: { name: HTMLElement; plate: HTMLElement; pin: Pin }[];

  constructor(players: number) {
    this.tags = Array.from({ length: players }, () => {
      const name = playerName('');
      const plate = element('span', 'hud-tag', name);
      return { name, plate, pin: new Pin(plate) };
    });
    this.element = element('div', '', ...this.tags.map(({ pin }) => pin.element), this.caption.element);
  }

  show({ seat, phase, occupants, seconds }: Frame<View>, roles: readonly Role[], lens: Projection): void {
    const isOn = seat === undefined && phase !== 'over';
    const nameOf = (each: number): string => occupants[each]?.name ?? '';
    for (const [each, { name, plate, pin }] of this.tags.entries()) {
      const role = isOn ? roles.find((one) => one.seat === each) : undefined;
      const isNamed = role && distance(role, lens.camera.position) < NAMED_METRES;
      pin.show(isNamed ? raised(role, TAG_METRES[role.isCrowned ? 'crowned' : 'bare']) : undefined, lens);
      if (!isNamed) continue;
      setText(name, nameOf(each));
      plate.classList.toggle('is-star', role.isCrowned);
    }
    const holder = roles.find(({ isCrowned }) => isCrowned);
    if (!isOn || !holder) {
      this.caption.show(isOn ? { name: 'The crown', remark: 'is up for grabs' } : undefined);
      return;
    }
    const chaser = this.pursuit.chaserOf(holder, roles, seconds);
    const remark = chaser === undefined ? 'has the crown' : `has the crown, chased by ${nameOf(chaser)}`;
    this.caption.show({ name: nameOf(holder.seat), remark });
  }
}
