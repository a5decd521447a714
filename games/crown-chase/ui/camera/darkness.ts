// Darkens everything beyond her sight, from any camera. It is a few full-screen layers, each at the depth where a
// sphere round her ends, so that nearer things show through.
import { BufferAttribute, BufferGeometry, Matrix4, Mesh, type PerspectiveCamera, ShaderMaterial, Vector3 } from 'three';
import { screenColour } from '../../../../src/kit/toon/instances.ts';
import { damp } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { sightMetres } from '../../rules/makeup.ts';
import type { Contestant } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';

const DARKEST = 0.74;
const VEILS = 4;
const VEIL_METRES = 0.4;

const vertexShader = `
  uniform mat4 lens; varying vec3 vRay; varying float vInset;
  void main() {
    vec4 near = inverse(lens) * vec4(position.xy, -1.0, 1.0);
    vRay = near.xyz / near.w;
    vInset = position.z;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

const fragmentShader = `
  uniform mat4 lens; uniform vec3 tint, centre; uniform float radius, opacity; varying vec3 vRay; varying float vInset;
  void main() {
    vec3 ray = normalize(vRay);
    float along = dot(ray, centre);
    float inside = pow(radius - vInset, 2.0) - dot(centre, centre) + along * along;
    vec4 exit = lens * vec4(ray * (along + sqrt(max(inside, 0.0))), 1.0);
    gl_FragDepth = inside > 0.0 ? exit.z / exit.w * 0.5 + 0.5 : 0.0;
    gl_FragColor = vec4(tint, opacity);
  }`;

export class Darkness {
  readonly mesh: Mesh;
  private readonly uniforms = {
    lens: { value: new Matrix4() },
    tint: { value: screenColour('#150828') },
    centre: { value: new Vector3() },
    radius: { value: 0 },
    opacity: { value: 0 },
  };
  private darkness = 0;

  constructor() {
    const insets = times(VEILS, (veil) => (veil - 1.5) * VEIL_METRES);
    const corners = new Float32Array(insets.flatMap((inset) => [-1, -1, inset, 3, -1, inset, -1, 3, inset]));
    const { uniforms } = this;
    this.mesh = new Mesh(
      new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3)),
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: true, depthWrite: false }),
    );
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 10;
  }

  follow(own: Contestant | undefined, camera: PerspectiveCamera, tuning: Tuning, seconds: number): void {
    const { uniforms } = this;
    const sight = own ? sightMetres(own.makeup, tuning) : Number.POSITIVE_INFINITY;
    this.darkness = damp(this.darkness, Number.isFinite(sight) ? DARKEST : 0, 4, seconds);
    this.mesh.visible = this.darkness > 0.01;
    uniforms.lens.value.copy(camera.projectionMatrix);
    uniforms.centre.value.copy(own ?? camera.position).applyMatrix4(camera.matrixWorldInverse);
    uniforms.radius.value = Math.min(sight, tuning.lowSightMetres);
    uniforms.opacity.value = 1 - (1 - this.darkness) ** (1 / VEILS);
  }
}
