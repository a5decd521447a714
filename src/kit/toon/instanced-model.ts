// Instanced drawing of one model: many copies for a draw call or two. Copies that are out of the picture are left out,
// and the rest are grouped by their level of detail. Those that move are listed again each frame.
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  LOD,
  Matrix4,
  type Mesh,
  Sphere,
} from 'three';
import type { Corners } from './batch.ts';
import { lens, Outlook, SHADOW_LAYER } from './lens.ts';
import { quality } from './quality.ts';
import { COARSEST_LEVEL, SHADOW_LEVEL } from './simplify.ts';
import { Upload } from './upload.ts';

const WHITE = new Color('#fff');
const UNPAINTED = new Color(-1, -1, -1);
/** A matrix and a colour. */
const STRIDE = 19;
/** A level with few copies is drawn with a finer one, if the draw call that this saves adds no more corners than this. */
const CORNERS_A_CALL = { high: 4500, low: 900 };
const UNSEEN = 255;

/** One buffer takes one upload. `InstancedMesh` frees it by an event, but also calls a `dispose` that these lack. */
const attributeIn = (buffer: InstancedInterleavedBuffer, size: number, offset: number): InterleavedBufferAttribute =>
  Object.assign(new InterleavedBufferAttribute(buffer, size, offset), { dispose(): void {} });

/** The copies that are drawn with one index. */
class Draw {
  readonly mesh: InstancedMesh;
  readonly corners: number;
  private readonly numbers: Float32Array;
  private readonly upload: Upload;

  constructor(
    { geometry, material, customDepthMaterial, receiveShadow }: Mesh,
    index: BufferAttribute,
    capacity: number,
  ) {
    this.corners = index.count;
    this.numbers = new Float32Array(capacity * STRIDE);
    const buffer = new InstancedInterleavedBuffer(this.numbers, STRIDE);
    this.upload = new Upload(buffer);
    const indexed = Object.assign(new BufferGeometry(), { index, attributes: geometry.attributes });
    this.mesh = Object.assign(new InstancedMesh(indexed, material, 0), {
      ...{ customDepthMaterial, receiveShadow, visible: false, frustumCulled: false, matrixAutoUpdate: false },
      instanceMatrix: attributeIn(buffer, 16, 0),
      instanceColor: attributeIn(buffer, 3, 16),
      boundingSphere: new Sphere(),
    });
  }

  add(copies: Float32Array, copy: number): void {
    const first = this.mesh.count++ * STRIDE;
    for (let at = 0; at < STRIDE; at++) this.numbers[first + at] = copies[copy * STRIDE + at]!;
  }

  finish(): void {
    this.mesh.visible = this.mesh.count * this.corners > 0;
    this.upload.extend(0, this.mesh.count * STRIDE);
  }
}

const bounds = new Sphere();
const placing = new Matrix4();
const counts = new Uint32Array(COARSEST_LEVEL + 1);
const drawFor: Draw[] = [];

export class InstancedModel extends LOD {
  copies = 0;
  /** Each copy's matrix and colour. */
  readonly numbers: Float32Array;
  private readonly levelOf: Uint8Array;
  private readonly byLevel: (Draw | undefined)[] = [];
  private readonly draws: Draw[] = [];
  private readonly shadow: Draw | undefined;
  private readonly outlook = new Outlook();
  private isChanged = false;
  /** Copies that have just been listed are likely to be again, so they are culled for one picture only. */
  private wasChanged = false;

  /** Without `triangles` to give each level's index, every copy is drawn as `original` is. */
  constructor(
    private readonly original: Mesh,
    capacity: number,
    private readonly triangles?: (level: number, isShadow: boolean) => Corners,
  ) {
    super();
    this.matrixAutoUpdate = false;
    this.numbers = new Float32Array(capacity * STRIDE);
    this.levelOf = new Uint8Array(capacity);
    original.geometry.computeBoundingSphere();
    // Made now, so that its shader can be built before play.
    this.drawAt(0);
    if (original.castShadow) {
      this.shadow = this.addDraw(SHADOW_LEVEL, true);
      this.shadow.mesh.castShadow = true;
      this.shadow.mesh.layers.set(SHADOW_LAYER);
    }
    this.dismiss();
  }

  /** The colour goes on the parts that have a `dye`. Copies beyond the capacity are dropped. */
  put(matrix: Matrix4, colour: Color = WHITE): void {
    if (this.copies === this.levelOf.length) return;
    matrix.toArray(this.numbers, this.copies * STRIDE);
    colour.toArray(this.numbers, this.copies++ * STRIDE + 16);
    this.isChanged = true;
    this.visible = true;
  }

  /** A copy that is not seen, and stands in for the shadow of something else. */
  putShadow(matrix: Matrix4): void {
    this.put(matrix, UNPAINTED);
  }

  dismiss(): void {
    this.copies = 0;
    this.visible = false;
  }

  /** Its meshes move only with it. */
  override updateMatrixWorld(isForced?: boolean): void {
    if (isForced || this.matrixWorldNeedsUpdate) super.updateMatrixWorld(isForced);
  }

  /** three.js calls this before it draws the children. */
  override update(): void {
    const { draws, levelOf, numbers } = this;
    if (!this.outlook.hasChanged(this.isChanged || this.wasChanged)) return;
    this.wasChanged = this.isChanged;
    this.isChanged = false;
    for (const { mesh } of draws) mesh.count = 0;
    this.measureCopies();
    const allowed = quality.isLow ? CORNERS_A_CALL.low : CORNERS_A_CALL.high;
    let finer: Draw | undefined;
    for (let level = 0; level <= COARSEST_LEVEL; level++) {
      if (!counts[level]) continue;
      const own = this.drawAt(level);
      if (!finer || (finer.corners - own.corners) * counts[level]! > allowed) finer = own;
      drawFor[level] = finer;
    }
    for (let copy = 0; copy < this.copies; copy++) {
      if (levelOf[copy] !== UNSEEN) drawFor[levelOf[copy]!]!.add(numbers, copy);
    }
    for (const draw of draws) draw.finish();
  }

  /** Finds each copy's level, counts those at each, and lists those whose shadows are in the picture. */
  private measureCopies(): void {
    const { numbers, levelOf, shadow, matrixWorld } = this;
    const whole = this.original.geometry.boundingSphere!;
    const isMoved = !matrixWorld.equals(this.matrix);
    counts.fill(0);
    for (let copy = 0; copy < this.copies; copy++) {
      bounds.copy(whole).applyMatrix4(placing.fromArray(numbers, copy * STRIDE));
      if (isMoved) bounds.applyMatrix4(matrixWorld);
      if (shadow && lens.seesShadowOf(bounds)) shadow.add(numbers, copy);
      levelOf[copy] = UNSEEN;
      if (numbers[copy * STRIDE + 16] === UNPAINTED.r) continue;
      if (!(this.wasChanged ? lens.frustum.intersectsSphere(bounds) : lens.sees(bounds))) continue;
      levelOf[copy] = this.triangles ? lens.levelOf(bounds, bounds.radius / whole.radius) : 0;
      counts[levelOf[copy]!]!++;
    }
  }

  private drawAt(level: number): Draw {
    this.byLevel[level] ??= this.addDraw(level, false);
    return this.byLevel[level];
  }

  private addDraw(level: number, isShadow: boolean): Draw {
    const { original, triangles } = this;
    const index = triangles ? new BufferAttribute(triangles(level, isShadow), 1) : original.geometry.index!;
    const draw = new Draw(original, index, this.levelOf.length);
    draw.mesh.matrixWorld.copy(this.matrixWorld);
    this.draws.push(draw);
    this.add(draw.mesh);
    return draw;
  }
}
