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

/** Counts at the WebGL context itself, into `window.gpu`. */
export function countGpuWork() {
  const gl = WebGL2RenderingContext.prototype;
  window.gpu = { drawCalls: 0, objects: 0 };
  const count = (method, figure, change) => {
    gl[method] = new Proxy(gl[method], {
      apply(original, context, call) {
        window.gpu[figure] += change;
        return original.apply(context, call);
      },
    });
  };
  for (const kind of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced'])
    count(`draw${kind}`, 'drawCalls', 1);
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    count(`create${kind}`, 'objects', 1);
    count(`delete${kind}`, 'objects', -1);
  }
}
