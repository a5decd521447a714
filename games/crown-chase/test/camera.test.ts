import { describe, expect, test } from 'vitest';
import { radians, TAU, wrapAngle } from '../../../src/engine/maths.ts';
import { bodyAt, fits, jump, move } from '../../../src/engine/mover.ts';
import { between, createRandom, nextFloat, type Random } from '../../../src/engine/random.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { configure } from '../../../src/engine/settings.ts';
import { distance, raised, type Vec3 } from '../../../src/engine/vector.ts';
import { buildWorld, contactWith, solidsNear } from '../../../src/engine/world.ts';
import { SEED } from '../../../test/support/seed.ts';
import { crownChase } from '../rules/game.ts';
import { BUILD, type Stage, stageOf } from '../rules/stage.ts';
import { ChaseCamera, type Subject } from '../ui/camera/chase-camera.ts';
import { CHIN_METRES, NEAR_METRES, placeCamera } from '../ui/camera/collision.ts';

const ASPECTS = [1280 / 720, 360 / 740, 740 / 360];
const TAKE = { aspect: ASPECTS[0]!, greeting: 0, isFrenzy: false };

const stageNamed = (map: string): Stage => stageOf(configure(crownChase, { map }).map);
const standingAt = (x: number, z: number): Subject => bodyAt({ x, y: 0, z });

/** How far it is from the nearest solid, edge or floor, measured without the camera's own arithmetic. */
function roomRound({ scenery }: Stage, { x, y, z }: Vec3): number {
  const gaps = solidsNear(scenery, x, z).map((solid) => {
    const { gap, top } = contactWith(solid, x, z);
    return Math.hypot(Math.max(0, gap), Math.max(0, y - top, solid.y - y));
  });
  return Math.min(y, scenery.width / 2 - Math.abs(x), scenery.depth / 2 - Math.abs(z), ...gaps);
}

/** From the eye to a corner of the near plane. */
function nearReach(degrees: number, aspect: number): number {
  const slope = Math.tan(radians(degrees / 2));
  return NEAR_METRES * Math.hypot(1, slope, slope * aspect);
}

/** Somewhere that she fits, which may be in the air over a balcony. */
function anywhere(random: Random, { world }: Stage): Vec3 {
  for (;;) {
    const [x, z] = [world.width, world.depth].map((extent) => between(random, -extent / 2, extent / 2));
    const at = { x: x!, y: nextFloat(random) < 0.6 ? 0 : between(random, 0, 4), z: z! };
    if (fits(world, BUILD, at)) return at;
  }
}

describe.for(crownChase.modes[0]!.maps)('on %s', (map) => {
  const stage = stageNamed(map);

  test('wherever a camera is wanted, it is placed clear of every solid and inside the edges', () => {
    const random = createRandom(SEED);
    for (let trial = 0; trial < 5000; trial++) {
      const chin = raised(anywhere(random, stage), CHIN_METRES);
      const [x, y, z] = [chin.x, chin.y, chin.z].map((at) => at + between(random, -6, 6));
      const eye = placeCamera(stage, { x: x!, y: y!, z: z! }, chin);
      expect(roomRound(stage, eye), JSON.stringify({ chin, eye })).toBeGreaterThan(0.28);
    }
  });

  test('it stays out of the solids, and keeps her in view, however she runs, jumps and steers', () => {
    const random = createRandom(SEED);
    const { walls, decks, stairs } = stage;
    const building = buildWorld({ ...stage.scenery, solids: [...walls, ...decks, ...stairs] });
    const counts = { frames: 0, hidden: 0, close: 0 };
    for (let trial = 0; trial < 120; trial++) {
      const chaser = new ChaseCamera(stage);
      const her = bodyAt(anywhere(random, stage));
      const take = { subject: her, aspect: ASPECTS[trial % 3]!, greeting: 0, isFrenzy: trial % 2 === 1 };
      const seconds = trial % 5 ? 1 / 60 : 1 / 10;
      let [course, steering] = [0, 0];
      for (let frame = 0; frame < 300; frame++, counts.frames++) {
        if (frame % 45 === 0) [course, steering] = [between(random, 0, TAU), trial % 4 ? 0 : between(random, -3, 3)];
        const speed = take.isFrenzy ? 10 : 5;
        Object.assign(her, { vx: Math.sin(course) * speed, vz: Math.cos(course) * speed });
        if (nextFloat(random) < 0.02) jump(her, 7);
        move(stage.world, BUILD, her, 24, seconds);
        chaser.steer(steering * seconds, steering * seconds * 0.2);
        const { eye, degrees } = chaser.follow(take, seconds);
        if (roomRound(stage, eye) <= nearReach(degrees, take.aspect)) expect.fail(JSON.stringify({ her, eye }));
        counts.hidden += Number(firstHit(building, eye, raised(her, BUILD.height - 0.1)) !== undefined);
        counts.close += Number(distance(eye, raised(her, CHIN_METRES)) < 2.5);
      }
    }
    expect(counts.hidden / counts.frames).toBeLessThan(0.08);
    expect(counts.close / counts.frames).toBeLessThan(0.1);
  });
});

describe('backstage', () => {
  const stage = stageNamed('backstage');

  test('in the open it is six to eight metres behind her and above', () => {
    const { eye } = new ChaseCamera(stage).follow({ ...TAKE, subject: standingAt(3, 0) }, 0);
    expect(Math.abs(distance(eye, { x: 3, y: CHIN_METRES, z: 0 }) - 7)).toBeLessThanOrEqual(1);
    expect([eye.x, eye.y > 3, eye.z > 5]).toEqual([expect.closeTo(3), true, true]);
  });

  test('with a wall at her back it rises over the wall, and does not zoom into her hair', () => {
    const subject = standingAt(-9.8, -0.6);
    const { eye } = new ChaseCamera(stage).follow({ ...TAKE, subject }, 0);
    expect(distance(eye, raised(subject, CHIN_METRES))).toBeGreaterThan(6);
    expect(firstHit(stage.scenery, eye, raised(subject, CHIN_METRES))).toBeUndefined();
  });

  test('left alone it comes round behind her, no faster in the frenzy, and once steered it stays put', () => {
    function turnAfter(speed: number, steering: number): number {
      const chaser = new ChaseCamera(stage);
      chaser.steer(steering, 0);
      const before = chaser.heading;
      const subject = { ...standingAt(3, 0), vx: speed };
      for (let frame = 0; frame < 60; frame++) chaser.follow({ ...TAKE, subject }, 1 / 60);
      return wrapAngle(before - chaser.heading);
    }
    expect(turnAfter(5, 0)).toBeGreaterThan(0.4);
    expect(turnAfter(10, 0)).toBeLessThan(turnAfter(5, 0) * 1.2);
    expect(turnAfter(5, 0.01)).toBe(0);
  });
});
