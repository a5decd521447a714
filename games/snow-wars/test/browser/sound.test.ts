import type { Page } from 'playwright-core';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { serveModule } from '../../../../test/support/harness.ts';

declare const subject: typeof import('./fixtures/snow-wars-sound.ts');

const SILENT_DECIBELS = -70;

let page: Page;

beforeAll(async () => {
  const served = await serveModule('games/snow-wars/test/browser/fixtures/snow-wars-sound.ts');
  const browser = await launchChromium();
  page = await served.open(browser, { viewport: { width: 100, height: 100 } });
  return () => browser.close().finally(served.close);
});
beforeEach(() => page.evaluate(() => subject.prefer({ musicVolume: 0.7, effectsVolume: 1 })));

test('the tune is in G major, and the effects that matter stand above it', async () => {
  const { music, strengths, effects } = await page.evaluate(async () => {
    const tune = await subject.renderFight(6, [subject.DUEL]);
    const effects = [];
    for (const [name, { sound }] of Object.entries(subject.SOUNDS)) {
      const played = await subject.render(name.endsWith('Fanfare') ? 2 : 1, (mixer) => (frame) => {
        if (frame === 3) mixer.channel('effects').play(sound);
      });
      effects.push({ name, ...subject.levelsOf(played) });
    }
    const strengths = Array.from({ length: 12 }, (_, semitone) => subject.strengthOf(tune, 67 + semitone));
    return { music: subject.levelsOf(tune), strengths, effects };
  });
  expect(music.left).toBeGreaterThan(-34);
  expect(Math.abs(music.left - music.right)).toBeLessThan(2);
  const outOfKey = [1, 3, 6, 8, 10].reduce((sum, semitone) => sum + strengths[semitone]!, 0);
  expect(outOfKey / strengths.reduce((sum, strength) => sum + strength)).toBeLessThan(0.1);
  for (const { name, peak, loudest } of effects) {
    expect(peak, name).toBeLessThan(-1);
    if (/Step|patter/.test(name)) expect(peak, name).toBeGreaterThan(music.left + 6);
    else expect(loudest, name).toBeGreaterThan(music.left + 3);
  }
});

test('thirty-two snowmen throwing super snowballs at full volume do not clip', async () => {
  const { peak, left } = await page.evaluate(async () => {
    subject.prefer({ musicVolume: 1 });
    const places = subject.RANKS.map((place) => ({ ...place, buffs: subject.buffs('superSnowball', 'infiniteAmmo') }));
    const inputs = places.map((_, seat) => ({ throwSuper: true, moveZ: 1, yaw: subject.EAST * (seat % 2 ? -1 : 1) }));
    return subject.levelsOf(await subject.renderFight(3, [places], () => ({ inputs })));
  });
  expect(peak).toBeLessThan(0);
  expect(left).toBeGreaterThan(-25);
  expect(left).toBeLessThan(-10);
});

test('a snowman on my left is louder in my left ear, and a far one is quieter', async () => {
  const [left, right, far] = await page.evaluate(() => {
    subject.prefer({ musicVolume: 0 });
    const lob = (frame: number) => ({ inputs: { 1: { throw: frame === 3, pitch: 1 } } });
    const heardAt = (z: number) => subject.renderFight(1, [[subject.DUEL[0], { x: 0, z }]], lob);
    return Promise.all([-4, 4, 18].map(async (z) => subject.levelsOf(await heardAt(z))));
  });
  expect(left!.left).toBeGreaterThan(left!.right + 8);
  expect(right!.right).toBeGreaterThan(right!.left + 8);
  expect(far!.right).toBeLessThan(right!.right - 8);
  expect(far!.right).toBeGreaterThan(SILENT_DECIBELS);
});

test('a refused throw buzzes', async () => {
  const [refused, idle] = await page.evaluate(() => {
    subject.prefer({ musicVolume: 0 });
    const heard = (at: number) => subject.renderFight(1, [subject.DUEL], (frame) => ({ isRefused: frame === at }));
    return Promise.all([3, -1].map(async (at) => subject.levelsOf(await heard(at)).peak));
  });
  expect(refused).toBeGreaterThan(-25);
  expect(idle).toBeLessThan(SILENT_DECIBELS);
});

test.for(['paused', 'left'] as const)('a fight that is %s falls silent', async (phase) => {
  const [during, after] = await page.evaluate(async (phase) => {
    const inputs = { 0: { throw: true } };
    const heard = await subject.renderFight(2.5, [subject.DUEL], (frame) => (frame < 10 ? { inputs } : { phase }));
    return [0, 2].map((from) => subject.levelsOf(heard, from).peak);
  }, phase);
  expect(during).toBeGreaterThan(-20);
  expect(after).toBeLessThan(SILENT_DECIBELS);
});
