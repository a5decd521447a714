// Which axis is which on a pad that the browser has no standard mapping for. Its first two are nearly always the left
// stick. Any other may be a trigger, which rests at one end, so it does nothing until the player has set it.
import { sharedSetting } from '../storage.ts';

export const AXIS_ROLES = ['leftX', 'leftY', 'rightX', 'rightY', 'leftTrigger', 'rightTrigger'] as const;

export type AxisRole = (typeof AXIS_ROLES)[number];

/** The sign is that of right, of up, or of a pulled trigger. */
export type Axis = readonly [index: number, sign: number];

export type AxisMap = Readonly<Partial<Record<AxisRole, Axis>>>;

const LEFT_STICK: AxisMap = { leftX: [0, 1], leftY: [1, -1] };
const STANDARD: AxisMap = { ...LEFT_STICK, rightX: [2, 1], rightY: [3, -1] };

const isAxis = (axis: unknown): boolean => Array.isArray(axis) && Number.isInteger(axis[0]) && Math.abs(axis[1]) === 1;

/** By model. A damaged axis is dropped alone. */
export function readPadAxes(stored: unknown): { format: 1; models: Record<string, AxisMap> } {
  const models = Object.entries(Object(Object(stored).models)).map(([model, map]) => [
    model,
    Object.fromEntries(Object.entries(Object(map)).filter(([, axis]) => isAxis(axis))),
  ]);
  return { format: 1, models: Object.fromEntries(models) };
}

const setting = sharedSetting('pads', readPadAxes);

/** Reactive. */
export const axisMapOf = ({ id, mapping }: Pick<Gamepad, 'id' | 'mapping'>): AxisMap =>
  mapping === '' ? (setting.current.value.models[id] ?? LEFT_STICK) : STANDARD;

/** With no map, it resets the model. */
export const setAxisMap = (model: string, map = LEFT_STICK): void =>
  setting.update(({ models }) => ({ format: 1, models: { ...models, [model]: map } }));
