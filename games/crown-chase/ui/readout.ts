// What a player's controller shows: her makeup, her score and her tasks.
import type { Readout } from '../../../src/engine/controller.ts';
import type { Frame } from '../../../src/kit/screen.ts';
import { FULL_MAKEUP } from '../rules/makeup.ts';
import type { Config } from '../rules/state.ts';
import { TASKS, type Task, wordsOf } from '../rules/tasks.ts';
import type { View } from '../rules/view.ts';
import { decayOf } from './characters/animation.ts';
import { makeupRemark } from './hud/hud.ts';

const MAX_TASKS_LISTED = 3;

export function readoutOf({ view }: Frame<View>, { tuning, map }: Config): Readout {
  const { crown, cards, tasks } = view;
  const own = view.own!;
  const isLow = decayOf(own.makeup, tuning) === 'monster';
  const isHolder = crown.holder === own.seat;
  const figures = cards.map(({ score, heldSeconds }) => Math.floor(tuning.winBy === 'time' ? heldSeconds : score));
  const figure = figures[own.seat]!;
  const taskText = (task: Task): string => {
    const { goal } = TASKS[task.kind];
    return wordsOf(task, map) + (goal > 1 ? ` ${task.progress}/${goal}` : '');
  };
  return {
    gauges: [
      { label: 'Makeup', share: Math.round(own.makeup) / FULL_MAKEUP, text: makeupRemark(own, tuning), isLow },
      {
        label: isHolder ? 'Crowned!' : 'Score',
        share: figure / Math.max(1, ...figures),
        text: `${figure}`,
        isLow: false,
      },
    ],
    notes:
      isLow && !own.touchUp
        ? ["You can hardly see, so you stray as you run. Stop on a mirror's mat to touch up."]
        : tasks.slice(0, MAX_TASKS_LISTED).map(taskText),
    buttons: isHolder ? { swipe: false } : {},
    buzzAt: isHolder || crown.victim === own.seat ? crown.takenAt : 0,
  };
}
