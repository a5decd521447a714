// A shared camera may show more of the town than the players may know of. This darkens the ground that is out of
// everyone's sight, where no zombies are sent.
import { Mesh, PlaneGeometry, ShaderMaterial, Vector2 } from 'three';
import { screenColour } from '../../../src/kit/toon/instances.ts';
import { NEAR_METRES, type View } from '../rules/view.ts';
import { bodyOf } from './director.ts';

const MAX_PLAYERS = 4;
const FADE_METRES = 5;
const SPAN_METRES = 2000;

const vertexShader = `
  varying vec2 vPlace;
  void main() { vPlace = position.xz; gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0); }`;

const fragmentShader = `
  uniform vec2 eyes[${MAX_PLAYERS}]; uniform vec3 tint; varying vec2 vPlace;
  void main() {
    float metres = ${SPAN_METRES}.0;
    for (int index = 0; index < ${MAX_PLAYERS}; index++) metres = min(metres, distance(vPlace, eyes[index]));
    gl_FragColor = vec4(tint, 0.85 * smoothstep(${NEAR_METRES - FADE_METRES}.0, ${NEAR_METRES}.0, metres));
  }`;

export class Darkness extends Mesh {
  private readonly eyes: Vector2[];

  constructor() {
    const eyes = Array.from({ length: MAX_PLAYERS }, () => new Vector2());
    const uniforms = { eyes: { value: eyes }, tint: { value: screenColour('#1b0f33') } };
    super(
      new PlaneGeometry(SPAN_METRES, SPAN_METRES).rotateX(-Math.PI / 2),
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: true, depthTest: false }),
    );
    this.eyes = eyes;
    this.renderOrder = 10;
    this.visible = false;
  }

  /** Without a view it is hidden. */
  follow(view: View | undefined): void {
    const bodies = view?.players.flatMap((player) => bodyOf(view, player) ?? []) ?? [];
    this.visible = bodies.length > 0;
    for (const [index, eye] of this.eyes.entries()) {
      const body = bodies[index] ?? bodies[0];
      if (body) eye.set(body.x, body.z);
    }
  }
}
