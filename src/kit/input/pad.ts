// A player's pad: of those that are his, whichever was last touched is the one in hand.
import { preferences } from '../preferences.ts';
import { gripOf } from './bindings.ts';
import { type Hands, type Push, press } from './hands.ts';
import { type PadNews, type PadReading, watchPads } from './pads.ts';

/** Returns a reader of the stick that looks or aims. */
export function watchPad(hands: Hands): () => Push | undefined {
  const { scheme } = hands;
  let inHand: number | undefined;
  let held: PadReading | undefined;
  const stickFor = (use: 'move' | 'look'): Push | undefined =>
    (use === 'move') === preferences.peek().swapsSticks ? held?.right : held?.left;

  function hold(reading: PadReading | undefined): void {
    for (const button of held?.down ?? []) hands.grips.delete(`Pad${button}`);
    held = reading;
    for (const button of held?.down ?? []) hands.grips.set(`Pad${button}`, gripOf(scheme, `Pad${button}`) ?? {});
    hands.grips.set('pad stick', { push: stickFor('move') });
  }

  function onNews({ pads, isAttended, isForMenu }: PadNews): void {
    const own = isAttended ? pads.filter(({ index }) => hands.holding.hasPad(index)) : [];
    for (const { index, pressed } of own.filter(({ isStirred }) => isStirred)) {
      inHand = index;
      hands.device.value = 'pad';
      if (!isForMenu) for (const button of pressed) press(hands, gripOf(scheme, `Pad${button}`)?.buttons);
    }
    hold(hands.isEnabled.peek() && !isForMenu ? own.find(({ index }) => index === inHand) : undefined);
  }

  hands.onRelease.push(() => hold(undefined));
  watchPads(onNews, hands.signal);
  return () => stickFor('look');
}
