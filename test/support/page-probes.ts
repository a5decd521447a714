// Scripts that run in a page before its own, so that a test can draw on demand and count what the GPU is given.

/** Software WebGL takes up to a second a frame. With this, frames happen only when `drawFrame()` is called. */
export function drawOnDemand() {
  let waiting = new Map();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.drawFrame = () => {
    const due = waiting;
    waiting = new Map();
    for (const callback of due.values()) callback(performance.now());
  };
}

/** Scenes are still built, uploaded and handed to WebGL, but no pixel is filled, which is most of a frame's time. */
export function skipPainting() {
  for (const kind of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
    WebGL2RenderingContext.prototype[`draw${kind}`] = () => {};
  }
}

/**
 * A transparent page is laid out and takes presses as usual, but Chromium paints none of it. A check of what can be
 * seen sets `window.transparency.disabled` while it looks. Endless animations are paused, since each costs every frame.
 */
function makeTransparent() {
  window.transparency = new CSSStyleSheet();
  window.transparency.replaceSync(':root, dialog, ::backdrop { opacity: 0 !important }');
  document.adoptedStyleSheets.push(window.transparency);
  addEventListener('animationstart', ({ target }) => {
    for (const each of target.getAnimations({ subtree: true }))
      if (each.effect.getTiming().iterations === Number.POSITIVE_INFINITY) each.pause();
  });
}

/** Every sound is still made, with a sixth of the samples. */
function coarsenSound() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 8000, latencyHint: 'playback' });
    }
  };
}

/** For a page whose pixels and sound no test takes in. They halve its cost. */
export const UNPAINTED = [skipPainting, makeTransparent, coarsenSound];

/** Presses Play as soon as a prelude or a game's card offers it. */
export function passPreludes() {
  const watcher = new MutationObserver(() => document.querySelector('.prelude-go, .lesson-go')?.click());
  watcher.observe(document, { childList: true, subtree: true });
}

/** A test presses faster than a person could read, so each press is dated a second later. It is then no double press. */
export function pressSlowly() {
  let presses = 0;
  for (const type of ['pointerdown', 'keydown']) {
    const redate = (event) => Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + 1000 * ++presses });
    addEventListener(type, redate, { capture: true });
  }
}

/** Sounds and effects vary by chance. With this, they vary in the same way on every run. */
export function seedChance(seed) {
  let state = seed;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Counts at the WebGL context itself, into `window.gpu`. */
export function countGpuWork() {
  const gl = WebGL2RenderingContext.prototype;
  window.gpu = { drawCalls: 0, triangles: 0, objects: 0 };
  // No inner function may have a name: the benchmark's loader would wrap it in a helper that the page has not got.
  const counted = [
    ...['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced'].map((kind) => [`draw${kind}`, 'drawCalls', 1]),
    ...['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer'].flatMap((kind) => [
      [`create${kind}`, 'objects', 1],
      [`delete${kind}`, 'objects', -1],
    ]),
  ];
  for (const [method, figure, change] of counted) {
    gl[method] = new Proxy(gl[method], {
      apply(original, context, call) {
        window.gpu[figure] += change;
        if (figure === 'drawCalls' && call[0] === context.TRIANGLES) {
          const corners = call[method.includes('Arrays') ? 2 : 1];
          window.gpu.triangles += (corners / 3) * (method.endsWith('Instanced') ? call.at(-1) : 1);
        }
        return original.apply(context, call);
      },
    });
  }
}

/** The page's clock runs only while `window.isTimeRunning`, so that a slow machine cannot let a prelude run out. */
export function stopClock() {
  const real = performance.now.bind(performance);
  let [time, readAt] = [0, real()];
  performance.now = () => {
    const now = real();
    if (window.isTimeRunning || !document.querySelector('.prelude-act')) time += now - readAt;
    readAt = now;
    return time;
  };
}
