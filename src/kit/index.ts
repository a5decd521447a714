// `rumpus-arcade/kit`: what a game's screen is written with. It is not stable, and may change in any release.
export type { Readout } from '../engine/controller.ts';
export { glide, knock, run, varied, whoosh } from './audio/effects.ts';
export { brass, chime } from './audio/instruments.ts';
export type { Mixer } from './audio/mixer.ts';
export type { Sound } from './audio/tone.ts';
export { buzz } from './buzz.ts';
export type { EditorSpec } from './editor-spec.ts';
export type { ControlScheme, Controls } from './input/controls.ts';
export type { Lesson } from './lesson.ts';
export { Arrow, At, Bang, Die, Figure, GOLD, INK, Word } from './lesson-art.tsx';
export type { PageProps } from './page.ts';
export type { ControllerUi, Frame, GameUi, Occupant, Screen, ScreenContext } from './screen.ts';
export { deviceInHand, watchTurnInput } from './turn-input.ts';
export type { TurnFrame, TurnScreen, TurnScreenContext, TurnUi } from './turn-screen.ts';
export type { OutsideUiManifest as UiManifest } from './ui-manifest.ts';
