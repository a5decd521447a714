import { expect, test } from 'vitest';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

function recordViolations() {
  window.violations = [];
  addEventListener('securitypolicyviolation', (event) =>
    window.violations.push(`${event.violatedDirective} ${event.blockedURI}`),
  );
}

test.each([
  ['/', 'Host a room'],
  ['/editor', 'Undo'],
  ['/lab', 'Run'],
])('%s keeps to its own security policy', async (path, name) => {
  const { page } = await arcade.visit(path, { scripts: [recordViolations] });
  await page.getByRole('button', { name, exact: true }).waitFor();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});
