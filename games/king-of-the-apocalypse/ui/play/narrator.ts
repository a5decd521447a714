// Tells a screen reader of each event as it is shown. Steps are held back a moment, so that a walk is told once.
import { computed, effect, untracked } from '@preact/signals';
import { NONE } from '../../rules/board.ts';
import type { Event } from '../../rules/events.ts';
import { headlineOf } from '../hud/header.tsx';
import { flameOf, placeOf, spoken } from './speech.ts';
import type { UiState } from './ui-state.ts';
import { counted, NAMES } from './words.ts';

/** A bot's steps come half a second apart. */
const PAUSE_MILLISECONDS = { own: 250, other: 900 };

/** Returns a function that stops it. */
export function narrate(ui: UiState): () => void {
  const { animator, controller, liveRegion, config, layout, isPassing } = ui;
  let untold: Event[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const firstLog = animator.scene.peek().log;
  let newestId = (firstLog.findLast(({ kind }) => kind === 'turn')?.id ?? 0) - 1;
  let shownId = NONE;

  function tell(): void {
    const { position } = animator.scene.peek();
    liveRegion.say(spoken(untold, position, config, layout.peek()));
    untold = [];
  }

  function follow(): void {
    const { log, isRolling, position } = animator.scene.value;
    if (isRolling || isPassing.value) return;
    const news = log.filter(({ id }) => id > newestId);
    const lastId = log.at(-1)?.id ?? NONE;
    if (lastId < shownId) {
      untold = [];
      liveRegion.say(`Undone. ${counted(position.points, 'point')} left.`);
    }
    shownId = lastId;
    if (!news.length) return;
    newestId = lastId;
    untold.push(...news);
    clearTimeout(timer);
    if (!['step', 'block'].includes(news.at(-1)!.kind)) {
      tell();
      return;
    }
    const isOwn = controller.isOwnTurn.peek();
    timer = setTimeout(
      () => {
        tell();
        if (isOwn && controller.canAct.peek())
          liveRegion.say(`${counted(animator.scene.peek().position.points, 'point')} left.`);
      },
      PAUSE_MILLISECONDS[isOwn ? 'own' : 'other'],
    );
  }

  function introduce(index: number | undefined): void {
    const { units, points } = animator.scene.peek().position;
    const unit = units[index ?? NONE];
    if (!unit) return;
    const place = placeOf(unit.cell, layout.peek());
    liveRegion.say(`${NAMES[unit.type]} at ${place}${flameOf(unit)}. ${counted(points, 'point')} left.`);
  }

  const stops = [
    computed(() => headlineOf(ui)).subscribe((headline) => liveRegion.say(headline)),
    effect(follow),
    controller.selected.subscribe((index) => untracked(() => introduce(index))),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
