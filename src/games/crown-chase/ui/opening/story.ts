// The story, in three shots: the pageant, its one crown, and what is under the paint.
import { ease, prefersCalm } from '../../../../kit/toon/motion.ts';
import { times } from '../../../../kit/toon/shapes.ts';
import { clamp, lerp } from '../../../../sim/maths.ts';
import { distance, raised, type Vec3 } from '../../../../sim/vector.ts';
import { stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import { degreesToShow } from '../camera/camera.ts';
import { placeCamera } from '../camera/placing.ts';
import type { Role } from '../cast/roles.ts';
import { staged, type Tableau } from '../tableau.ts';

/** When each part begins, in seconds. */
export const STORY = { pageant: 0, crown: 2.6, paint: 4.9, monsters: 6.3, ends: 8.4 };

const CAPTIONS = [
  [STORY.pageant, 'The night of the grand pageant.'],
  [STORY.crown, 'So many beauties. Only one crown.'],
  [STORY.paint, 'And under the paint…'],
  [STORY.monsters, '…they will do anything to get it.'],
] as const;

export const captionAt = (seconds: number): string => CAPTIONS.findLast(([from]) => seconds >= from)![1];

/** Metres from the pedestal: to the side, up, and towards the house. */
type Offset = readonly [x: number, y: number, z: number];

interface Move {
  from: Offset;
  to: Offset;
  aimHeight: number;
  /** The least that it shows to either side of the aim, and above it. */
  shows: readonly [across: number, above: number];
}

const MOVES = {
  pageant: { from: [-3.5, 4.6, 8], to: [-0.8, 2.3, 5.4], aimHeight: 1.7, shows: [2.3, 2.9] },
  crown: { from: [1.5, 1.75, 2.7], to: [-0.7, 1.6, 2.3], aimHeight: 1.45, shows: [0.95, 0.95] },
  paint: { from: [0.3, 1.5, 4.4], to: [-0.1, 1.25, 3.6], aimHeight: 1.4, shows: [1.5, 1.35] },
} satisfies Record<string, Move>;

const IN_A_ROW = 4;
const TURNING_GAP_SECONDS = 0.14;

function partAt(seconds: number, place: number): Pick<Role, 'act' | 'decay'> & Partial<Role> {
  if (seconds < STORY.crown) return { act: 'wave', decay: 'fresh' };
  const since = seconds - (place % IN_A_ROW) * TURNING_GAP_SECONDS;
  if (since < STORY.paint + 0.4) return { act: 'pose', decay: 'fresh', mood: 'crowned' };
  if (since < STORY.monsters) return { act: 'pose', decay: since < STORY.monsters - 0.5 ? 'smudged' : 'cracking' };
  const lunge = (since - STORY.ends + 0.95) / 0.6;
  return lunge < 0
    ? { act: 'pose', decay: 'monster', mood: 'hunting' }
    : { act: 'swipe', decay: 'monster', progress: Math.min(lunge, 1) };
}

export function storyAt(seconds: number, { map, players }: Config, aspect: number): Tableau {
  const stage = stageOf(map);
  const { pedestal } = stage;
  const placed = ([x, y, z]: Offset): Vec3 => ({ x: pedestal.x + x, y: pedestal.y + y, z: pedestal.z + z });
  // They stand in a horseshoe behind the crown, with any beyond four in a second row.
  const roles = times(players, (seat) => {
    const side = seat % 2 ? 1 : -1;
    const [across, back] = (
      [
        [0.68, 1.35],
        [1.75, 0.55],
        [1.5, 2.4],
        [2.75, 1.4],
      ] as const
    )[Math.floor(seat / 2)]!;
    return staged(seat, placed([side * across, 0, -back]), partAt(seconds, seat));
  });
  const name = seconds < STORY.crown ? 'pageant' : seconds < STORY.paint ? 'crown' : 'paint';
  const endsAt = { pageant: STORY.crown, crown: STORY.paint, paint: STORY.ends }[name];
  const { from, to, aimHeight, shows } = MOVES[name];
  const share = prefersCalm() ? 1 : clamp((seconds - STORY[name]) / (endsAt - STORY[name]), 0, 1);
  const wanted = placed([lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)]);
  const aim = raised(pedestal, aimHeight);
  return {
    roles,
    shot: {
      eye: placeCamera(stage, wanted, raised(pedestal, 2)),
      aim,
      degrees: degreesToShow(Math.max(shows[0] / aspect, shows[1]), distance(placed(to), aim)),
    },
    crownLift: 0,
    cheer: ease(seconds, STORY.paint, STORY.crown),
  };
}
