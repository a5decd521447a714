// What makes a map file malformed.
import { crowdingIn } from '../../../src/engine/crowding.ts';
import { checked, type MapFault } from '../../../src/engine/map-fields.ts';
import { fits, floorUnder } from '../../../src/engine/mover.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { fileSchema, type StageMap } from './map-file.ts';
import type { PropKind } from './props.ts';
import { BUILD, isOver, PLAYERS, stageOf, startingPlaces } from './stage.ts';

const NOUNS = { props: 'prop', rooms: 'room', walls: 'wall', decks: 'deck', stairs: 'flight' };
const STEEPEST = 0.5;
/** Every floor needs paths of its own. */
export const MAX_RAISED_SQUARE_METRES = 1200;
export const MAX_SOLIDS_TOGETHER = 14;

function faultIn(map: StageMap): MapFault {
  const count = (wanted: PropKind): number => map.props.filter(({ kind }) => kind === wanted).length;
  if (count('pedestal') !== 1) {
    return { path: ['props'], message: `a stage needs exactly one pedestal, and this has ${count('pedestal')}` };
  }
  if (count('vanity') < 2) {
    return { path: ['props'], message: `a stage needs two or more vanities, and this has ${count('vanity')}` };
  }
  for (const [list, noun] of Object.entries(NOUNS)) {
    const outside = map[list as keyof typeof NOUNS].findIndex((spot) => !isOver(spot, { ...map, x: 0, z: 0 }));
    if (outside >= 0) return { path: [list, outside], message: `this ${noun} is off the stage` };
  }
  const steep = map.stairs.findIndex(({ height, depth }) => height > depth * STEEPEST);
  if (steep >= 0) return { path: ['stairs', steep], message: 'stairs must be at least twice as deep as they are high' };
  const raised = Math.ceil([...map.decks, ...map.stairs].reduce((sum, { width, depth }) => sum + width * depth, 0));
  if (raised > MAX_RAISED_SQUARE_METRES) {
    const message = `decks and stairs may cover ${MAX_RAISED_SQUARE_METRES} square metres, and these cover ${raised}`;
    return { path: ['decks'], message };
  }
  const { world, props, vanities } = stageOf(map);
  const crowding = crowdingIn(world, MAX_SOLIDS_TOGETHER);
  if (crowding) return { path: ['props'], message: crowding };
  const canStand = (at: Vec3): boolean =>
    fits(world, BUILD, at) && Math.abs(floorUnder(world, BUILD, at) - at.y) <= BUILD.stepHeight;
  const blocked = vanities.find(({ mat }) => !canStand(mat));
  if (blocked) {
    return {
      path: ['props', props.indexOf(blocked.prop)],
      message: 'there is no room to stand in front of this vanity',
    };
  }
  for (let players = PLAYERS.min; players <= PLAYERS.max; players++) {
    const place = startingPlaces(map, players).find((start) => !canStand(start));
    if (!place) continue;
    const where = `x ${place.x.toFixed(1)}, z ${place.z.toFixed(1)}`;
    return { path: ['startRadius'], message: `with ${players} players, there is no room to start at ${where}` };
  }
  return undefined;
}

export const mapSchema = checked(fileSchema, faultIn);
