// A page that records what a real server sends it, and then plays that back at 60 frames a second with no waiting, so
// that its thread does nothing but frames.
import type { Browser, CDPSession, Page } from 'playwright-core';
import { countGpuWork, UNPAINTED } from '../test/support/page-probes.ts';
import { visit } from '../test/support/visitor.ts';

export interface Table {
  game: string;
  seats: number;
  mode?: string | undefined;
  map?: string | undefined;
}

export type Graphics = 'low' | 'high';

export interface GpuWork {
  triangles: number;
  drawCalls: number;
}

/** From `startRecording()` on, the page's clock and timers stop, and it sends nothing, so that a bot plays its seat. */
const RECORDER = `{
  const readClock = performance.now.bind(performance);
  const messages = [];
  let time;
  window.startRecording = () => { time = readClock(); };
  window.secondsRecorded = () => ((messages.at(-1)?.at ?? time) - time) / 1000;
  performance.now = () => time ?? readClock();
  const repeat = setInterval;
  window.setInterval = (work, milliseconds) => repeat(() => time === undefined && work(), milliseconds);
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', (event) => {
        if (time === undefined || !event.isTrusted) return;
        event.stopImmediatePropagation();
        messages.push({ at: readClock(), socket: this, event: new MessageEvent('message', { data: event.data }) });
      });
    }
    send(data) { if (time === undefined) super.send(data); }
  };
  window.playFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      time += 1000 / 60;
      while (messages[0].at <= time) messages[0].socket.dispatchEvent(messages.shift().event);
      drawFrame();
    }
  };
  // Clearing and copying pictures are the GPU's work, which without one the page would wait for.
  WebGL2RenderingContext.prototype.clear = () => {};
  WebGL2RenderingContext.prototype.generateMipmap = () => {};
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
    if (!source.dataset?.engine) drawImage.call(this, source, ...place);
  };
  // Sounds are scheduled by the audio clock, which would not keep up.
  window.AudioContext = undefined;
}`;

export const preferring = (graphics: Graphics): string =>
  `localStorage.setItem('rumpus.preferences', '{"format":1,"graphics":"${graphics}"}');
  dispatchEvent(new StorageEvent('storage', { key: 'rumpus.preferences' }))`;

/** Hosts a room and starts its match, with bots in the other seats. */
export async function hostTable(browser: Browser, port: number, table: Table, scripts: unknown[]) {
  const player = await visit(browser, `http://party.test:${port}/`, {
    scripts: [...UNPAINTED, ...scripts],
    viewport: { width: 1280, height: 720 },
  });
  await player.hostAs('Ana');
  await player.pick('Game', table.game);
  if (table.mode) await player.pick('Mode', table.mode);
  if (table.map) await player.pick('Map', table.map);
  await player.pick('Seats', `${table.seats}`);
  await player.press('Start');
  await player.untilPhase('playing');
  await player.page.waitForFunction('rumpusView()', undefined, { polling: 50 });
  return player;
}

export class RecordedMatch {
  private constructor(
    private readonly page: Page,
    readonly session: CDPSession,
    readonly close: () => Promise<void>,
  ) {}

  static async record(browser: Browser, port: number, table: Table, graphics: Graphics, seconds: number) {
    const { page, errors, leave } = await hostTable(browser, port, table, [preferring(graphics), RECORDER]);
    await page.evaluate('startRecording()');
    await page.waitForFunction((wanted) => Object(globalThis).secondsRecorded() > wanted, seconds, { polling: 500 });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    return new RecordedMatch(page, session, async () => {
      await leave();
      if (errors.length) throw new Error(`The page threw. ${errors.join(' ')}`);
    });
  }

  /** The processor time of the page's thread for each frame, in milliseconds, less its styles and layout. */
  async time(frames: number): Promise<number> {
    const before = await this.scriptSeconds();
    await this.page.evaluate(`playFrames(${frames})`);
    return (((await this.scriptSeconds()) - before) * 1000) / frames;
  }

  /** The bytes allocated in each frame, whether or not they have been collected since. */
  async garbage(frames: number): Promise<number> {
    const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    await this.session.send('HeapProfiler.startSampling', { samplingInterval: 4096, ...collected });
    await this.page.evaluate(`playFrames(${frames})`);
    const { head } = (await this.session.send('HeapProfiler.stopSampling')).profile;
    const bytesIn = ({ selfSize, children }: typeof head): number =>
      children.reduce((sum, child) => sum + bytesIn(child), selfSize);
    return bytesIn(head) / frames;
  }

  /** The most in any frame. Counting slows the page from then on. */
  async gpuWork(frames: number): Promise<GpuWork> {
    await this.page.evaluate(countGpuWork);
    return this.page.evaluate((count) => {
      const { gpu, playFrames } = Object(globalThis);
      const most = { triangles: 0, drawCalls: 0 };
      for (let frame = 0; frame < count; frame++) {
        Object.assign(gpu, { triangles: 0, drawCalls: 0 });
        playFrames(1);
        most.triangles = Math.max(most.triangles, gpu.triangles);
        most.drawCalls = Math.max(most.drawCalls, gpu.drawCalls);
      }
      return most;
    }, frames);
  }

  private async scriptSeconds(): Promise<number> {
    const { metrics } = await this.session.send('Performance.getMetrics');
    const read = (wanted: string): number => metrics.find(({ name }) => name === wanted)!.value;
    return read('ThreadTime') - read('LayoutDuration') - read('RecalcStyleDuration');
  }
}
