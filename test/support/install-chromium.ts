// Runs once before the browser tests: installs a browser if there is none, or says what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.ts';

const APT = 'apt-get update -qq && apt-get install -y -qq chromium';
const PLAYWRIGHT = 'npx playwright-core install chromium';

export default function installChromium() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  for (const command of canUseApt ? [APT, PLAYWRIGHT] : [PLAYWRIGHT]) {
    if (findChromium()) return;
    console.error(`No Chromium or Chrome was found. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  if (findChromium()) return;
  throw new Error(
    'The browser tests need Chromium or Google Chrome. Install one (on Debian: sudo apt-get install chromium), ' +
      'or set CHROME_PATH to its program.',
  );
}
