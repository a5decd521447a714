// A phone's screen for one run. It keeps each dawn to itself until the television has shown the night.
import { batch, computed, signal } from '@preact/signals';
import { h, render } from 'preact';
import { buzz } from '../../../../src/kit/buzz.ts';
import { LiveRegion, timerWarning } from '../../../../src/kit/hud/live-region.ts';
import type { TurnFrame, TurnScreen, TurnScreenContext } from '../../../../src/kit/turn-screen.ts';
import type { Move } from '../../rules/moves.ts';
import type { Config } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import { Outbox } from '../day/outbox.ts';
import { Planner } from '../day/planner.ts';
import { turnOf } from '../night/latest-night.ts';
import { NightClock } from '../night/night-clock.ts';
import { HURRY_SECONDS } from '../top-bar.tsx';
import { FLAT_PICTURES } from './flat-pictures.ts';
import { Phone, type PhoneState } from './phone.tsx';

const COUNT_MILLISECONDS = 200;

export function start(
  { root, config, play }: TurnScreenContext<Move, Config>,
  first: TurnFrame<Move, View>,
): TurnScreen<Move, View> {
  const frame = signal(first);
  const outbox = new Outbox(frame, play);
  // The television has the sound.
  const planner = new Planner(outbox, config, (sound) => buzz(sound === 'refuse' ? 'refusal' : 'press'));
  const clock = new NightClock(frame, config);
  const secondsLeft = signal<number | undefined>(undefined);
  const liveRegion = new LiveRegion();
  const { own, camps } = first.view;
  // After a reload in the middle of a day, he goes straight back to his choices.
  const hasChosen = own && JSON.stringify(own.plan) !== JSON.stringify(camps[own.seat]!.plan);
  const ui: PhoneState = {
    ...{ tuning: config.tuning, town: config.map, frame, planner, secondsLeft, pictures: FLAT_PICTURES },
    isNight: clock.isNight,
    hasReadDawn: signal(hasChosen === true),
  };
  const isDue = computed(() => frame.value.phase === 'playing' && !clock.isNight.value && planner.task !== 'wait');

  function count(): void {
    clock.update();
    const { deadline } = frame.peek();
    const seconds = deadline && Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    if (isDue.peek() && seconds !== secondsLeft.peek()) {
      if (seconds === HURRY_SECONDS) buzz('event');
      liveRegion.say(timerWarning(secondsLeft.peek(), seconds));
    }
    secondsLeft.value = seconds;
  }

  count();
  const timer = setInterval(() => batch(count), COUNT_MILLISECONDS);
  const stopBuzzing = isDue.subscribe((is) => is && buzz('event'));
  render(h(Phone, { ui, liveRegion }), root);
  root.append(liveRegion.element);

  return {
    show(next): void {
      const before = frame.peek();
      batch(() => {
        frame.value = next;
        if (turnOf(next) !== turnOf(before)) {
          outbox.forget();
          planner.clearSelection();
          ui.hasReadDawn.value = false;
        }
        if (next.refusal && next.refusal !== before.refusal) buzz('refusal');
        count();
      });
      outbox.flush();
    },
    dispose(): void {
      clearInterval(timer);
      stopBuzzing();
      liveRegion.element.remove();
      render(null, root);
    },
  };
}
