// The opening cutscene, with its captions and its sounds. Each device shows it once.
import './opening.css';
import { clamp, lerp } from '../../../../src/engine/maths.ts';
import { distance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { clang, glide, run } from '../../../../src/kit/audio/effects.ts';
import { brass, chime, strings } from '../../../../src/kit/audio/instruments.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { delayed, type Sound } from '../../../../src/kit/audio/tone.ts';
import { element, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import type { Act } from '../../../../src/kit/prelude.ts';
import { ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { degreesToShow } from '../camera/camera.ts';
import { placeCamera } from '../camera/collision.ts';
import type { AnimationState } from '../characters/animation.ts';
import { lookOf } from '../characters/looks.ts';
import { type CutsceneFrame, staged } from '../cutscene.ts';
import { preferences } from '../preferences.ts';
import type { Renderer } from '../renderer.ts';
import { REACTIONS } from '../sound/audience.ts';
import { cryOf } from '../sound/cries.ts';
import { SOUNDS } from '../sound/sounds.ts';

// The opening cutscene's three shots: the pageant, its one crown, and the monsters under the makeup.

/** When each part begins, in seconds. */
export const STORY = { pageant: 0, crown: 2.6, paint: 4.9, monsters: 6.3, ends: 8.4 };

const CAPTIONS = [
  [STORY.pageant, 'The night of the grand pageant.'],
  [STORY.crown, 'So many beauties. Only one crown.'],
  [STORY.paint, 'And under the paint…'],
  [STORY.monsters, '…they will do anything to get it.'],
] as const;

const captionAt = (seconds: number): string => CAPTIONS.findLast(([from]) => seconds >= from)![1];

/** Metres from the pedestal: to the side, up, and towards the audience. */
type Offset = readonly [x: number, y: number, z: number];

/** Where each pair stands: to either side, and towards the audience. */
type Marks = readonly (readonly [across: number, forward: number])[];

interface Move {
  from: Offset;
  to: Offset;
  aim: Offset;
  marks: Marks;
  /** The minimum extent that it shows to either side of the aim, and above it. */
  shows: readonly [across: number, above: number];
}

const HORSESHOE: Marks = [
  [1.3, -1.1],
  [2.6, -0.3],
  [0.7, -2.6],
  [3.7, -1.5],
];
const LINE_UP: Marks = [
  [0.7, 1.5],
  [2.05, 1.35],
  [1.5, -0.3],
  [3.3, 0.4],
];

const MOVES = {
  pageant: { from: [-3, 4.4, 8], to: [-0.5, 2.3, 5.4], aim: [0, 1.7, 0], shows: [3, 2.5], marks: HORSESHOE },
  crown: { from: [0.7, 1.9, 3.1], to: [-0.3, 1.7, 2.4], aim: [0, 1.35, 0], shows: [1.2, 1], marks: HORSESHOE },
  paint: { from: [0, 1.8, 5.6], to: [0, 1.6, 4.9], aim: [0, 1.3, 1.5], shows: [1.45, 1.4], marks: LINE_UP },
} satisfies Record<string, Move>;

const IN_A_ROW = 4;
const TURNING_GAP_SECONDS = 0.14;

function partAt(seconds: number, place: number): Pick<AnimationState, 'act' | 'decay'> & Partial<AnimationState> {
  if (seconds < STORY.crown) return { act: 'wave', decay: 'fresh' };
  const since = seconds - (place % IN_A_ROW) * TURNING_GAP_SECONDS;
  if (since < STORY.paint + 0.4) return { act: 'pose', decay: 'fresh', mood: 'crowned' };
  if (since < STORY.monsters) return { act: 'pose', decay: since < STORY.monsters - 0.5 ? 'smudged' : 'cracking' };
  const lunge = (since - STORY.ends + 0.95) / 0.6;
  return lunge < 0
    ? { act: 'pose', decay: 'monster', mood: 'hunting' }
    : { act: 'swipe', decay: 'monster', progress: Math.min(lunge, 1) };
}

export function storyAt(seconds: number, { map, players }: Config, aspect: number): CutsceneFrame {
  const stage = stageOf(map);
  const { pedestal } = stage;
  const placed = ([x, y, z]: Offset): Vec3 => ({ x: pedestal.x + x, y: pedestal.y + y, z: pedestal.z + z });
  const name = seconds < STORY.crown ? 'pageant' : seconds < STORY.paint ? 'crown' : 'paint';
  const endsAt = { pageant: STORY.crown, crown: STORY.paint, paint: STORY.ends }[name];
  const { from, to, aim: aimed, shows, marks } = MOVES[name];
  const animations = times(players, (seat) => {
    const [across, forward] = marks[Math.floor(seat / 2)]!;
    return staged(seat, placed([seat % 2 ? across : -across, 0, forward]), partAt(seconds, seat));
  });
  const share = prefersCalm() ? 0.8 : clamp((seconds - STORY[name]) / (endsAt - STORY[name]), 0, 1);
  const wanted = placed([lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)]);
  const aim = placed(aimed);
  return {
    animations,
    shot: {
      eye: placeCamera(stage, wanted, raised(pedestal, 2)),
      aim,
      degrees: degreesToShow(Math.max(shows[0] / aspect, shows[1]), distance(placed(to), aim)),
    },
    crownLift: 0,
    cheer: ease(seconds, STORY.paint, STORY.crown),
  };
}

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
