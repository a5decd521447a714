// Falling snow, in a box that wraps round the eye. The shader moves the flakes, so a frame has only the time to set.
import { PlaneGeometry, ShaderMaterial } from 'three';
import { Instances, screenColour } from '../../../../src/kit/toon/instances.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import type { Theme } from './themes.ts';

const MAX_FLAKES = 320;

const vertexShader = `
  attribute vec4 flake; uniform float time; varying vec2 vCorner; varying float vOpacity;
  void main() {
    vec3 box = vec3(22.0, 11.0, 22.0);
    vec3 at = flake.xyz * box.x + vec3(
      time * 0.4 + sin(time + flake.w * 40.0) * 0.3,
      -time * (0.7 + flake.w * 0.7),
      cos(time * 0.8 + flake.w * 70.0) * 0.3);
    at -= box * round((at - cameraPosition - vec3(0.0, 2.5, 0.0)) / box);
    vec4 seen = viewMatrix * vec4(at, 1.0);
    float metres = length(seen.xyz);
    vOpacity = smoothstep(1.0, 2.5, metres) * (1.0 - smoothstep(9.0, 11.0, metres));
    vCorner = position.xy;
    seen.xy += vCorner * (0.016 + flake.w * 0.02) * min(1.0, metres / 3.0);
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = `
  uniform vec3 tint; varying vec2 vCorner; varying float vOpacity;
  void main() { gl_FragColor = vec4(tint, vOpacity * (1.0 - smoothstep(0.8, 1.0, length(vCorner)))); }`;

export class Snowfall extends Instances {
  readonly time: { value: number };

  constructor([colour, share]: Theme['flakes']) {
    const uniforms = { time: { value: 0 }, tint: { value: screenColour(colour) } };
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms,
      transparent: true,
      depthWrite: false,
    });
    super(new PlaneGeometry(2, 2), material, ['flake'], MAX_FLAKES);
    this.time = uniforms.time;
    this.mesh.renderOrder = 8;
    for (let flake = 0; flake < MAX_FLAKES * share; flake++) {
      const first = this.next();
      for (let axis = 0; axis < 4; axis++) this.numbers[first + axis] = scatter(first + axis);
    }
  }
}
