// The player's snow, which is both health and ammunition, and his stamina.
import { element, icon, setShare, setShown, setText } from '../../../../src/kit/hud/elements.ts';
import { bar } from '../../../../src/kit/hud/meters.ts';
import { has } from '../../rules/buffs.ts';
import { type Field, footingOf } from '../../rules/field.ts';
import { FULL, type Snowman } from '../../rules/state.ts';
import { SPRINT } from '../icons.ts';
import { SNOWMAN } from './icons.ts';

export const LOW_HEALTH = 30;
const STANDING_METRES_PER_SECOND = 0.5;

/** Rounded down, so that a number above a throw's cost always means that he can throw. */
export const snowFigure = (health: number): string => String(Math.max(1, Math.floor(health)));

function meter(className: string, iconPath: string, fill: HTMLElement, ...label: (Node | string)[]): HTMLElement {
  const reading = element('div', '', element('div', 'snow-label', ...label), fill);
  return element('div', `snow-meter ${className}`, element('span', 'hud-badge', icon(iconPath)), reading);
}

export class Vitals {
  readonly element: HTMLElement;
  private readonly figure = element('span');
  private readonly snow = bar();
  private readonly stamina = bar();
  private readonly regrowth = element('span', 'snow-regrowth', '+');
  private readonly snowRemark = element('em');
  private readonly staminaRemark = element('em');

  constructor(private readonly field: Field) {
    this.figure.dataset.health = '';
    this.element = element(
      'div',
      'panel snow-vitals',
      meter('snow-health', SNOWMAN, this.snow, 'Snow', this.figure, this.regrowth, this.snowRemark),
      meter('snow-stamina', SPRINT, this.stamina, 'Stamina', this.staminaRemark),
    );
  }

  show(living: Snowman | undefined): void {
    setShown(this.element, living !== undefined);
    if (!living) return;
    const { health, stamina, isBurntOut, isGrounded, vx, vz } = living;
    const isMoving = isGrounded && Math.hypot(vx, vz) > STANDING_METRES_PER_SECOND;
    const isRegrowing = health < FULL && isMoving && footingOf(this.field, living) === 'snow';
    setText(this.figure, snowFigure(health));
    setShare(this.snow, health / FULL);
    setShown(this.regrowth, isRegrowing);
    setText(this.snowRemark, isRegrowing ? 'regrowing' : 'health = ammo');
    setShare(this.stamina, stamina / FULL);
    setText(this.staminaRemark, isBurntOut ? 'Burnt out' : has(living, 'infiniteStamina') ? 'endless' : '');
    this.element.classList.toggle('low', health < LOW_HEALTH);
    this.element.classList.toggle('burnt-out', isBurntOut);
  }
}
