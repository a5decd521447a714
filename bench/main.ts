// `npm run bench [-- NAME...]` measures the project's budgets, and exits with 1 if one is missed.
import { cpus } from 'node:os';
import { measureActionGames } from './action-games.ts';
import { besideRelease } from './beside-release.ts';
import { measureBoardAnalysis } from './board-analysis.ts';
import { measureBoardMaps } from './board-maps.ts';
import { measureBoardPeer } from './board-peer.ts';
import { measureControllers } from './controllers.ts';
import { measureDesigns } from './designs.ts';
import { measureEscape } from './escape.ts';
import { measureExtremes } from './extremes.ts';
import { measureFights } from './fights.ts';
import { type Figure, isMet, linesOf } from './figure.ts';
import { measureFrames } from './frames.ts';
import { measureHistory } from './history.ts';
import { measureHorde } from './horde.ts';
import { measureHosting } from './hosting.ts';
import { measureLab, measureProbes, measureSweeps } from './lab.ts';
import { measureLastStand } from './last-stand.ts';
import { measureNetcode } from './netcode.ts';
import { measurePages } from './pages.ts';
import { measurePrograms } from './programs.ts';
import { RELEASE } from './release.ts';
import { measureReplays } from './replays.ts';
import { measureSpeed } from './speed.ts';
import { measureWire } from './wire.ts';
import { measureZombieTowns } from './zombie-towns.ts';

const BENCHMARKS: Record<string, () => Promise<Figure[]>> = {
  speed: besideRelease('speed.ts', measureSpeed, 3),
  netcode: besideRelease('netcode.ts', measureNetcode, 1),
  wire: besideRelease('wire.ts', measureWire, 1),
  replays: measureReplays,
  lab: besideRelease('lab.ts', measureLab, 1),
  sweeps: measureSweeps,
  probes: measureProbes,
  programs: measurePrograms,
  pages: measurePages,
  frames: measureFrames,
  controllers: measureControllers,
  designs: measureDesigns,
  history: measureHistory,
  hosting: besideRelease('hosting.ts', measureHosting, 1),
  board: besideRelease('board-peer.ts', measureBoardPeer, 1),
  'board-maps': measureBoardMaps,
  'board-analysis': measureBoardAnalysis,
  'action-games': measureActionGames,
  extremes: besideRelease('extremes.ts', measureExtremes, 1),
  horde: besideRelease('horde.ts', measureHorde, 2),
  escape: measureEscape,
  fights: besideRelease('fights.ts', measureFights, 2),
  'zombie-towns': measureZombieTowns,
  'last-stand': measureLastStand,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = wanted.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". They are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}. The release is ${RELEASE}.\n`);
for (const name of wanted) {
  for (const figure of await BENCHMARKS[name]!()) {
    console.log(linesOf(figure));
    if (!isMet(figure)) process.exitCode = 1;
  }
}
