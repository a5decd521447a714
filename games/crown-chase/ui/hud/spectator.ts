// The spectator's overlay: a name over each contestant, and who has the crown.
import { distance, raised } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { Caption } from '../../../../src/kit/hud/caption.ts';
import { element, setText } from '../../../../src/kit/hud/elements.ts';
import { Pin, type Projection } from '../../../../src/kit/hud/pins.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { View } from '../../rules/view.ts';
import { ChaserTracker } from '../camera/director.ts';
import type { AnimationState } from '../characters/animation.ts';

const TAG_METRES = { bare: 2.5, crowned: 3.1 };
/** From the camera. Further off, names would only clutter the picture. */
const NAMED_METRES = 22;

export class SpectatorOverlay {
  readonly element: HTMLElement;
  private readonly caption = new Caption();
  private readonly chaserTracker = new ChaserTracker();
  private readonly tags: { name: HTMLElement; plate: HTMLElement; pin: Pin }[];

  constructor(players: number) {
    this.tags = Array.from({ length: players }, () => {
      const name = playerName('');
      const plate = element('span', 'hud-tag', name);
      return { name, plate, pin: new Pin(plate) };
    });
    this.element = element('div', '', ...this.tags.map(({ pin }) => pin.element), this.caption.element);
  }

  show(
    { seat, phase, occupants, seconds, locals }: Frame<View>,
    animations: readonly AnimationState[],
    lens: Projection,
  ): void {
    const isOn = seat === undefined && phase !== 'over';
    const nameOf = (each: number): string => occupants[each]?.name ?? '';
    for (const [each, { name, plate, pin }] of this.tags.entries()) {
      const animation = isOn ? animations.find((one) => one.seat === each) : undefined;
      const local = locals?.find((one) => one.seat === each);
      const isNamed = animation && (locals ? local : distance(animation, lens.camera.position) < NAMED_METRES);
      pin.show(isNamed ? raised(animation, TAG_METRES[animation.isCrowned ? 'crowned' : 'bare']) : undefined, lens);
      if (!isNamed) continue;
      setText(name, nameOf(each));
      plate.classList.toggle('is-star', animation.isCrowned || local !== undefined);
      plate.style.background = local?.colour ?? '';
    }
    const holder = animations.find(({ isCrowned }) => isCrowned);
    if (!isOn || !holder || locals) {
      this.caption.show(isOn && !locals ? { name: 'The crown', remark: 'is up for grabs' } : undefined);
      return;
    }
    const chaser = this.chaserTracker.chaserOf(holder, animations, seconds);
    const remark = chaser === undefined ? 'has the crown' : `has the crown, chased by ${nameOf(chaser)}`;
    this.caption.show({ name: nameOf(holder.seat), remark });
  }
}
