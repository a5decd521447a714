// The seven buffs. Different ones combine, and a repeat only renews the timer.
import type { Snowman } from './state.ts';

export const BUFF_KINDS = [
  'infiniteHealth',
  'infiniteAmmo',
  'infiniteStamina',
  'superSnowball',
  'healthBoost',
  'speedBoost',
  'iceArmour',
] as const;
export type BuffKind = (typeof BUFF_KINDS)[number];

export const BUFF_NAMES: Record<BuffKind, string> = {
  infiniteHealth: 'Infinite health',
  infiniteAmmo: 'Infinite ammo',
  infiniteStamina: 'Infinite stamina',
  superSnowball: 'Super snowball',
  healthBoost: 'Health boost',
  speedBoost: 'Speed boost',
  iceArmour: 'Ice armour',
};

export interface Buff {
  readonly kind: BuffKind;
  /** When its timer was last set, and its last tick. */
  readonly givenAt: number;
  readonly until: number;
}

export function has({ buffs }: Pick<Snowman, 'buffs'>, kind: BuffKind): boolean {
  for (let at = 0; at < buffs.length; at++) if (buffs[at]!.kind === kind) return true;
  return false;
}

/** The ticks for which he will still have a buff, which are 0 if he has not got it. */
export function ticksLeftOf({ buffs }: Pick<Snowman, 'buffs'>, kind: BuffKind, tick: number): number {
  for (let at = 0; at < buffs.length; at++) if (buffs[at]!.kind === kind) return Math.max(0, buffs[at]!.until - tick);
  return 0;
}

/** A repeat keeps its place in the order, and never ends sooner than it would have. */
export function give(snowman: Snowman, buff: Buff): void {
  const { buffs } = snowman;
  snowman.buffs = has(snowman, buff.kind)
    ? buffs.map((held) => (held.kind === buff.kind && held.until < buff.until ? buff : held))
    : [...buffs, buff];
}

export function wearOff(snowman: Snowman, tick: number): void {
  for (let at = 0; at < snowman.buffs.length; at++) if (tick > snowman.buffs[at]!.until) dropSpent(snowman, tick);
}

function dropSpent(snowman: Snowman, tick: number): void {
  const hadInfiniteStamina = has(snowman, 'infiniteStamina');
  snowman.buffs = snowman.buffs.filter(({ until }) => tick <= until);
  if (!hadInfiniteStamina || has(snowman, 'infiniteStamina')) return;
  snowman.stamina = 0;
  snowman.isBurntOut = true;
}

/** His buffs as others see them, as a bit mask: bit N is set for `BUFF_KINDS[N]`. */
export const auraOf = ({ buffs }: Snowman): number =>
  buffs.reduce((aura, { kind }) => aura | (1 << BUFF_KINDS.indexOf(kind)), 0);

export const isInAura = (aura: number, kind: BuffKind): boolean =>
  aura !== 0 && (aura & (1 << BUFF_KINDS.indexOf(kind))) !== 0;
