// Character movement. The server, a predicting client and the lab all use it, so their results agree. A body is an
// upright cylinder: it slides along walls, steps up low edges, jumps, and falls.
import { clamp, hypot } from './maths.ts';
import type { Vec3 } from './vector.ts';
import { contactWith, groundAt, isWideOf, solidsNear, type World } from './world.ts';

/** `y` is the height of the feet. */
export interface Body extends Vec3 {
  vx: number;
  vy: number;
  vz: number;
  isGrounded: boolean;
}

export interface Build {
  /** At most 0.8 m, so that the world's near lists cover a whole step. */
  radius: number;
  height: number;
  /** Edges up to this high are walked over. */
  stepHeight: number;
}

/** Overlaps thinner than this count as touching. It is wider than a snapshot's rounding. */
const SKIN = 0.005;
const SETTLING_PASSES = 4;

export const bodyAt = ({ x, y, z }: Vec3): Body => ({ x, y, z, vx: 0, vy: 0, vz: 0, isGrounded: true });

/** Changes the flat velocity towards the wanted one, by at most `limit` metres a second. */
export function accelerate(body: Body, wantedX: number, wantedZ: number, limit: number): void {
  const change = hypot(wantedX - body.vx, wantedZ - body.vz);
  const share = change > limit ? limit / change : 1;
  body.vx += (wantedX - body.vx) * share;
  body.vz += (wantedZ - body.vz) * share;
}

/** Does nothing in mid-air. */
export function jump(body: Body, speed: number): void {
  if (!body.isGrounded) return;
  body.vy = speed;
  body.isGrounded = false;
}

/** The highest surface under a body that its feet can reach. */
export function floorUnder(world: World, build: Build, { x, y, z }: Vec3): number {
  let floor = groundAt(world, x, z);
  const solids = solidsNear(world, x, z);
  for (let at = 0; at < solids.length; at++) {
    const solid = solids[at]!;
    if (isWideOf(solid, x, z, build.radius)) continue;
    const { gap, top } = contactWith(solid, x, z);
    if (gap < build.radius - SKIN && top <= y + build.stepHeight && top > floor) floor = top;
  }
  return floor;
}

function ceilingOver(world: World, build: Build, { x, y, z }: Vec3): number {
  let ceiling = Number.POSITIVE_INFINITY;
  const solids = solidsNear(world, x, z);
  for (let at = 0; at < solids.length; at++) {
    const solid = solids[at]!;
    const isOverhead = solid.y > y + build.stepHeight && solid.y < ceiling;
    if (isOverhead && contactWith(solid, x, z).gap < build.radius - SKIN) ceiling = solid.y;
  }
  return ceiling;
}

/** Whether a body could be here without being inside anything, or beyond the edge. */
export function fits(world: World, build: Build, { x, y, z }: Vec3): boolean {
  const reach = build.radius - SKIN;
  if (Math.abs(x) + reach > world.width / 2 || Math.abs(z) + reach > world.depth / 2) return false;
  const solids = solidsNear(world, x, z);
  for (let at = 0; at < solids.length; at++) {
    const solid = solids[at]!;
    if (isWideOf(solid, x, z, reach)) continue;
    const { gap, top } = contactWith(solid, x, z);
    if (gap < reach && top > y + build.stepHeight && solid.y < y + build.height - SKIN) return false;
  }
  return true;
}

/** Pushes the body out of what it overlaps, and drops the part of its velocity that leads back in. */
function pushOut(world: World, build: Build, body: Body): boolean {
  let wasPushed = false;
  const solids = solidsNear(world, body.x, body.z);
  for (let at = 0; at < solids.length; at++) {
    const solid = solids[at]!;
    if (isWideOf(solid, body.x, body.z, build.radius)) continue;
    const { gap, top, outX, outZ } = contactWith(solid, body.x, body.z);
    if (gap >= build.radius || top <= body.y + build.stepHeight || solid.y >= body.y + build.height - SKIN) continue;
    body.x += outX * (build.radius - gap);
    body.z += outZ * (build.radius - gap);
    const inwards = Math.min(0, body.vx * outX + body.vz * outZ);
    body.vx -= outX * inwards;
    body.vz -= outZ * inwards;
    wasPushed = true;
  }
  const edgeX = world.width / 2 - build.radius;
  const edgeZ = world.depth / 2 - build.radius;
  if (Math.abs(body.x) > edgeX && body.vx * body.x > 0) body.vx = 0;
  if (Math.abs(body.z) > edgeZ && body.vz * body.z > 0) body.vz = 0;
  body.x = clamp(body.x, -edgeX, edgeX);
  body.z = clamp(body.z, -edgeZ, edgeZ);
  return wasPushed;
}

/** Whether a body here is clear of the edge, and has no solid beside, under or over it. */
function isInTheOpen(world: World, { radius }: Build, x: number, z: number): boolean {
  if (Math.abs(x) > world.width / 2 - radius || Math.abs(z) > world.depth / 2 - radius) return false;
  const solids = solidsNear(world, x, z);
  for (let at = 0; at < solids.length; at++)
    if (!isWideOf(solids[at]!, x, z, radius) && contactWith(solids[at]!, x, z).gap < radius) return false;
  return true;
}

/**
 * As `slide`. If the body ends in the open, this returns the height of the ground there. Most steps do, and knowing it
 * saves three of their four passes over the solids.
 */
function slideInHops(world: World, build: Build, body: Body, byX: number, byZ: number): number | undefined {
  // Hops of half a radius cannot pass through anything, however thin it is and however fast the body.
  const hops = Math.ceil(hypot(byX, byZ) / (build.radius / 2));
  let ground: number | undefined;
  for (let hop = 0; hop < hops; hop++) {
    const { x, y, z } = body;
    body.x += byX / hops;
    body.z += byZ / hops;
    const isOpen = isInTheOpen(world, build, body.x, body.z);
    for (let pass = 0; !isOpen && pass < SETTLING_PASSES && pushOut(world, build, body); pass++);
    const floor = isOpen ? groundAt(world, body.x, body.z) : floorUnder(world, build, body);
    ground = isOpen ? floor : undefined;
    if (floor > y || (body.isGrounded && floor >= y - build.stepHeight)) body.y = floor;
    if (isOpen || fits(world, build, body)) continue;
    // Wedged between two solids, or stepping up under a low ceiling.
    Object.assign(body, { x, y, z, vx: 0, vz: 0 });
    break;
  }
  return ground;
}

/** Moves a body across the floor plan by this much, sliding along whatever is in the way. */
export function slide(world: World, build: Build, body: Body, byX: number, byZ: number): void {
  slideInHops(world, build, body, byX, byZ);
}

/** Moves a body by its velocity for one tick. */
export function move(world: World, build: Build, body: Body, gravity: number, seconds: number): void {
  const floor = slideInHops(world, build, body, body.vx * seconds, body.vz * seconds) ?? floorUnder(world, build, body);
  body.vy -= gravity * seconds;
  const y = body.y + body.vy * seconds;
  const highest = body.vy > 0 ? ceilingOver(world, build, body) - build.height : y;
  body.isGrounded = body.vy <= 0 && y <= floor;
  body.y = Math.max(floor, Math.min(y, highest));
  if (body.isGrounded || y > highest) body.vy = 0;
}

/** How far `body` must move to stop overlapping another of the same build, or undefined if they are clear. */
export function overlapWith(build: Build, body: Vec3, other: Vec3): { x: number; z: number } | undefined {
  const x = body.x - other.x;
  const z = body.z - other.z;
  const apart = hypot(x, z);
  const depth = build.radius * 2 - apart;
  if (depth <= 0 || Math.abs(body.y - other.y) >= build.height) return undefined;
  return apart ? { x: (x / apart) * depth, z: (z / apart) * depth } : { x: depth, z: 0 };
}
