// The lab's other questions: a sweep of one or two settings, and tuning towards goals.
import type { VNode } from 'preact';
import type { Game } from '../../engine/game.ts';
import { configure } from '../../engine/settings.ts';
import { type Setting, settingsIn } from '../../engine/tuning.ts';
import { labelOf } from '../../lab/words.ts';
import { Button } from '../pages/controls.tsx';
import { Menu, Words } from './fields.tsx';
import type { Form, Line, Question } from './form.ts';

const KINDS = [
  ['', 'How does it play?'],
  ['sweep', 'What does a setting do?'],
  ['tune', 'Which rules meet my goals?'],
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
    settingsIn(game.tuning).filter(([, each]) => kind === 'sweep' || 'min' in each);
  const lineFor = (kind: Question['kind'], key?: string): Line[] =>
    settingsFor(kind)
      .filter(([each]) =>
        key ? each === key : question?.kind !== kind || question.lines.every((line) => line.key !== each),
      )
      .slice(0, 1)
      .map(([each, setting]) => ({ key: each, text: suggested(kind, setting) }));
  const ask = (kind: string): void =>
    change(
      kind === 'sweep' || kind === 'tune'
        ? {
            isComparing: false,
            question: {
              kind,
              lines: lineFor(kind),
              goals: question?.goals ?? `sides=${Math.round(100 / game.sides(configure(game, form)).length)}%`,
            },
          }
        : { question: undefined },
    );
  const menu = <Menu label="Question" value={question?.kind ?? ''} offers={KINDS} onChange={ask} />;
  if (!question) return <section class="panel card">{menu}</section>;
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
