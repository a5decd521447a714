// A texture that a shader declares and is never given draws nothing, and raises no error.
import { ShaderLib, Texture } from 'three';
import { expect, test } from 'vitest';
import { materialsOf } from '../../undead/figures/materials.ts';

test.each(Object.entries(materialsOf(new Texture(), new Texture())))(
  "the %s's shader is given every texture that it reads",
  (_, material) => {
    const { vertexShader, fragmentShader } = ShaderLib.basic;
    const shader = { vertexShader, fragmentShader, uniforms: {} };
    material.onBeforeCompile(shader);
    const declared = (shader.vertexShader + shader.fragmentShader).match(/(?<=sampler2D )\w+/g);
    expect(Object.keys(shader.uniforms)).toEqual(expect.arrayContaining(declared));
  },
);
