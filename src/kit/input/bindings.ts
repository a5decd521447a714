// Which key, mouse button or pad button does what: a game's scheme, with the player's changes laid over it.
import { prefer, preferences } from '../preferences.ts';
import type { HeldInput, Push } from './input-state.ts';
import type { ControlScheme } from './scheme.ts';

/** A value of `KeyboardEvent.code`, or `Mouse0`, or `Pad7`. */
export type Control = string;

/** By action. Help shows the first that the device in hand has. */
export type Bindings = Readonly<Record<string, readonly Control[]>>;

export const MOVES: Record<string, { label: string; push: Push; controls: Control[] }> = {
  moveForward: { label: 'Forward', push: { x: 0, y: 1 }, controls: ['KeyW', 'ArrowUp', 'Pad12'] },
  moveLeft: { label: 'Left', push: { x: -1, y: 0 }, controls: ['KeyA', 'ArrowLeft', 'Pad14'] },
  moveBack: { label: 'Back', push: { x: 0, y: -1 }, controls: ['KeyS', 'ArrowDown', 'Pad13'] },
  moveRight: { label: 'Right', push: { x: 1, y: 0 }, controls: ['KeyD', 'ArrowRight', 'Pad15'] },
};

export const isOnPad = (control: Control): boolean => /^Pad\d/.test(control);

function usualBindings({ buttons }: ControlScheme): Bindings {
  return Object.fromEntries([
    ...Object.entries(MOVES).map(([action, { controls }]) => [action, controls]),
    ...Object.entries(buttons).map(([action, { keys, mouse, pad }]) => [
      action,
      [...keys, ...(mouse === undefined ? [] : [`Mouse${mouse}`]), ...pad.map((index) => `Pad${index}`)],
    ]),
  ]);
}

/** Help asks for them every frame. */
const remembered = new WeakMap<ControlScheme, { changes: Bindings | undefined; bindings: Bindings }>();

/** Reactive. */
export function bindingsOf(scheme: ControlScheme): Bindings {
  const changes = preferences.value.remaps[scheme.game ?? ''];
  const known = remembered.get(scheme);
  if (known && known.changes === changes) return known.bindings;
  const usual = Object.entries(usualBindings(scheme));
  const bindings = Object.fromEntries(usual.map(([action, controls]) => [action, changes?.[action] ?? controls]));
  remembered.set(scheme, { changes, bindings });
  return bindings;
}

/** What a control does when it is held. Undefined for one that does nothing. */
export function heldInputOf(scheme: ControlScheme, control: Control): HeldInput | undefined {
  const bindings = bindingsOf(scheme);
  const actions = Object.keys(bindings).filter((action) => bindings[action]!.includes(control));
  if (!actions.length) return undefined;
  return { buttons: actions.filter((action) => !MOVES[action]), push: MOVES[actions[0]!]?.push };
}

/** Gives `action` the `control` in place of `replaced`. Whichever action had it gets `replaced` in exchange. */
export function rebound(bindings: Bindings, action: string, control: Control, replaced?: Control): Bindings {
  const exchange = (each: Control): Control | Control[] =>
    each === control ? (replaced ?? []) : each === replaced ? control : each;
  const exchanged = Object.fromEntries(Object.entries(bindings).map(([name, all]) => [name, all.flatMap(exchange)]));
  return replaced ? exchanged : { ...exchanged, [action]: [...exchanged[action]!, control] };
}

/** Keeps only what differs from the scheme, so that with no bindings it resets the game. */
export function remap(scheme: ControlScheme, bindings: Bindings = {}): void {
  const usual = usualBindings(scheme);
  const changes = Object.entries(bindings).filter(([action, controls]) => `${controls}` !== `${usual[action]}`);
  prefer({ remaps: { ...preferences.peek().remaps, [scheme.game ?? '']: Object.fromEntries(changes) } });
}
