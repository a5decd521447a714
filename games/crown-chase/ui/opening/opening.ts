// The opening cutscene, with its captions and its sounds. Each device shows it once.
import './opening.css';
import { clang, glide, run } from '../../../../src/kit/audio/effects.ts';
import { brass, chime, strings } from '../../../../src/kit/audio/instruments.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { delayed, type Sound } from '../../../../src/kit/audio/tone.ts';
import { element, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import type { Act } from '../../../../src/kit/prelude.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { lookOf } from '../characters/looks.ts';
import { preferences } from '../preferences.ts';
import type { Renderer } from '../renderer.ts';
import { REACTIONS } from '../sound/audience.ts';
import { cryOf } from '../sound/cries.ts';
import { SOUNDS } from '../sound/sounds.ts';
import { captionAt, STORY, storyAt } from './story.ts';

const ROARERS = 3;
const LATEST_SECONDS = 0.5;

function soundsOf(view: View): [at: number, sound: Sound][] {
  const roars = view.cards
    .slice(0, ROARERS)
    .flatMap((_, seat) => delayed(cryOf(lookOf(view, seat).voice, 'roar', true), seat * 0.25));
  return [
    [STORY.pageant, [...SOUNDS.openingFanfare.sound, ...REACTIONS.cheer]],
    [STORY.crown + 0.4, run(chime, 'A5 C6 E6 A6 C7 E7 A6 E7', 0.13, 0.18, 0.8)],
    [STORY.paint, [...run(strings, 'E3 F3 E3 F3', 0.34, 0.3), ...glide(330, 70, 1.4, 0.1)]],
    [STORY.monsters, [...run(brass, 'A2 Eb3', 0.12, 0.3, 0.9), ...clang(110, 1.6, 0.3), ...roars, ...REACTIONS.gasp]],
  ];
}

export function openingActs(renderer: Renderer, config: Config, mixer: Mixer): Act<View>[] {
  const open: Act<View>['open'] = (layer) => {
    const caption = element('p', 'shout');
    const film = layer.appendChild(element('div', 'chase-story', caption));
    const channel = mixer.channel('effects');
    let toPlay: ReturnType<typeof soundsOf> | undefined;
    preferences.update((latest) => ({ ...latest, hasSeenStory: true }));
    return {
      draw({ view, seconds }, secondsOpen): void {
        const at = Math.min(secondsOpen, STORY.ends);
        const cutscene = storyAt(at, config, layer.clientWidth / layer.clientHeight);
        for (const animation of cutscene.animations) animation.look = lookOf(view, animation.seat);
        renderer.present(cutscene, seconds);
        renderer.draw();
        setText(caption, captionAt(at));
        setStyle(film, '--menace', ease(at, STORY.paint, STORY.monsters + 0.2).toFixed(2));
        toPlay ??= soundsOf(view);
        while (toPlay[0] && toPlay[0][0] <= at) {
          const [due, sound] = toPlay.shift()!;
          if (at - due < LATEST_SECONDS) channel.play(sound);
        }
      },
      close: channel.silence,
    };
  };
  return preferences.current.value.hasSeenStory ? [] : [{ title: 'Story', seconds: STORY.ends, open }];
}
