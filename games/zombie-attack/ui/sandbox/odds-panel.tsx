// The chance that the people win: a figure, a bar, how it has changed, and how sure it is.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Odds } from '../../tools/odds.ts';
import { Icon } from '../parts.tsx';
import type { EditorState } from './editor-state.ts';
import { OddsCalculator } from './odds-calculator.ts';

const FAILED = 'The odds could not be worked out. Check the connection, and reload the page.';

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

function changeText(now: Odds, before: Odds): string {
  const points = (Math.abs(now.peopleWin - before.peopleWin) * 100).toFixed(2);
  const isSampled = now.method === 'sampled' || before.method === 'sampled';
  // If the confidence intervals overlap, the difference may be only sampling noise.
  const doMeet = now.interval[0] <= before.interval[1] && before.interval[0] <= now.interval[1];
  if (isSampled && doMeet) return 'No clear change';
  if (Number(points) === 0) return 'No change';
  return `${now.peopleWin > before.peopleWin ? 'Up' : 'Down'} ${points} from ${percent(before.peopleWin)}`;
}

const methodText = (odds: Odds): string =>
  odds.method === 'exact'
    ? `Exact: ${odds.peopleWin.toFixed(12)}`
    : `Sampled from ${odds.fights} fights. 95% interval: ${odds.interval.map(percent).join(' to ')}`;

export function OddsPanel({ editor }: { editor: EditorState }): JSX.Element {
  const [calculator] = useState(() => new OddsCalculator());
  useEffect(() => {
    const stop = editor.verdict.subscribe(({ scenario }) => calculator.ask(scenario, editor.step));
    return () => {
      stop();
      calculator.dispose();
    };
  }, [editor, calculator]);
  const { blocker } = editor.verdict.value;
  const { state, odds, before } = calculator.result.value;
  const change = odds && before && state !== 'stale' ? changeText(odds, before) : '';
  const figure = odds && !blocker ? percent(odds.peopleWin) : '?';
  const [low, high] = odds?.interval ?? [0, 0];
  const news = [`The people win ${figure}`, change, odds && methodText(odds)].filter(Boolean).join('. ');
  return (
    <section class="panel sb-odds" aria-label="Odds" data-state={blocker ? 'waiting' : state}>
      <p class="sb-figure">
        <small>People win</small> <b>{figure}</b>
      </p>
      <div class="sb-bar" aria-hidden="true">
        <Icon name="person" />
        <div class="sb-track">
          <i class="sb-share" style={{ width: percent(odds?.peopleWin ?? 0) }} />
          <i class="sb-doubt" style={{ left: percent(low), width: percent(high - low) }} />
          {before && <i class="sb-before" style={{ left: percent(before.peopleWin) }} />}
        </div>
        <Icon name="zombie" />
      </div>
      {blocker ? (
        <p class="sb-about">
          <span class="sb-fault">{blocker.text}</span>
          <button type="button" class="sb-small" onClick={() => editor.showBlocker()}>
            Show me
          </button>
        </p>
      ) : (
        <p class="sb-about">
          <span class="sb-method">
            {odds && state !== 'stale' ? methodText(odds) : state === 'failed' ? FAILED : 'Working it out…'}
            {state === 'rough' && '. Refining…'}
          </span>
          {change && (
            <span class="sb-change" data-way={change.split(' ')[0]}>
              {change}
            </span>
          )}
        </p>
      )}
      <p class="za-unseen" role="status">
        {blocker ? `No odds. ${blocker.text}` : state === 'final' && news}
      </p>
    </section>
  );
}
