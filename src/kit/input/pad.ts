// A player's pad: of those that are his, whichever was last touched is the one in hand.
import { preferences } from '../preferences.ts';
import { heldInputOf } from './bindings.ts';
import { type InputState, type Push, press } from './input-state.ts';
import { type PadNews, type PadReading, watchPads } from './pads.ts';

/** Returns a reader of the stick that looks or aims. */
export function watchPad(inputState: InputState): () => Push | undefined {
  const { scheme } = inputState;
  let inHand: number | undefined;
  let held: PadReading | undefined;
  const stickFor = (use: 'move' | 'look'): Push | undefined =>
    (use === 'move') === preferences.peek().swapsSticks ? held?.right : held?.left;

  function hold(reading: PadReading | undefined): void {
    for (const button of held?.down ?? []) inputState.heldInputs.delete(`Pad${button}`);
    held = reading;
    for (const button of held?.down ?? [])
      inputState.heldInputs.set(`Pad${button}`, heldInputOf(scheme, `Pad${button}`) ?? {});
    inputState.heldInputs.set('pad stick', { push: stickFor('move') });
  }

  function onNews({ pads, isAttended, isForMenu }: PadNews): void {
    const own = isAttended ? pads.filter(({ index }) => inputState.devices.hasPad(index)) : [];
    for (const { index, pressed } of own.filter(({ isActive }) => isActive)) {
      inHand = index;
      inputState.device.value = 'pad';
      if (!isForMenu) for (const button of pressed) press(inputState, heldInputOf(scheme, `Pad${button}`)?.buttons);
    }
    hold(inputState.isEnabled.peek() && !isForMenu ? own.find(({ index }) => index === inHand) : undefined);
  }

  inputState.onRelease.push(() => hold(undefined));
  watchPads(onNews, inputState.signal);
  return () => stickFor('look');
}
