// The run's progress, and what it has found so far.
import { h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { fileText } from '../../engine/files/writer.ts';
import { saveFile } from '../../kit/download.ts';
import { ruleFileOf } from '../../lab/comparison.ts';
import { withSettings } from '../../lab/plan.ts';
import { captionOf, findingsOf, matchesIn } from '../../lab/report/findings.ts';
import { type Markup, tag } from '../../lab/report/markup.ts';
import { reportOf } from '../../lab/report/report.ts';
import { FINDINGS_STYLE } from '../../lab/report/style.ts';
import { counted } from '../../lab/words.ts';
import { Button, Complaint } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import type { Run, Runner } from './runner.ts';

// The pages' policy forbids a style element, but not a sheet that is made in code.
const sheet = new CSSStyleSheet();
sheet.replaceSync(FINDINGS_STYLE);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

const ENDINGS = { done: 'Finished', cancelled: 'Cancelled after', failed: 'Stopped after', stopped: 'Stopped after' };

const playedIn = (run: Run | undefined): number => (run?.study ? matchesIn(run.study) : 0);

function statusOf(run: Run | undefined): string {
  if (!run) return 'Ready';
  const played = playedIn(run);
  if (run.phase !== 'running') return `${ENDINGS[run.phase]} ${counted(played, 'match', 'matches')}`;
  const seconds = Math.ceil(run.secondsLeft ?? 0);
  const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return played ? `${played} of ${run.matches}, about ${left} left` : 'Starting…';
}

export function RunBar({ runner, onRun }: { runner: Runner; onRun(): void }): VNode {
  const run = runner.run.value;
  const isRunning = run?.phase === 'running';
  return (
    <div class="panel lab-run" data-phase={run?.phase}>
      <Button
        label={isRunning ? 'Cancel' : 'Run'}
        colour={isRunning ? 'pink' : 'gold'}
        onClick={isRunning ? () => runner.end('cancelled') : onRun}
      />
      <div>
        <p role="status" aria-busy={isRunning}>
          {runner.replay.value && !runner.replay.value.bytes ? 'Playing that match again…' : statusOf(run)}
        </p>
        <progress aria-label="Matches played" value={playedIn(run)} max={run?.matches ?? playedIn(run)} />
      </div>
      <Complaint text={runner.errorMessage.value} />
    </div>
  );
}

function mounted(markup: Markup, runner: Runner): VNode | string {
  if (typeof markup === 'string') return markup;
  const { 'data-variant': variant, 'data-match': match } = markup.attributes;
  const onClick = match === undefined ? undefined : () => runner.watch(Number(variant), Number(match) - 1);
  const children = markup.children.map((child) => mounted(child, runner));
  return h(markup.tag, { ...markup.attributes, onClick } as object, children);
}

export function Results({ runner }: { runner: Runner }): VNode {
  const run = runner.run.value;
  const findings = useMemo(() => {
    if (!run?.study) return undefined;
    const markup = findingsOf(
      runner.game,
      run.plans,
      run.study,
      (variant) =>
        ({ match }, contents) =>
          tag('button', { class: 'lab-odd', type: 'button', 'data-variant': variant, 'data-match': match }, contents),
    );
    return mounted(markup, runner);
  }, [run]);
  if (!run?.study)
    return (
      <section class="panel card lab-welcome">
        <h2>Is your game fair?</h2>
        <ul class="tips">
          <li>Choose a game, change its map or a rule, and press Run.</li>
          <li>Bots play it, and the figures fill in: who wins, how long it takes, and where it happens.</li>
          <li>Pick an odd match to watch why, or compare A against B to see what one change does.</li>
        </ul>
        <small>Bot matches show whether a game is fair and works. Only friends can tell you that it is fun.</small>
      </section>
    );
  const { plans, study, csv } = run;
  const { game } = runner;
  return (
    <>
      <div class="lab-caption">
        <p>{captionOf(game, plans[0]!, matchesIn(study))}</p>
        <Button
          label="Download the report"
          onClick={() => saveFile(`${game.id}-report.html`, reportOf(game, plans, study, manifestOf(game.id).name))}
        />
        {csv?.[0] && <Button label="Download CSV" onClick={() => saveFile(`${game.id}-matches.csv`, csv.join(''))} />}
        {'goals' in study && (
          <Button
            label="Download the rules"
            onClick={() =>
              saveFile(
                `${game.id}-rules.json`,
                fileText(ruleFileOf(game, withSettings(game, plans[0]!, study.set), study.set)),
              )
            }
          />
        )}
      </div>
      {findings}
    </>
  );
}
