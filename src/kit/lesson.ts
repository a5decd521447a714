// What a game teaches on its one card. Nobody reads instructions, so it is mostly pictures.
import type { ComponentChildren } from 'preact';

export interface LessonPanel {
  /** SVG on a grid of 120 by 90. Shapes get the plum outline unless they set another. */
  picture(): ComponentChildren;
  /** Six words at most. */
  words: string;
}

export interface Lesson {
  /** In one line. */
  goal: string;
  /** The colours of the sky and of the ground behind each picture. */
  backdrop: readonly [sky: string, ground: string];
  panels: readonly [LessonPanel, LessonPanel, LessonPanel];
  /** By id: the card of a mode that has another goal. */
  modes?: Readonly<Record<string, Lesson>>;
}

export const lessonFor = (lesson: Lesson, mode: string): Lesson => lesson.modes?.[mode] ?? lesson;

/** Controls as they are printed on a device, and what each does. */
export type KeyList = readonly (readonly [key: string, does: string])[];
