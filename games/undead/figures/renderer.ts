// Draws any number of figures, listed afresh each frame, in one draw call for each kind of piece on the screen.
import {
  type Camera,
  Frustum,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  LOD,
  type Material,
  Matrix4,
  Mesh,
  Sphere,
  Vector3,
} from 'three';
import { lens, MAX_TRIANGLES } from '../../../src/kit/toon/lens.ts';
import { quality } from '../../../src/kit/toon/quality.ts';
import { COARSEST_LEVEL, SHADOW_LEVEL } from '../../../src/kit/toon/simplify.ts';
import { Upload } from '../../../src/kit/toon/upload.ts';
import type { Actor, Cue } from './actor.ts';
import { STAND_IN, ZOMBIE } from './bodies.ts';
import { FACE_CELLS, paintFaces } from './faces.ts';
import { FigureTexture } from './figure-texture.ts';
import { type Materials, materialsOf } from './materials.ts';
import { geometryOf, type Piece } from './piece.ts';
import type { Holding, Prop } from './props.ts';
import { type HeadTurn, jointsOf } from './rig.ts';
import { ZOMBIE_HEADGEAR } from './zombie-headgear.ts';

/** Draws every instance of one piece in one call. An instance is only its wearer's row in the figure texture. */
class PieceBatch extends Mesh<InstancedBufferGeometry, Material> {
  /** It is drawn more coarsely in a crush. The living never are. */
  isOfHorde = false;
  private readonly rows: InstancedBufferAttribute;
  private readonly upload: Upload;
  private readonly starts: readonly number[];

  constructor({ geometry, starts }: ReturnType<typeof geometryOf>, material: Material, capacity: number) {
    const { index, attributes } = geometry;
    super(Object.assign(new InstancedBufferGeometry(), { index, attributes }), material);
    this.starts = starts;
    this.rows = new InstancedBufferAttribute(new Float32Array(capacity), 1);
    this.upload = new Upload(this.rows);
    this.geometry.setAttribute('row', this.rows);
    this.frustumCulled = false;
    this.matrixAutoUpdate = false;
    this.empty();
  }

  put(row: number): void {
    const at = this.geometry.instanceCount++;
    this.visible = true;
    if (this.rows.array[at] === row) return;
    this.rows.array[at] = row;
    this.upload.extend(at, at + 1);
  }

  /** Of all its instances. */
  trianglesAt(level: number): number {
    return ((this.starts[level + 1]! - this.starts[level]!) / 3) * this.geometry.instanceCount;
  }

  setLevel(level: number): void {
    this.geometry.setDrawRange(this.starts[level]!, this.starts[level + 1]! - this.starts[level]!);
  }

  empty(): void {
    this.geometry.instanceCount = 0;
    this.visible = false;
  }
}

export interface FigureOptions {
  /** Figures beyond this many in a frame are dropped. At most 2,048. */
  capacity: number;
  /** The width of outlines in metres, and a scale on the segments of round parts. */
  ink: number;
  detail: number;
  /** How far heads turn and tip back to show their faces to the camera, in radians. */
  turn: number;
  tip: number;
  /** Figures show through the scenery as flat shapes. */
  hasSilhouettes: boolean;
}

const DEFAULT_OPTIONS: FigureOptions = {
  capacity: 256,
  ink: 0.028,
  detail: 1,
  turn: 0.5,
  tip: 0,
  hasSilhouettes: false,
};
/** Zombies are drawn more coarsely if the figures would take more than this share of a frame's triangles. */
const MAX_SHARE = 0.65;
const MAX_SHADOWS = 220;
const GRIPS = ['left', 'right', 'both'] as const;
const bounds = new Sphere();
const matrix = new Matrix4();

export class FigureRenderer extends LOD {
  /** How many figures have been drawn since `begin`. */
  drawn = 0;
  private readonly options: FigureOptions;
  private readonly figureTexture: FigureTexture;
  private readonly faces = paintFaces();
  private readonly materials: Materials;
  private readonly standIns: PieceBatch;
  private readonly batches = new Map<Piece, PieceBatch>();
  private readonly held = new Map<Prop, Record<keyof Holding, Piece>>();
  private readonly frustum = new Frustum();
  private readonly headTurn: HeadTurn;
  /** Round the figure that is nearest to the camera. */
  private readonly nearest = new Sphere();
  private readonly eye = new Vector3();

  constructor(options: Partial<FigureOptions> = {}) {
    super();
    this.options = { ...DEFAULT_OPTIONS, ...options };
    const { capacity, turn, tip, hasSilhouettes } = this.options;
    this.headTurn = { yaw: 0, turn, tip };
    this.figureTexture = new FigureTexture(capacity);
    this.materials = materialsOf(this.figureTexture, this.faces);
    this.materials.silhouette.colorWrite = hasSilhouettes;
    this.standIns = new PieceBatch(geometryOf(STAND_IN, 0, 1), this.materials.silhouette, capacity);
    // After the scenery and before the figures, so that a figure is not taken to hide itself.
    Object.assign(this.standIns, { renderOrder: 1, customDepthMaterial: this.materials.shadow });
    this.add(this.standIns);
    this.batchOf(ZOMBIE);
  }

  /** Starts a frame. The camera's matrices must be up to date. */
  begin({ projectionMatrix, matrixWorldInverse, matrixWorld }: Camera): void {
    this.frustum.setFromProjectionMatrix(matrix.multiplyMatrices(projectionMatrix, matrixWorldInverse));
    this.headTurn.yaw = Math.atan2(matrixWorld.elements[8], matrixWorld.elements[10]);
    this.eye.setFromMatrixPosition(matrixWorld);
    this.drawn = 0;
    for (const batch of this.children as PieceBatch[]) batch.empty();
  }

  /** Advances an actor by `seconds` and draws him. Off the screen he is not advanced, and it returns false. */
  draw(actor: Actor, cue: Cue, seconds: number): boolean {
    const { look } = actor;
    const scale = look.size * (cue.scale ?? 1);
    bounds.center.copy(cue.at).y += scale;
    bounds.radius = scale * 2.2;
    if (this.drawn === this.options.capacity || !this.frustum.intersectsSphere(bounds)) return false;

    const row = this.drawn++;
    if (!row || bounds.center.distanceToSquared(this.eye) < this.nearest.center.distanceToSquared(this.eye))
      this.nearest.copy(bounds);
    actor.act(cue, seconds);
    const joints = jointsOf(actor.stance, cue.at, cue.yaw, scale, this.headTurn);
    this.figureTexture.write(row, joints, look.dyes, FACE_CELLS[actor.face(cue)], cue.flash ?? 0);
    for (const piece of look.pieces) this.batchOf(piece).put(row);
    this.standIns.put(row);
    if (cue.holding) this.hand(cue.holding, row);
    return true;
  }

  /** Chooses the levels of detail. three.js calls this before it draws them. */
  override update(): void {
    const batches = this.children as PieceBatch[];
    const limit = (quality.isLow ? MAX_TRIANGLES.low : MAX_TRIANGLES.high) * MAX_SHARE;
    const own = Math.floor(lens.levelOf(this.nearest, 1));
    const levelOf = (batch: PieceBatch, horde: number): number =>
      batch === this.standIns ? Math.max(horde, SHADOW_LEVEL) : batch.isOfHorde ? horde : own;
    const trianglesAt = (horde: number): number =>
      batches.reduce((sum, batch) => sum + batch.trianglesAt(levelOf(batch, horde)), 0);
    let horde = own;
    while (horde < COARSEST_LEVEL && trianglesAt(horde) > limit) horde++;
    for (const batch of batches) batch.setLevel(levelOf(batch, horde));
    // In a crush, only the contact shadows can be told apart.
    this.standIns.castShadow = this.drawn < MAX_SHADOWS;
  }

  /** Frees what `ToonScene.free` cannot see. */
  override dispose(): void {
    super.dispose();
    for (const held of [this.figureTexture, this.faces, this.materials.shadow]) held.dispose();
  }

  private hand(holding: Holding, row: number): void {
    for (const grip of GRIPS) {
      const prop = holding[grip];
      if (!prop) continue;
      if (!this.held.has(prop))
        this.held.set(prop, { left: { left: prop }, right: { right: prop }, both: { both: prop } });
      this.batchOf(this.held.get(prop)![grip]).put(row);
    }
  }

  private batchOf(piece: Piece): PieceBatch {
    const { batches } = this;
    let batch = batches.get(piece);
    if (!batch) {
      const { ink, detail, capacity } = this.options;
      batch = new PieceBatch(geometryOf(piece, ink, detail), this.materials.figure, capacity);
      batch.renderOrder = 2;
      batch.isOfHorde = piece === ZOMBIE || ZOMBIE_HEADGEAR.includes(piece);
      batches.set(piece, batch);
      this.add(batch);
    }
    return batch;
  }
}
