// Runs once before these tests: installs Firefox, WebKit and their drivers if they are missing, or says what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri libegl1 libgles2 libgl1';
const FOLDER = resolve('node_modules/.cache/geckodriver');

export const PROGRAMS = {
  firefox: '/usr/bin/firefox-esr',
  geckodriver: `${FOLDER}/bin/geckodriver`,
  webKitDriver: '/usr/bin/WebKitWebDriver',
  xvfb: '/usr/bin/Xvfb',
};

function provide(programs, command, canRun) {
  if (programs.every(existsSync)) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (canRun) spawnSync(command, { shell: true, stdio: 'inherit', env });
  const missing = programs.filter((program) => !existsSync(program));
  if (missing.length) throw new Error(`These tests need ${missing.join(' and ')}. On Debian, run: ${command}`);
}

export default function installEngines() {
  const { firefox, geckodriver, webKitDriver, xvfb } = PROGRAMS;
  const apt = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${PACKAGES}`;
  provide([firefox, webKitDriver, xvfb], apt, process.getuid?.() === 0);
  // Debian has no geckodriver.
  provide([geckodriver], `micromamba create -y -q -p "${FOLDER}" -c conda-forge geckodriver`, true);
}
