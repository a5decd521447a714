import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { serveModule } from '../../../../test/support/harness.ts';

declare const subject: typeof import('./fixtures/snow-wars-hud.ts');

let page: Page;

beforeAll(async () => {
  const browser = await launchChromium();
  const served = await serveModule('games/snow-wars/test/browser/fixtures/snow-wars-hud.ts');
  page = await served.open(browser, { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  return () => browser.close().finally(served.close);
});

const read = (selector: string) => page.evaluate((selector) => subject.read(selector), selector);

test('a throw costs snow, a hit is marked, and a kill pops, scores and joins the feed as text', async () => {
  const marks = await page.evaluate(() => {
    const { run, names } = subject.open([subject.DUEL[0], { x: 4, z: 0, health: 20 }]);
    const mark = () => document.querySelector<HTMLElement>('[data-hit-marker]:not([hidden])')?.dataset.hitMarker;
    names[1] = '<b>Coal</b>';
    return [0.25, 1, 0.25].map((seconds) => {
      run(seconds, { 0: { throw: seconds < 1 } });
      return mark();
    });
  });
  expect(marks).toEqual(['hit', undefined, 'kill']);
  expect(await read('[data-health]')).toEqual(['96']);
  expect(await read('[data-team-name]')).toEqual(['Bobbles']);
  expect(await read('.snow-side')).toEqual(['1', '0']);
  expect(await read('.snow-pop')).toEqual(['Splat! +1 <b>Coal</b>']);
  expect(await read('[data-feed] > .mine')).toEqual(['You <b>Coal</b>']);
});

test('a team kill and a death credited to nobody are told in words', async () => {
  await page.evaluate(() => {
    const melting = { x: subject.WATER.x - 2, z: subject.WATER.z, y: -0.55, health: 1 };
    subject.open([subject.DUEL[0], melting, { x: 4, z: 0, health: 5 }]).run(0.3, { 0: { throw: true } });
  });
  expect(await read('[data-feed] > *')).toEqual(['You Snowman 2 team −1', 'Snowman 1 melted']);
  expect(await read('.snow-pop')).toEqual(['Teammate! −1 Snowman 2']);
});

test('with too little snow a throw is refused, and I am shown the way home', async () => {
  const refusals = await page.evaluate(() => {
    const { held, run, hud } = subject.open([{ x: 0, z: 0, health: 2.5, healedAt: 0 }]);
    held.add('throw');
    return [1, 2].map(() => {
      run(0.05);
      return hud.isRefused;
    });
  });
  expect(refusals).toEqual([true, false]);
  expect(await read('.snow-remark')).toEqual(['Not enough snow']);
  expect(await read('[data-pointer=home]')).toEqual(['Heals in 15 s']);
});

test('the arc points to where a blow came from, and turns as I turn', async () => {
  const [before, after] = await page.evaluate(() => {
    const { run, draw } = subject.open([subject.DUEL[0], { x: 0, z: 4 }]);
    run(0.3, { 1: { throw: true, yaw: Math.PI } });
    return [subject.EAST, 0].map((yaw) => {
      draw({}, yaw);
      return Number.parseFloat(document.querySelector<HTMLElement>('.snow-arc:not([hidden])')!.style.rotate);
    });
  });
  expect(before).toBeCloseTo(Math.PI / 2, 1);
  expect(after).toBeCloseTo(0, 1);
});

test('water and spikes give a warning', async () => {
  await page.evaluate(() => subject.open([{ x: subject.WATER.x - 2, z: subject.WATER.z, y: -0.55 }]).run(0.1));
  expect(await read('.snow-warning')).toEqual(['Melting! Get out of the water']);
  await page.evaluate(() => subject.open([subject.ARCHWAY]).run(0.1));
  expect(await read('.snow-warning')).toEqual(['Spikes! Get clear']);
});

test('my first buff leads, and a new one says what it does', async () => {
  await page.evaluate(() => {
    const { men, run } = subject.open([{ x: 0, z: 0, buffs: [{ kind: 'speedBoost', givenAt: 0, until: 600 }] }]);
    men[0].buffs = [...men[0].buffs, { kind: 'superSnowball', givenAt: 1, until: 1200 }];
    run(1);
  });
  expect(await read('[data-buff]')).toEqual(['Speed boost 9', 'Super snowball 19']);
  expect(await read('.snow-tip')).toEqual(['Super snowball! Right click to throw one for 17 snow']);
});

test('when I am splatted, a card says by whom until I am back', async () => {
  const fight = await page.evaluateHandle(() => subject.open([{ x: 0, z: 0, health: 5 }, subject.DUEL[1]]));
  await fight.evaluate(({ run }) => run(1.5, { 1: { throw: true, yaw: -subject.EAST } }));
  expect(await read('[data-death]')).toEqual(['Splatted by Snowman 1 Back in 2']);
  expect(await read('[data-scoreboard]')).toHaveLength(1);
  await fight.evaluate(({ run }) => run(2));
  expect(await read('[data-death], [data-scoreboard], [data-health]')).toEqual(['100']);
});

test('teammates are named, and an enemy only when I aim at him with nothing between us', async () => {
  const tags = await page.evaluate(() => {
    const { x, z } = subject.BLOCK;
    const [me, enemy] = [
      { x: x - 5, z },
      { x: x + 5, z },
    ];
    const { draw, men, run } = subject.open([me, enemy, { x: x + 5, z: z + 6 }, { x: x + 5, z: z - 6 }]);
    draw();
    const behindCover = subject.read('.snow-tag');
    men[1].x = x - 2;
    men[0].x = x - 9;
    run(0.05);
    return [behindCover, subject.read('.snow-tag')];
  });
  expect(tags).toEqual([['Snowman 2'], ['Snowman 1', 'Snowman 2']]);
});

test('a free-for-all shows me and my best rival, and a spectator the two leaders', async () => {
  const [mine, watched] = await page.evaluate(() => {
    const { state, play, draw } = subject.open(subject.RANKS.slice(0, 4), { mode: 'free-for-all' });
    for (const [seat, score] of [1, 2, 3, 0].entries()) state.tallies[seat].score = score;
    play(0.05);
    return [0, undefined].map((seat) => {
      draw({ seat });
      return subject.read('.snow-side, [data-team-name], [data-health]');
    });
  });
  expect(mine).toEqual(['100', 'You 1', 'Snowman 2 3']);
  expect(watched).toEqual(['Snowman 2 3', 'Snowman 1 2']);
});

test.for([
  [1280, 720],
  [740, 360],
  [360, 740],
] as const)('at %i by %i the panels keep apart, and the scoreboard holds all 32', async ([width, height]) => {
  await page.setViewportSize({ width, height });
  const { panels, rows } = await page.evaluate(() => {
    const { men, state, names, device, held, run } = subject.open(subject.RANKS);
    const boxes = (selector: string) =>
      [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    names.fill('W'.repeat(24));
    device.value = innerWidth < 800 ? 'touch' : 'keyboard';
    men[0].buffs = subject.buffs('superSnowball', 'infiniteStamina', 'infiniteHealth');
    for (let id = 0; id < 6; id++) state.deaths.push({ id, at: 0, victim: 1, killer: 3, cause: 'shard' });
    held.add('scores');
    run(0.05);
    const panels = boxes('.snow-side, .hud-timer, .snow-caption, .snow-vitals, [data-buff], [data-feed]');
    return { panels: [...panels, new DOMRect(innerWidth - 56, 0, 56, 60)], rows: boxes('.snow-row') };
  });
  const outside = [...panels, ...rows].filter(
    ({ left, top, right, bottom }) => left < 0 || top < 0 || right > width || bottom > height,
  );
  const overlapping = panels.filter((a) =>
    panels.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
  expect({ outside, overlapping }).toEqual({ outside: [], overlapping: [] });
  // A line of 11 px text, which is the smallest that any screen has.
  expect(rows.filter((row) => row.height >= 14)).toHaveLength(32);
});
