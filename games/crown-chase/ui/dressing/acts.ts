// The dressing room's two screens before a match: character select and the instructions.
import './dressing.css';
import './instructions.css';
import { playMenuSound } from '../../../../src/kit/audio/menu-sounds.ts';
import type { Act } from '../../../../src/kit/prelude.ts';
import type { ScreenContext } from '../../../../src/kit/screen.ts';
import type { Display } from '../../../../src/kit/toon/renderer.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { CONTESTANTS } from '../characters/contestants.ts';
import { type Choice, unpack } from '../characters/wardrobe.ts';
import { cryOf } from '../sound/cries.ts';
import type { Chooser } from './choice.ts';
import { openInstructions } from './instructions.ts';
import { Select } from './select.ts';

export function dressingActs(
  { controls, mixer }: ScreenContext<Config>,
  display: Display,
  chooser: Chooser,
): Act<View>[] {
  function onChoose(choice: Choice): void {
    const isNewFace = choice.contestant !== unpack(chooser.look).contestant;
    chooser.choose(choice);
    if (isNewFace) mixer.channel('effects').play(cryOf(CONTESTANTS[choice.contestant]!.voice, 'cheer', false));
    else playMenuSound(mixer, 'tap');
  }
  return [
    {
      title: 'Contestant',
      isForRematch: true,
      open: (layer, seat) => new Select(layer, display, chooser.offer(seat), onChoose),
    },
    {
      title: 'How to play',
      isLesson: true,
      open: (layer, seat) => openInstructions(layer, display, controls, chooser.offer(seat)),
    },
  ];
}
