// The one danger that matters most now, for as long as it lasts.
import { isWeak } from '../../rules/hunger.ts';
import { isWithin } from '../../rules/world.ts';
import { isShieldLow, type Scene } from './scene.ts';
import { glyph, SIGNS, type Sign } from './signs.ts';
import { Slot } from './slot.ts';

function dangerOf(scene: Scene): [Sign, string] | undefined {
  const { me, view, home, site, config, isEscape } = scene;
  if (me?.holders) return [SIGNS.grab, view.own?.rounds ? 'Grabbed! Shoot it off!' : 'Grabbed, with an empty gun!'];
  if (me && isEscape && isWeak(me, config.tuning)) {
    return [SIGNS.food, home.food > 0 ? 'You are starving. Go home and eat' : 'You are starving. Fetch food'];
  }
  if (view.isLeaving) return undefined;
  if (home.shield <= 0) return [SIGNS.danger, 'The shield is down!'];
  if (isEscape && view.zombies.some((zombie) => isWithin(site, zombie)))
    return [SIGNS.danger, 'Zombies in the shelter!'];
  return isShieldLow(scene) ? [SIGNS.fuel, 'The shield needs fuel'] : undefined;
}

export class Warning {
  private readonly slot = new Slot('shelter-warning');
  readonly element = this.slot.element;

  constructor() {
    this.element.role = 'alert';
  }

  show(scene: Scene): void {
    const [sign, words] = dangerOf(scene) ?? [];
    this.slot.show(words, () => [glyph(sign!), words!]);
  }
}
