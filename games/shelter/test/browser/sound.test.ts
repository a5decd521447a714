import type { Page } from 'playwright-core';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { serveModule } from '../../../../test/support/harness.ts';

declare const subject: typeof import('./fixtures/shelter-sound.ts');

const SILENT_DECIBELS = -70;

let page: Page;

beforeAll(async () => {
  const served = await serveModule('games/shelter/test/browser/fixtures/shelter-sound.ts');
  const browser = await launchChromium();
  page = await served.open(browser, { viewport: { width: 100, height: 100 } });
  return () => browser.close().finally(served.close);
});
beforeEach(() => page.evaluate(() => subject.prefer({ musicVolume: 0.7, effectsVolume: 1 })));

test('each kind of danger raises the music, and zombies beyond a full shield hardly do', async () => {
  const levels = await page.evaluate(async () => {
    subject.prefer({ effectsVolume: 0 });
    const troubles = {
      calm: () => 0,
      besieged: (run) => run.surround(30, 12, 14),
      hunted: (run) => [subject.stepOut(run), run.surround(6, 3, 6)],
      shieldDown: (run) => Object.assign(run.state.shelters[0], { shield: 0 }),
      friendHeld: (run) => Object.assign(run.state.people[1], { holders: 1 }),
      leaving: (run) => Object.assign(run.state, { isLeaving: true }),
    };
    const heard = {};
    for (const [name, arrange] of Object.entries(troubles)) {
      heard[name] = subject.levelsOf(
        await subject.renderRun(4, (run, frame) => void (frame || arrange(run))),
        1.5,
      ).left;
    }
    return heard;
  });
  const { calm, besieged, ...dangers } = levels;
  expect(calm).toBeGreaterThan(-40);
  for (const [name, level] of Object.entries(dangers)) {
    expect(level, name).toBeGreaterThan(calm + 2);
    expect(level, name).toBeGreaterThan(besieged + 1);
  }
});

test('the music eases off slowly once the danger has passed, and is in D minor', async () => {
  const { just, later, strengths } = await page.evaluate(async () => {
    subject.prefer({ effectsVolume: 0 });
    const freed = (run, frame) => void Object.assign(run.me, { holders: frame < 12 ? 1 : 0 });
    const [short, long] = [await subject.renderRun(4, freed), await subject.renderRun(14, freed)];
    const strengths = Array.from({ length: 12 }, (_, semitone) => subject.strengthOf(long, 69 + semitone));
    return { just: subject.levelsOf(short, 2).left, later: subject.levelsOf(long, 11.5).left, strengths };
  });
  expect(just).toBeGreaterThan(later + 3);
  // B, E flat, F sharp and A flat, counting from A.
  const outOfKey = [2, 6, 9, 11].reduce((sum, semitone) => sum + strengths[semitone]!, 0);
  expect(outOfKey / strengths.reduce((sum, strength) => sum + strength)).toBeLessThan(0.1);
});

test("a friend's death brings the lament, and the ending is in the major only if someone got out", async () => {
  const { friend, stranger, out, overrun } = await page.evaluate(async () => {
    subject.prefer({ effectsVolume: 0 });
    const [bFlat, a, fSharp, f] = [82, 81, 78, 77];
    const share = async (seconds, pitch, rival, arrange) => {
      const heard = await subject.renderRun(seconds, (run, frame) => void (frame === 1 && arrange(run)));
      return subject.strengthOf(heard, pitch) / subject.strengthOf(heard, rival);
    };
    const death = (isNews) => share(1.6, bFlat, a, ({ state, me }) => subject.record(state, 'death', me, { isNews }));
    const ending = (fate) =>
      share(5, fSharp, f, ({ state, me }) => [
        Object.assign(me, { fate }),
        Object.assign(state, { overAt: state.tick }),
      ]);
    return {
      friend: await death(true),
      stranger: await death(false),
      out: await ending('escaped'),
      overrun: await ending('eaten'),
    };
  });
  expect(friend).toBeGreaterThan(2);
  expect(stranger).toBeLessThan(0.5);
  expect(out).toBeGreaterThan(2);
  expect(overrun).toBeLessThan(0.5);
});

test('every effect can be heard, and none clips', async () => {
  const effects = await page.evaluate(async () => {
    const effects = [];
    for (const [name, { sound }] of Object.entries(subject.SOUNDS)) {
      const played = await subject.render(1, (mixer) => (frame) => frame === 3 && mixer.channel('effects').play(sound));
      effects.push({ name, ...subject.levelsOf(played) });
    }
    return effects;
  });
  for (const { name, peak } of effects) {
    expect(peak, name).toBeLessThan(-1);
    expect(peak, name).toBeGreaterThan(-32);
  }
});

test('a shout on my left is louder in my left ear, and a far one is quieter', async () => {
  const [left, right, far] = await page.evaluate(() => {
    subject.prefer({ musicVolume: 0 });
    const heardAt = (east: number) =>
      subject.renderRun(1, (run, frame) => {
        subject.stepOut(run);
        const friend = run.put(run.state.people[1], { x: run.me.x + east, z: run.me.z });
        if (frame === 3) subject.shout(run.state, friend, 'hello');
      });
    return Promise.all([-7, 7, 22].map(async (east) => subject.levelsOf(await heardAt(east))));
  });
  expect(left!.left).toBeGreaterThan(left!.right + 8);
  expect(right!.right).toBeGreaterThan(right!.left + 8);
  expect(far!.right).toBeLessThan(right!.right - 8);
  expect(far!.right).toBeGreaterThan(SILENT_DECIBELS);
});

test('my shot is heard as soon as it is predicted, and only once, and an empty gun clicks', async () => {
  const { shot, after, click, idle } = await page.evaluate(async () => {
    subject.prefer({ musicVolume: 0 });
    const peak = async (seconds, from, direct) => {
      const heard = await subject.renderRun(seconds, (run, frame) => subject.stepOut(run) && direct(run, frame));
      return subject.levelsOf(heard, from).peak;
    };
    // The server's word comes later, and a tick out.
    const fire = ({ me, state }, frame) => {
      if (frame === 3) me.shotAt = state.tick;
      if (frame !== 8) return;
      me.shotAt++;
      subject.record(state, 'shot', me, { who: me.id });
    };
    return {
      shot: await peak(0.4, 0, fire),
      after: await peak(1.2, 0.8, fire),
      click: await peak(0.4, 0, (_, frame) => ({ isEmptyPull: frame === 3 })),
      idle: await peak(0.4, 0, () => ({})),
    };
  });
  expect(shot).toBeGreaterThan(-12);
  expect(after).toBeLessThan(shot - 20);
  expect(click).toBeGreaterThan(-25);
  expect(idle).toBeLessThan(SILENT_DECIBELS);
});

test('a thousand zombies round a fallen shield do not clip at full volume, and groan little louder than thirty', async () => {
  const { fight, thousand, thirty } = await page.evaluate(async () => {
    const groans = async (count) =>
      subject.levelsOf(
        await subject.renderRun(4, (run, frame) => void (frame || [subject.stepOut(run), run.surround(count, 2, 14)])),
      ).left;
    subject.prefer({ musicVolume: 1 });
    const fight = await subject.renderRun(4, (run, frame) => {
      if (!frame) run.surround(1000, 1, 20);
      if (frame === 12) run.state.shelters[0].shield = 0.001;
      return { input: { shoot: true } };
    });
    subject.prefer({ musicVolume: 0 });
    return { fight: subject.levelsOf(fight), thousand: await groans(1000), thirty: await groans(30) };
  });
  expect(fight.peak).toBeLessThan(0);
  expect(fight.left).toSatisfy((level) => level > -28 && level < -10);
  expect(thirty).toBeGreaterThan(-45);
  expect(thousand).toBeLessThan(thirty + 8);
});

test.for(['paused', 'left'] as const)('a run that is %s falls silent', async (phase) => {
  const [during, after] = await page.evaluate(async (phase) => {
    const heard = await subject.renderRun(2.5, (_, frame) => (frame < 10 ? { input: { shoot: true } } : { phase }));
    return [0, 2].map((from) => subject.levelsOf(heard, from).peak);
  }, phase);
  expect(during).toBeGreaterThan(-20);
  expect(after).toBeLessThan(SILENT_DECIBELS);
});
