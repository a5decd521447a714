// The winners' celebration: where on the field they stand, and the camera's shot.
import type { Outcome, Seat } from '../../../src/engine/game.ts';
import { wrapAngle } from '../../../src/engine/maths.ts';
import { fits } from '../../../src/engine/mover.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ahead, flatDistance, raised, type Vec3, yawTowards } from '../../../src/engine/vector.ts';
import { groundAt } from '../../../src/engine/world.ts';
import { BUILD, type Field, fieldOf } from '../rules/field.ts';
import type { Config } from '../rules/state.ts';
import { sideOf } from '../rules/teams.ts';
import type { Shot } from './camera.ts';
import { SUN_YAW } from './level/level.ts';

/** Across the longer side of the screen, of which the winners get half. */
export const FINALE_DEGREES = 66;
const MAX_WINNERS = 16;
const SPACING_METRES = 1.9;
const MIDDLE = { x: 0, z: 0 };
const BACKDROP_METRES = 12;

export interface Finale {
  winners: (Vec3 & { seat: Seat; yaw: number })[];
  shot: Shot;
}

/** In rows that widen towards the back, with the best in front and the middle of the field behind them. */
function stageAt(front: Vec3, seats: readonly Seat[], { world }: Field): Finale {
  const yaw = yawTowards(MIDDLE, front);
  const rows: Seat[][] = [];
  for (let first = 0, size = seats.length > 6 || seats.length === 2 ? 2 : 1; first < seats.length; first += size++) {
    rows.push(seats.slice(first, first + size));
  }
  const winners = rows.flatMap((row, depth) =>
    row.map((seat, index) => {
      // A lone one at the back would be hidden behind the one in front.
      const across = row.length === 1 && depth ? 1.15 : index - (row.length - 1) / 2;
      const { x, z } = ahead(ahead(front, yaw, -depth * 1.3), yaw + Math.PI / 2, across * SPACING_METRES);
      return { x, y: groundAt(world, x, z), z, seat, yaw };
    }),
  );
  const subject = ahead(raised(front, 1.35), yaw, -(rows.length - 1) * 0.5);
  return {
    winners,
    shot: { subject, yaw: yaw + Math.PI, pitch: -0.03 - rows.length * 0.06, metres: 3.9 + rows.length * 1.85 },
  };
}

function isClear({ winners, shot }: Finale, { world }: Field): boolean {
  const lens = ahead(raised(shot.subject, -Math.sin(shot.pitch) * shot.metres), shot.yaw, -shot.metres - 0.5);
  return (
    fits(world, { ...BUILD, radius: 1.2 }, raised(lens, -1)) &&
    winners.every(
      (spot) => spot.y >= 0 && fits(world, BUILD, spot) && firstHit(world, lens, raised(spot, 0.4)) === undefined,
    )
  );
}

export function stageFinale({ winners, standings }: Outcome, config: Config): Finale {
  const field = fieldOf(config.map);
  const seats = standings.map(({ seat }) => seat).filter((seat) => winners.includes(sideOf(seat, config)));
  const fault = (place: Vec3): number =>
    Math.abs(flatDistance(place, MIDDLE) - BACKDROP_METRES) +
    Math.abs(wrapAngle(yawTowards(MIDDLE, place) - SUN_YAW)) * 5;
  const places = field.places.toSorted((a, b) => fault(a) - fault(b));
  const stage = (place: Vec3): Finale => stageAt(place, seats.slice(0, MAX_WINNERS), field);
  return stage(places.find((place) => isClear(stage(place), field)) ?? places[0]!);
}
