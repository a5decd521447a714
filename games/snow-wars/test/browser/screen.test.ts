import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { serveModule } from '../../../../test/support/harness.ts';
import { countGpuWork, skipPainting } from '../../../../test/support/page-probes.ts';
import { expectWithinBudget } from '../../../../test/support/triangle-budget.ts';
import { snowWars } from '../../rules/game.ts';

declare const subject: typeof import('./fixtures/snow-wars-screen.ts');

let inPage;
let finish;

beforeAll(async () => {
  const served = await serveModule('games/snow-wars/test/browser/fixtures/snow-wars-screen.ts');
  const browser = await launchChromium();
  const page = await served.open(browser, { viewport: { width: 480, height: 270 } });
  const unpainted = await served.open(browser, { viewport: { width: 480, height: 270 } }, skipPainting, countGpuWork);
  const faults: string[] = [];
  // A shader that will not compile is only logged.
  for (const each of [page, unpainted])
    each.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  inPage = (script, argument, isPainted = true) => {
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    return (isPainted ? page : unpainted).evaluate(script, argument);
  };
  finish = () => browser.close().then(served.close);
});
afterAll(() => finish());

const FIELDS = snowWars.modes.flatMap(({ id: mode, maps }) => maps.map((map) => ({ mode, map })));

test.each(FIELDS)('thirty-two players on $map keep to the budgets of draw calls and triangles', async (field) => {
  const { drawCalls, frames, faces } = await inPage(
    async (chosen) => {
      const open = () => subject.open({ ...chosen, players: 32, tuning: { countdownSeconds: 0 } });
      let game = await open();
      const count = () => subject.trianglesOf(() => game.draw(0.1, true));
      const atStart = count();
      game.close();
      game = await open();
      // All in view of seat 0, in every state of repair.
      for (const [seat, snowman] of game.state.snowmen.entries()) {
        Object.assign(snowman, { x: seat ? (seat % 8) - 4 : 0, y: 9, z: seat ? seat - 16 : -22, yaw: 0 });
        snowman.health = 100 - seat * 3;
      }
      game.play(1);
      game.draw(0.1, true);
      const report = {
        ...subject.graphicsReport(),
        faces: subject.widthsOf('carrot').length,
        frames: [atStart, count()],
      };
      game.close();
      return report;
    },
    field,
    false,
  );
  expect(faces).toBe(31);
  expect(drawCalls).toBeLessThanOrEqual(80);
  expectWithinBudget(frames);
});

test('a ball is in the air on the frame of the throw, and is drawn only once', async () => {
  const balls = await inPage(async () => {
    const game = await subject.openParade(1);
    const counts = [{}, { throw: true }, {}, {}].map((input) => {
      game.play(1, [input]);
      return subject.widthsOf('balls').length;
    });
    game.close();
    return counts;
  });
  expect(balls).toEqual([0, 1, 1, 1]);
});

test('a snowman is thinner at low health, and has chunks missing', async () => {
  const { whole, worn, left } = await inPage(async () => {
    const game = await subject.openParade(2);
    const before = subject.widthsOf('belly');
    game.state.snowmen[1].health = 10;
    game.play(90);
    const seen = { whole: before, worn: subject.widthsOf('ruined'), left: subject.widthsOf('belly') };
    game.close();
    return seen;
  });
  expect([whole.length, worn.length, left.length]).toEqual([2, 2, 0]);
  for (const ball of [0, 1]) expect(worn[ball] / whole[ball]).toSatisfy((share) => share > 0.6 && share < 0.85);
});

test('a death leaves pieces for a while, unless it happened while no frames were drawn', async () => {
  const heads = await inPage(async () => {
    const game = await subject.openParade(2);
    const popped = () => subject.facesIn('popped');
    game.state.snowmen[1].health = 1;
    game.play(1, [{ throw: true }]);
    game.play(60);
    const counts = [popped()];
    game.play(360);
    counts.push(popped());
    game.state.snowmen[1].diedAt = game.state.tick;
    for (let tick = 0; tick < 90; tick++) game.match.step();
    game.draw(0.25);
    counts.push(popped());
    game.close();
    return counts;
  });
  expect(heads).toEqual([1, 0, 0]);
});

test('GPU objects stay level from match to match, and each side has its own portrait', async () => {
  const [first, second] = await inPage(async () => {
    const after = async () => {
      const game = await subject.openParade(3);
      game.draw(0.1, true);
      const portraits = new Set([0, 1, 2].map(game.screen.portrait)).size;
      game.close();
      const { geometries, textures, programs } = subject.graphicsReport();
      return { geometries, textures, programs, portraits, elements: document.querySelectorAll('*').length };
    };
    return [await after(), await after()];
  });
  expect(second).toEqual(first);
  expect(first).toMatchObject({ geometries: 0, portraits: 2 });
});
