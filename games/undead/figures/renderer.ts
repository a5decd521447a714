// Draws any number of figures, listed afresh each frame, in one draw call for each kind of piece on the screen.
import {
  type BufferGeometry,
  type Camera,
  DynamicDrawUsage,
  Frustum,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Matrix4,
  Mesh,
  Sphere,
} from 'three';
import type { Actor, Cue } from './actor.ts';
import { STAND_IN, ZOMBIE } from './bodies.ts';
import { FACE_CELLS, paintFaces } from './faces.ts';
import { FigureTexture } from './figure-texture.ts';
import { type Materials, materialsOf } from './materials.ts';
import { geometryOf, type Piece } from './piece.ts';
import type { Holding, Prop } from './props.ts';
import { type HeadTurn, jointsOf } from './rig.ts';

/** Draws every instance of one piece in one call. An instance is only its wearer's row in the figure texture. */
class PieceBatch extends Mesh<InstancedBufferGeometry, Material> {
  private readonly rows: InstancedBufferAttribute;

  constructor({ index, attributes }: BufferGeometry, material: Material, capacity: number) {
    super(Object.assign(new InstancedBufferGeometry(), { index, attributes }), material);
    this.rows = new InstancedBufferAttribute(new Float32Array(capacity), 1).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('row', this.rows);
    this.frustumCulled = false;
    this.empty();
  }

  put(row: number): void {
    this.rows.array[this.geometry.instanceCount++] = row;
    this.rows.needsUpdate = true;
    this.visible = true;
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
/** With more on the screen than this, zombies are drawn in low detail, until the count falls to four fifths of it. */
const LOW_DETAIL_COUNT = 220;
const GRIPS = ['left', 'right', 'both'] as const;
const bounds = new Sphere();
const lens = new Matrix4();

export class FigureRenderer extends Group {
  /** How many figures have been drawn since `begin`. */
  drawn = 0;
  private readonly options: FigureOptions;
  private readonly figureTexture: FigureTexture;
  private readonly faces = paintFaces();
  private readonly materials: Materials;
  private readonly standIns: PieceBatch;
  private readonly batches = { fine: new Map<Piece, PieceBatch>(), rough: new Map<Piece, PieceBatch>() };
  private readonly held = new Map<Prop, Record<keyof Holding, Piece>>();
  private readonly frustum = new Frustum();
  private readonly headTurn: HeadTurn;
  private isLowDetail = false;

  constructor(options: Partial<FigureOptions> = {}) {
    super();
    this.options = { ...DEFAULT_OPTIONS, ...options };
    const { capacity, turn, tip, hasSilhouettes } = this.options;
    this.headTurn = { yaw: 0, turn, tip };
    this.figureTexture = new FigureTexture(capacity);
    this.materials = materialsOf(this.figureTexture, this.faces);
    this.materials.silhouette.colorWrite = hasSilhouettes;
    this.standIns = new PieceBatch(geometryOf(STAND_IN, 0, 1, true), this.materials.silhouette, capacity);
    // After the scenery and before the figures, so that a figure is not taken to hide itself.
    Object.assign(this.standIns, { renderOrder: 1, customDepthMaterial: this.materials.shadow });
    this.add(this.standIns);
    this.batchOf(ZOMBIE, false);
  }

  /** Starts a frame. The camera's matrices must be up to date. */
  begin({ projectionMatrix, matrixWorldInverse, matrixWorld }: Camera): void {
    this.frustum.setFromProjectionMatrix(lens.multiplyMatrices(projectionMatrix, matrixWorldInverse));
    this.headTurn.yaw = Math.atan2(matrixWorld.elements[8], matrixWorld.elements[10]);
    this.isLowDetail = this.drawn > LOW_DETAIL_COUNT * (this.isLowDetail ? 0.8 : 1);
    this.standIns.castShadow = !this.isLowDetail;
    this.drawn = 0;
    this.figureTexture.needsUpdate = true;
    for (const batch of this.children) if (batch instanceof PieceBatch) batch.empty();
  }

  /** Advances an actor by `seconds` and draws him. Off the screen he is not advanced, and it returns false. */
  draw(actor: Actor, cue: Cue, seconds: number): boolean {
    const { look } = actor;
    const scale = look.size * (cue.scale ?? 1);
    bounds.center.copy(cue.at).y += scale;
    bounds.radius = scale * 2.2;
    if (this.drawn === this.options.capacity || !this.frustum.intersectsSphere(bounds)) return false;

    const row = this.drawn++;
    actor.act(cue, seconds);
    const joints = jointsOf(actor.stance, cue.at, cue.yaw, scale, this.headTurn);
    this.figureTexture.write(row, joints, look.dyes, FACE_CELLS[actor.face(cue)], cue.flash ?? 0);
    const isRough = (this.isLowDetail || row > LOW_DETAIL_COUNT) && look.pieces[0] === ZOMBIE;
    for (const piece of look.pieces) this.batchOf(piece, isRough).put(row);
    this.standIns.put(row);
    if (cue.holding) this.hand(cue.holding, row);
    return true;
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
      this.batchOf(this.held.get(prop)![grip], false).put(row);
    }
  }

  private batchOf(piece: Piece, isRough: boolean): PieceBatch {
    const batches = this.batches[isRough ? 'rough' : 'fine'];
    let batch = batches.get(piece);
    if (!batch) {
      const { ink, detail, capacity } = this.options;
      batch = new PieceBatch(geometryOf(piece, ink, detail, isRough), this.materials.figure, capacity);
      batch.renderOrder = 2;
      batches.set(piece, batch);
      this.add(batch);
    }
    return batch;
  }
}
