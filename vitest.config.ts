import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const PLAY_TESTS = 'games/*/test/browser/play.test.ts';
const COMMAND_TESTS = ['test/{cli,library}/*.test.ts', 'test/lab/command.test.ts', 'games/*/test/commands.test.ts'];

const inNode = { setupFiles: ['test/support/setup.ts'], testTimeout: 120_000, hookTimeout: 60_000 };
const inBrowser = {
  globalSetup: ['test/support/install-chromium.ts'],
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
  // Node runs the build itself, which is faster than through Vitest's module runner.
  server: { deps: { external: [/\/dist\//] } },
};

const projects = {
  unit: {
    ...inNode,
    include: ['test/**/*.test.ts', 'games/*/test/*.test.ts'],
    exclude: ['test/{server,browser,engines,cluster,package}/**', ...COMMAND_TESTS],
    // Loading and warming up the games again for each file would take longer than most files' tests.
    isolate: false,
  },
  commands: { ...inNode, include: COMMAND_TESTS, isolate: false },
  server: { ...inNode, include: ['test/server/**/*.test.ts'], isolate: false },
  play: { ...inBrowser, include: [PLAY_TESTS], isolate: false },
  browser: {
    ...inBrowser,
    include: ['test/browser/*.test.ts', 'games/*/test/browser/*.test.ts'],
    exclude: [PLAY_TESTS],
    isolate: false,
  },
  engines: { ...inBrowser, globalSetup: ['test/engines/install.ts'], include: ['test/engines/*.test.ts'] },
  cluster: { ...inBrowser, include: ['test/cluster/**/*.test.ts'], testTimeout: 600_000 },
  package: { ...inBrowser, include: ['test/package/*.test.ts'], testTimeout: 600_000 },
};

export default defineConfig({
  test: {
    // Vitest would leave one of two cores idle.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: Object.entries(projects).map(([name, project]) => ({ test: { name, ...project } })),
  },
});
