// Runs a benchmark that the release has too. Each side runs its own copy, in a new process, and figures are paired by name.
import { execFileSync } from 'node:child_process';
import type { Figure } from './figure.ts';
import { ROOT, releaseFolder } from './release.ts';

function figuresIn(folder: string, file: string, measure: string): Figure[] {
  // Worker threads inherit Node's flags, and would refuse `--input-type`.
  const script = `import('./bench/${file}').then((module) => module.${measure}()).then((figures) =>
    process.stdout.write('\\n' + JSON.stringify(figures), () => process.exit()))`;
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--eval', script], {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(printed.split('\n').at(-1)!);
}

/** The two take turns, and each figure is the best of its rounds, so that a busy moment spoils neither. */
export const besideRelease =
  (file: string, measure: () => Promise<Figure[]>, rounds: number) => async (): Promise<Figure[]> => {
    const release = releaseFolder();
    const ours: Figure[][] = [];
    const theirs: Figure[][] = [];
    for (let round = 0; round < rounds; round++) {
      ours.push(figuresIn(ROOT, file, measure.name));
      theirs.push(figuresIn(release, file, measure.name));
    }
    return ours[0]!.map((figure) => {
      function bestOf(runs: Figure[][]): number | undefined {
        const same = runs.flat().filter(({ name, unit }) => name === figure.name && unit === figure.unit);
        const best = figure.atLeast === undefined ? Math.min : Math.max;
        return same.length ? best(...same.map(({ value }) => value)) : undefined;
      }
      return { ...figure, value: bestOf(ours)!, released: bestOf(theirs) };
    });
  };
