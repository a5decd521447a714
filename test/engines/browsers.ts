// Starts Firefox or WebKit under WebDriver. Each has a virtual screen, where Mesa draws WebGL 2 in software.
import { spawn } from 'node:child_process';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { freePort, Program, scratchFolder } from '../support/processes.ts';
import { PROGRAMS } from './install.ts';

const QUIET_FIREFOX = {
  'app.update.auto': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // Nothing may go round the proxy, not even a look-up of a name.
  'network.dns.disabled': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
};

const SOFTWARE_GRAPHICS = {
  LIBGL_ALWAYS_SOFTWARE: '1',
  // Few frames are drawn, so optimising a shader takes longer than it saves.
  GALLIVM_PERF: 'nopt',
  // Otherwise the software GPU also draws the pages, which is far slower.
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

export const ENGINES = {
  Firefox: {
    driver: (port) => [PROGRAMS.geckodriver, ['--port', `${port}`, '--websocket-port', '0']],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: PROGRAMS.firefox,
        prefs: { ...QUIET_FIREFOX, 'dom.security.https_first': false },
      },
    },
  },
  WebKit: {
    driver: (port) => [PROGRAMS.webKitDriver, [`--port=${port}`, '--host=127.0.0.1']],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

/** All its traffic goes to the proxy at `address`. `afterwards` is given each step of ending it, the last one first. */
export async function launch(name, address, afterwards) {
  const { driver: command, capabilities } = ENGINES[name];
  const home = scratchFolder(afterwards);
  const screen = new Program(PROGRAMS.xvfb, ['-displayfd', '1', '-screen', '0', '1280x900x24'], /^\d+\n/m);
  afterwards(() => screen.stop('SIGTERM'));
  const [display] = /^\d+$/m.exec((await screen.start()).output);

  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DISPLAY: `:${display}`, ...SOFTWARE_GRAPHICS };
  const service = spawn(...command(port), { env, stdio: 'ignore' });
  afterwards(() => service.kill());
  const server = `http://127.0.0.1:${port}`;
  await waitForServer(server, 60_000);

  const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address };
  const builder = new Builder().disableEnvironmentOverrides().usingServer(server);
  const driver = await builder.withCapabilities({ ...capabilities, proxy, timeouts: { script: 120_000 } }).build();
  afterwards(() => driver.quit());
  return driver;
}
