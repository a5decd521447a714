// The lab's other questions: a sweep of one or two settings, an ablation, tuning towards goals, and a probe.
import type { VNode } from 'preact';
import type { Game } from '../../engine/game.ts';
import { configure, isSeries } from '../../engine/settings.ts';
import { type Setting, settingsWithSides } from '../../engine/tuning.ts';
import { groupsIn } from '../../lab/ablation.ts';
import { inWords, labelOf } from '../../lab/words.ts';
import { Button } from '../pages/controls.tsx';
import { Menu, Words } from './fields.tsx';
import type { Form, Line, Question } from './form.ts';

const KINDS = [
  ['', 'How does it play?'],
  ['sweep', 'What does a setting do?'],
  ['ablate', 'What is each thing worth?'],
  ['tune', 'Which rules meet my goals?'],
  ['probe', 'Can this map be broken?'],
] as const;

/** Values round its usual one, or all that it offers. */
function suggested(kind: Question['kind'], setting: Setting): string {
  if (!('min' in setting)) return (setting.offers?.map(([value]) => value) ?? [true, false]).join(', ');
  const { initial, min, max, isWhole } = setting;
  const values = [0.5, 1, 1.5]
    .map((share) => Math.min(max, Math.max(min, initial * share || (max - min) * (share - 0.5))))
    .map((value) => (isWhole ? Math.round(value) : Number(value.toPrecision(3))));
  return kind === 'tune' ? `${values[0]}..${values[2]}` : [...new Set(values)].join(', ');
}

export function QuestionForm({
  game,
  form,
  change,
}: {
  game: Game;
  form: Form;
  change(changes: Partial<Form>): void;
}): VNode {
  const { question } = form;
  const settingsFor = (kind: Question['kind']) =>
    settingsWithSides(game.tuning).filter(([, each]) => kind === 'sweep' || 'min' in each);
  const lineFor = (kind: Question['kind'], key?: string): Line[] =>
    settingsFor(kind)
      .filter(([each]) =>
        key ? each === key : question?.kind !== kind || question.lines.every((line) => line.key !== each),
      )
      .slice(0, 1)
      .map(([each, setting]) => ({ key: each, text: suggested(kind, setting) }));
  const groups = groupsIn(game, form.mode);
  const kinds = KINDS.filter(
    ([kind]) =>
      (kind === 'ablate' ? groups.length : kind !== 'probe' || !isSeries(game, form.mode)) || kind === question?.kind,
  );
  function ask(kind: Question['kind'] | ''): void {
    const goals = question?.goals || `sides=${Math.round(100 / game.sides(configure(game, form)).length)}%`;
    change(
      kind
        ? { isComparing: false, question: { kind, lines: lineFor(kind), goals, group: groups[0] } }
        : { question: undefined },
    );
  }
  const menu = (
    <Menu label="Question" value={question?.kind ?? ''} offers={kinds} onChange={(kind) => ask(kind as never)} />
  );
  if (question?.kind !== 'sweep' && question?.kind !== 'tune')
    return (
      <section class="panel card">
        {menu}
        {question?.kind === 'ablate' && (
          <Menu
            label="Group"
            value={question.group ?? ''}
            offers={groups.map((name) => [name, inWords(name)])}
            onChange={(group) => change({ question: { ...question, group } })}
          />
        )}
        {question?.kind === 'probe' && (
          <small>
            Cheap strategies play against normal bots. The probe chooses the bots and the number of matches.
          </small>
        )}
      </section>
    );
  const { kind, lines } = question;
  const setLines = (next: Line[]): void => change({ question: { ...question, lines: next } });
  return (
    <section class="panel card" aria-label="Question">
      {menu}
      {lines.map(({ key, text }, at) => (
        <div key={at} class="lab-line">
          <Menu
            label={`Setting ${at + 1}`}
            value={key}
            offers={settingsFor(kind).map(([each]) => [each, labelOf(game, each)])}
            onChange={(next) => setLines(lines.toSpliced(at, 1, ...lineFor(kind, next)))}
          />
          <Words
            label={`${kind === 'sweep' ? 'Values' : 'Range'} ${at + 1}`}
            value={text}
            onChange={(next) => setLines(lines.with(at, { key, text: next }))}
          />
        </div>
      ))}
      <div class="buttons">
        {lines.length < (kind === 'sweep' ? 2 : 6) && (
          <Button label="Add a setting" onClick={() => setLines([...lines, ...lineFor(kind)])} />
        )}
        {lines.length > 1 && <Button label="Remove the last" onClick={() => setLines(lines.slice(0, -1))} />}
      </div>
      {kind === 'tune' && (
        <>
          <Words
            label="Goals"
            value={question.goals}
            onChange={(goals) => change({ question: { ...question, goals } })}
          />
          <small>
            Such as: sides=50%, length=4min, margin=0. The search plays five times the matches, and then confirms its
            answer.
          </small>
        </>
      )}
    </section>
  );
}
