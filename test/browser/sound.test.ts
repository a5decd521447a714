import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { serveModule } from '../support/harness.ts';

declare const subject: typeof import('./fixtures/sound.ts');

const SILENT_DECIBELS = -70;

let browser: Browser;
let served: Awaited<ReturnType<typeof serveModule>>;
let page: Page;
const errors: Error[] = [];

beforeAll(async () => {
  [browser, served] = await Promise.all([launchChromium(), serveModule('test/browser/fixtures/sound.ts')]);
});
beforeEach(async () => {
  page = await served.open(browser, { viewport: { width: 100, height: 100 } });
  page.on('pageerror', (error) => errors.push(error));
});
afterEach(async () => {
  await page.close();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  served.close();
});

test('the theme is in key, and the effects that matter stand above it', async () => {
  const { music, strengths, effects } = await page.evaluate(async () => {
    const theme = await subject.renderChase(8, 300, () => 'playing');
    const effects: Record<string, ReturnType<typeof subject.levelsOf>> = {};
    for (const [name, { sound }] of Object.entries(subject.SOUNDS)) {
      const played = await subject.render(name.endsWith('Fanfare') ? 4 : 1, (mixer) => (frame) => {
        if (frame === 3) mixer.channel('effects').play(sound);
      });
      effects[name] = subject.levelsOf(played);
    }
    const strengths = Array.from({ length: 12 }, (_, semitone) => subject.strengthOf(theme, 72 + semitone));
    return { music: subject.levelsOf(theme), strengths, effects };
  });
  expect(music.left).toBeGreaterThan(-32);
  expect(Math.abs(music.left - music.right)).toBeLessThan(2);
  const total = (semitones: number[]) => semitones.reduce((sum, semitone) => sum + strengths[semitone]!, 0);
  expect(total([0, 2, 4, 5, 7, 8, 9, 11])).toBeGreaterThan(total([1, 3, 6, 10]) * 10);
  for (const [name, { peak, loudest }] of Object.entries(effects)) {
    expect(peak, name).toBeLessThan(-1);
    if (['step', 'squelch', 'puff'].includes(name)) expect(peak, name).toBeGreaterThan(music.left + 6);
    else expect(loudest, name).toBeGreaterThan(music.left + 3);
  }
});

test('everything at once, at full volume, does not clip', async () => {
  const { peak } = await page.evaluate(async () => {
    subject.prefer({ musicVolume: 1 });
    const din = await subject.render(2, (mixer) => (frame) => {
      if (frame < 3 || frame > 6) return;
      for (const { sound } of Object.values(subject.SOUNDS)) mixer.channel('effects').play(sound);
    });
    return subject.levelsOf(din);
  });
  expect(peak).toBeLessThan(0);
});

test('a rival on the left is louder in the left ear, and a far one is quieter', async () => {
  const [left, right, far] = await page.evaluate(async () => {
    subject.prefer({ musicVolume: 0 });
    const levels = [];
    for (const x of [-3, 3, 15]) {
      const heard = await subject.renderChase(1, 1000, ({ own, rival }) => {
        Object.assign(rival, { x: own.x + x, z: own.z, vx: 6 });
        return 'playing';
      });
      levels.push(subject.levelsOf(heard));
    }
    return levels;
  });
  expect(left!.left).toBeGreaterThan(left!.right + 10);
  expect(right!.right).toBeGreaterThan(right!.left + 10);
  expect(far!.right).toBeLessThan(right!.right - 10);
  expect(far!.right).toBeGreaterThan(SILENT_DECIBELS);
});

test('the music is faster in the frenzy, and faster still at the end', async () => {
  const [early, frenzy, last] = await page.evaluate(async () => {
    subject.prefer({ effectsVolume: 0 });
    const tempos = [];
    for (const tick of [300, 7600, 10_560])
      tempos.push(subject.tempoOf(await subject.renderChase(6, tick, () => 'playing')));
    return tempos;
  });
  expect(Math.abs(early! - 120)).toBeLessThan(4);
  expect(frenzy).toBeGreaterThan(early! * 1.15);
  expect(last).toBeGreaterThan(frenzy! * 1.08);
});

test('there is music while everyone gathers', async () => {
  const { left } = await page.evaluate(async () =>
    subject.levelsOf(await subject.renderChase(2, 0, () => 'gathering')),
  );
  expect(left).toBeGreaterThan(-38);
});

test('each contestant is heard in a voice of her own, and her monster in a deeper one', async () => {
  const voices = await page.evaluate(async () => {
    const heard = [];
    for (const { voice } of subject.CONTESTANTS) {
      const pair = [];
      for (const isMonster of [false, true]) {
        const cry = await subject.render(1, (mixer) => (frame) => {
          if (frame === 1) mixer.channel('effects').play(subject.cryOf(voice, 'coo', isMonster));
        });
        const strengths = Array.from({ length: 56 }, (_, step) => subject.strengthOf(cry, 32 + step));
        const total = strengths.reduce((sum, strength) => sum + strength);
        const pitch = strengths.reduce((sum, strength, step) => sum + (32 + step) * strength, 0) / total;
        pair.push({ pitch, loudest: subject.levelsOf(cry).loudest });
      }
      heard.push(pair);
    }
    return heard;
  });
  for (const [sweet, monster] of voices) {
    expect(Math.min(sweet!.loudest, monster!.loudest)).toBeGreaterThan(-30);
    expect(monster!.pitch).toBeLessThan(sweet!.pitch - 2);
  }
  expect(new Set(voices.map(([sweet]) => Math.round(sweet!.pitch))).size).toBeGreaterThanOrEqual(6);
});

test.for(['paused', 'left', 'turned down'] as const)('a match that is %s falls silent', async (how) => {
  const [before, after] = await page.evaluate(async (how) => {
    const heard = await subject.renderChase(2.5, 1000, ({ own }, frame) => {
      own.vx = 6;
      if (frame < 10) return 'playing';
      if (how !== 'turned down') return how;
      subject.prefer({ musicVolume: 0, effectsVolume: 0 });
      return 'playing';
    });
    return [subject.levelsOf(heard).peak, subject.levelsOf(heard, 2).peak];
  }, how);
  expect(before).toBeGreaterThan(-20);
  expect(after).toBeLessThan(SILENT_DECIBELS);
});

test('a match leaves no nodes behind', async () => {
  const nodes = await page.evaluateHandle(async () => {
    let connected: Set<AudioNode> | undefined;
    await subject.renderChase(4, 100, ({ own }, frame) => {
      connected ??= subject.watchNodes();
      own.vx = 6;
      return frame < 18 ? 'playing' : 'left';
    });
    return connected!;
  });
  await expect.poll(() => nodes.evaluate(({ size }) => size)).toBe(0);
});

test('sound starts at the first tap with no backlog, and stops in a hidden tab', async () => {
  const tab = await page.evaluateHandle(() => {
    const mixer = subject.createMixer();
    const nodes = subject.watchNodes();
    const count = () => [...nodes].filter((node) => node instanceof OscillatorNode).length;
    const hide = (value: boolean) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    subject.playMenuSound(mixer, 'join');
    return { mixer, count, hide };
  });
  const isAudible = () => tab.evaluate(({ mixer }) => mixer.now() !== undefined);
  expect(await isAudible()).toBe(false);
  await page.mouse.click(10, 10);
  await expect.poll(isAudible).toBe(true);
  const counts = await tab.evaluate(({ mixer, count, hide }) => {
    const backlog = count();
    subject.startLobbyMusic(mixer)();
    const music = count();
    hide(true);
    subject.playMenuSound(mixer, 'error');
    return { backlog, hasMusic: music > 0, whileHidden: count() - music };
  });
  expect(counts).toEqual({ backlog: 0, hasMusic: true, whileHidden: 0 });
  await tab.evaluate(({ hide }) => hide(false));
  await expect.poll(isAudible).toBe(true);
});

test.for(['missing', 'broken'])('the arcade goes on in silence where Web Audio is %s', async (how) => {
  const mixer = await page.evaluateHandle((how) => {
    function broken(): never {
      throw new Error('No sound card');
    }
    Object.assign(window, { AudioContext: how === 'broken' ? broken : undefined });
    return subject.createMixer();
  }, how);
  await page.keyboard.press('a');
  const now = await mixer.evaluate((mixer) => {
    subject.playMenuSound(mixer, 'tap');
    subject.startLobbyMusic(mixer)();
    return mixer.now();
  });
  expect(now).toBeUndefined();
});
