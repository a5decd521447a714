// The one vertex-coloured toon material. A finish on each vertex (glow, gloss, rim) lets bulbs, satin, skin and outlines
// share a draw call.
import {
  DataTexture,
  LinearFilter,
  type Material,
  MeshDepthMaterial,
  MeshToonMaterial,
  type MeshToonMaterialParameters,
  RedFormat,
  type WebGLProgramParametersWithUniforms as Shader,
  type Texture,
  Vector4,
} from 'three';

/** A surface in full glow is this many times its colour, in any light. */
export const GLOW = 1.35;

const STEPS = [0, 0, 0, 0, 0, 0, 0, 0, 30, 150, 160, 165, 245, 255, 255, 255];
const ramp = new DataTexture(new Uint8Array(STEPS), STEPS.length, 1, RedFormat);
ramp.minFilter = LinearFilter;
ramp.magFilter = LinearFilter;
ramp.needsUpdate = true;

/** Models built with `givesWay` dissolve between the camera and these points. `w` is the hole's radius. The first 0 ends the list. */
export const peepholes: readonly Vector4[] = Array.from({ length: 9 }, () => new Vector4(0, 0, 0, 0));

/** For ground and other surfaces whose colour is a picture. */
export const paintedMaterial = (map: Texture): MeshToonMaterial => new MeshToonMaterial({ gradientMap: ramp, map });

function addFinish(shader: Shader): void {
  shader.vertexShader = `attribute vec3 finish; varying vec3 vFinish;\n${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    '$&\nvFinish = finish;',
  );
  shader.fragmentShader = `varying vec3 vFinish;\n${shader.fragmentShader}`.replace(
    '#include <opaque_fragment>',
    `vec3 toEye = normalize(vViewPosition);
    float edge = smoothstep(0.56, 0.68, 1.0 - dot(normal, toEye));
    float rim = edge * smoothstep(0.0, 0.6, dot(normal, vec3(0.75, 0.65, 0.0)));
    float glint = smoothstep(0.972, 0.982, dot(normal, normalize(toEye + vec3(-0.5, 0.75, 0.45))));
    outgoingLight += vec3(1.0, 0.76, 0.9) * rim * vFinish.z + glint * vFinish.y;
    outgoingLight = mix(outgoingLight, diffuseColor.rgb * ${GLOW}, vFinish.x);
    $&`,
  );
}

/** Pixels are dropped in an ordered pattern, which needs no sorting. What is below the point stays, as a footprint. */
function addPeepholes(shader: Shader): void {
  shader.uniforms.peepholes = { value: peepholes };
  shader.vertexShader = `varying vec3 vPlace;\n${shader.vertexShader}`.replace(
    '#include <project_vertex>',
    '$&\nvPlace = (modelMatrix * vec4(transformed, 1.0)).xyz;',
  );
  shader.fragmentShader =
    `uniform vec4 peepholes[${peepholes.length}]; varying vec3 vPlace;\n${shader.fragmentShader}`.replace(
      '#include <clipping_planes_fragment>',
      `vec2 cell = mod(floor(gl_FragCoord.xy), 2.0);
    float threshold = (mod(cell.x * 2.0 + cell.y * 3.0, 4.0) + 0.5) / 4.0;
    for (int index = 0; index < ${peepholes.length}; index++) {
      vec4 hole = peepholes[index];
      if (hole.w == 0.0) break;
      vec3 back = normalize(cameraPosition - hole.xyz);
      vec3 offset = vPlace - hole.xyz;
      float inside = smoothstep(0.0, 0.4, hole.w - length(cross(offset, back)));
      float inFront = smoothstep(0.3, 0.55, dot(offset.xz, normalize(back.xz)));
      if (inside * inFront * smoothstep(0.05, 0.3, offset.y) * 0.8 > threshold) discard;
    }`,
    );
}

/** Only the parts that ask for it take a copy's colour. */
function addDye(shader: Shader): void {
  shader.vertexShader = `attribute float dye;\n${shader.vertexShader}`.replace(
    '#include <color_vertex>',
    '$&\nvColor.rgb = color.rgb * mix(vec3(1.0), instanceColor.rgb, dye);',
  );
}

function addSteadyInk(shader: Shader): void {
  shader.vertexShader = `attribute vec3 ink;\n${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    `$&
    vec4 placed = vec4(position, 1.0);
    #ifdef USE_INSTANCING
      placed = instanceMatrix * placed;
    #endif
    transformed += ink * (clamp(length((modelViewMatrix * placed).xyz) / 8.0, 0.45, 3.0) - 1.0);`,
  );
}

export type Patch = (shader: Shader) => void;

/** Changes a material's shader by each of the patches that is given. */
export function patched(material: Material, wanted: readonly (Patch | false)[]): Material {
  const patches = wanted.filter((patch) => patch !== false);
  material.onBeforeCompile = (shader): void => {
    for (const patch of patches) patch(shader);
  };
  const key = patches.map(String).join();
  material.customProgramCacheKey = (): string => key;
  return material;
}

/** Makes a material of another kind dissolve as a model built with `givesWay` does. */
export const givingWay = (material: Material): Material => patched(material, [addPeepholes]);

export interface Traits {
  /** It dissolves where it would hide one of the `peepholes`. */
  givesWay: boolean;
  /** Its outline is about as wide on the screen from afar as from nearby. */
  hasSteadyInk: boolean;
  /** Changes to its material, which is then its own. */
  material?: MeshToonMaterialParameters;
}

export const toonMaterial = (changes: MeshToonMaterialParameters = {}, ...more: (Patch | false)[]): Material =>
  patched(new MeshToonMaterial({ gradientMap: ramp, vertexColors: true, ...changes }), [addFinish, ...more]);

/** three.js looks its program up again whenever one material goes from one of these to another. */
export type MeshKind = 'plain' | 'skinned' | 'instanced';

const shared = new Map<string, Material>();

/** Models share their materials, which spares each draw call most of its set-up. These last as long as the tab. */
function share(key: string, make: () => Material): Material {
  if (!shared.has(key)) shared.set(key, Object.assign(make(), { userData: { isShared: true } }));
  return shared.get(key)!;
}

export function materialsFor(
  { givesWay, hasSteadyInk, material }: Traits,
  kind: MeshKind,
): { material: Material; customDepthMaterial: Material } {
  const make = (): Material =>
    toonMaterial(material, givesWay && addPeepholes, hasSteadyInk && addSteadyInk, kind === 'instanced' && addDye);
  return {
    material: material ? make() : share(`${kind} ${givesWay} ${hasSteadyInk}`, make),
    customDepthMaterial: share(kind, () => new MeshDepthMaterial()),
  };
}
