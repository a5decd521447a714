// At localhost, as over HTTPS, solo play and the workshop need no server once one of them has been visited.
import { expect, onTestFinished, test } from 'vitest';
import { serveBuild } from '../support/built-server.js';
import { UNPAINTED } from '../support/page-probes.ts';
import { visit } from '../support/visitor.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const buildOf = ({ page }) => page.locator('meta[name=rumpus-build]').getAttribute('content');

test('a game that was never opened plays with the server gone, and an upgrade still reaches the open tab', async () => {
  const first = await serveBuild({ build: 'first' });
  const origin = `http://localhost:${first.port}`;
  const ana = await visit(arcade.browser, `${origin}/lab`, { scripts: UNPAINTED });
  onTestFinished(() => ana.leave());
  await ana.page.waitForFunction(() => navigator.serviceWorker.controller, undefined, {
    polling: 200,
    timeout: 180_000,
  });
  await first.close();

  await ana.page.goto(`${origin}/play/king-of-the-apocalypse`);
  await ana.untilPhase('playing');
  await ana.page.goto(`${origin}/editor/snow-wars`);
  await ana.page.getByText('Ready to play').waitFor();
  expect(await buildOf(ana)).toBe('first');

  const second = await serveBuild({ build: 'second', port: first.port });
  onTestFinished(() => second.close());
  await Promise.all([ana.page.waitForEvent('load'), ana.setHidden(false)]);
  expect([await buildOf(ana), ana.errors]).toEqual(['second', []]);
});
