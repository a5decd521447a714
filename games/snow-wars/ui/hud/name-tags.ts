// Names over heads: every teammate's, and an enemy's only while he is in sight and near the crosshair.
import { Vector3 } from 'three';
import type { Seat } from '../../../../src/engine/game.ts';
import { hypot } from '../../../../src/engine/maths.ts';
import { firstHit } from '../../../../src/engine/ray.ts';
import { raised } from '../../../../src/engine/vector.ts';
import { playerName } from '../../../../src/kit/hud/announcer.ts';
import { element, setStyle, setText } from '../../../../src/kit/hud/elements.ts';
import { Pin, type Projection } from '../../../../src/kit/hud/pins.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { BUILD, EYE_METRES, fieldOf } from '../../rules/field.ts';
import type { Config } from '../../rules/state.ts';
import { areEnemies } from '../../rules/teams.ts';
import type { Figure, View } from '../../rules/view.ts';
import { colourOf } from '../palette.ts';
import { nameOf } from './names.ts';
import { hatOf } from './signs.ts';

/** Clear of the tallest hat. */
const TAG_METRES = BUILD.height + 0.65;
const NEAREST_METRES = 1.2;
/** A spectator has no side, and sees the name of everyone in sight this near. */
const SPECTATOR_METRES = 40;
/** A spectator's tags are this much larger, to be read from across a room. */
const SPECTATOR_SCALE = 1.45;
/** Near the crosshair is within his own height of it, and a little more with distance for the arc of a throw. */
const AIM_METRES = 1.1;
const AIM_RADIANS = 0.045;
/** A tag's usual size, as a share of the window's width and at least. Of two that would overlap, only one shows. */
const TAG_WIDTH = { share: 0.078, pixels: 80 };
const TAG_ASPECT = 5;

interface Sighting {
  seat: Seat;
  isAimedAt: boolean;
  depth: number;
  x: number;
  y: number;
}

const eye = new Vector3();
const seen = new Vector3();

export class NameTags {
  readonly element = element('div');
  private readonly tags: { pin: Pin; name: HTMLElement }[];

  constructor(private readonly config: Config) {
    this.tags = Array.from({ length: config.players }, (_, seat) => {
      const name = playerName('');
      return { name, pin: new Pin(element('span', 'snow-plate snow-tag', ...hatOf(seat, config), name)) };
    });
    this.element.append(...this.tags.map(({ pin }) => pin.element));
  }

  show(frame: Frame<View>, lens: Projection): void {
    const { figures } = frame.view.scene;
    eye.setFromMatrixPosition(lens.camera.matrixWorld);
    const sightings = figures
      .map((figure, seat) => this.sight(figure, seat, frame.seat, lens))
      .filter((each) => each !== undefined);
    sightings.sort((a, b) => Number(b.isAimedAt) - Number(a.isAimedAt) || a.depth - b.depth);
    const scale = frame.seat === undefined ? SPECTATOR_SCALE : 1;
    setStyle(this.element, 'font-size', `${scale}em`);
    const width = Math.max(TAG_WIDTH.pixels, lens.size.width * TAG_WIDTH.share) * scale;
    const shown: Sighting[] = [];
    for (const each of sightings) {
      const covers = ({ x, y }: Sighting): boolean =>
        Math.abs(x - each.x) < width && Math.abs(y - each.y) < width / TAG_ASPECT;
      if (!shown.some(covers)) shown.push(each);
    }
    for (let seat = 0; seat < this.tags.length; seat++) {
      const { pin, name } = this.tags[seat]!;
      const isShown = shown.some((each) => each.seat === seat);
      pin.show(isShown ? raised(figures[seat]!, TAG_METRES) : undefined, lens);
      if (!isShown) continue;
      setText(name, nameOf(frame, seat));
      setStyle(pin.element, '--colour', colourOf(seat, frame.seat, this.config));
    }
  }

  private sight(
    figure: Figure,
    seat: Seat,
    viewer: Seat | undefined,
    { camera, size }: Projection,
  ): Sighting | undefined {
    if (seat === viewer || figure.diedAt !== undefined) return undefined;
    seen.set(figure.x, figure.y + BUILD.height / 2, figure.z).applyMatrix4(camera.matrixWorldInverse);
    const depth = -seen.z;
    if (depth < NEAREST_METRES) return undefined;
    const isAimedAt = hypot(seen.x, seen.y) < AIM_METRES + depth * AIM_RADIANS;
    if (viewer === undefined || areEnemies(viewer, seat, this.config)) {
      if (!isAimedAt && (viewer !== undefined || depth > SPECTATOR_METRES)) return undefined;
      if (firstHit(fieldOf(this.config.map).world, eye, raised(figure, EYE_METRES)) !== undefined) return undefined;
    }
    seen.set(figure.x, figure.y + TAG_METRES, figure.z).project(camera);
    if (Math.max(Math.abs(seen.x), Math.abs(seen.y)) > 1) return undefined;
    return { seat, isAimedAt, depth, x: (seen.x * size.width) / 2, y: (seen.y * size.height) / 2 };
  }
}
