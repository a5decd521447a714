// A phone's screen for one match. It runs the same animator as the television, so it tells no roll before the dice land.
import { batch, computed, signal } from '@preact/signals';
import { h, render } from 'preact';
import { buzz } from '../../../../src/kit/buzz.ts';
import { LiveRegion } from '../../../../src/kit/hud/live-region.ts';
import type { TurnFrame, TurnScreen, TurnScreenContext } from '../../../../src/kit/turn-screen.ts';
import { boardOf, NONE } from '../../rules/board.ts';
import type { Move } from '../../rules/moves.ts';
import type { Config } from '../../rules/position.ts';
import type { View } from '../../rules/view.ts';
import { layoutOf } from '../board/layout.ts';
import { createAnimator } from '../play/animator.ts';
import { Controller } from '../play/controller.ts';
import { readHint } from '../play/hint.ts';
import { momentOf } from '../play/history.ts';
import { narrate } from '../play/speech.ts';
import type { Cue } from '../sound/sounds.ts';
import { Phone } from './phone.tsx';
import type { PhoneState } from './phone-state.ts';

/** The television has the sound. */
function cue(name: Cue): void {
  if (name === 'refusal' || name === 'fightLost') buzz('refusal');
  if (name === 'select' || name === 'arm' || name === 'tick') buzz('press');
}

export function start(context: TurnScreenContext<Move, Config>, first: TurnFrame<Move, View>): TurnScreen<Move, View> {
  const { root, config } = context;
  const board = boardOf(config.map);
  // However the phone is held, up is up on the television.
  const layout = layoutOf(board, false);
  const frame = signal(first);
  const animator = createAnimator(first.view, config, cue);
  // Steps do not hold the arrows up, so that quick taps all count.
  const isRolling = computed(() => {
    const { log, isRolling } = animator.scene.value;
    const shown = log.at(-1)?.id ?? NONE;
    return isRolling || frame.value.view.log.some(({ id, kind }) => id > shown && /fight|turn/.test(kind));
  });
  const controller = new Controller(context, frame, animator.scene, isRolling, cue);
  const isOpen = computed(() => controller.isOwnTurn.value && !isRolling.value);
  const ui: PhoneState = {
    ...{ config, board, frame, animator, controller, cue, isOpen },
    layout: signal(layout),
    liveRegion: new LiveRegion(),
    hint: computed(() => {
      const { hint, view } = frame.value;
      return hint && hint !== 'thinking' && isOpen.value ? readHint(hint, view, config, layout.onScreen) : undefined;
    }),
    isPulling: signal(false),
    isPassing: signal(false),
  };
  const isHisTurn = computed(
    () => controller.isOwnTurn.value && animator.scene.value.position.side === frame.value.seat,
  );
  const stops = [
    narrate(ui),
    isHisTurn.subscribe((is) => is && buzz('event')),
    controller.canAct.subscribe((canAct) => root.setAttribute('data-can-act', `${canAct}`)),
    animator.dispose,
  ];
  render(h(Phone, { ui }), root);
  root.append(ui.liveRegion.element);

  return {
    show: (next) =>
      batch(() => {
        const before = frame.value;
        frame.value = next;
        if (next.refusal && next.refusal !== before.refusal) cue('refusal');
        if (momentOf(next.view) === momentOf(before.view)) return;
        controller.reset();
        ui.isPulling.value = false;
        animator.take(next.view, next.phase === 'over');
      }),
    dispose(): void {
      for (const stop of stops) stop();
      ui.liveRegion.element.remove();
      render(null, root);
      root.removeAttribute('data-can-act');
    },
  };
}
