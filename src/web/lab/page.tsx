// `/lab`: bots play a designer's map and rules in this browser. `/lab/GAME` opens a game, and `/lab/ID` a design.
import './lab.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ChoiceError } from '../../engine/choice-error.ts';
import type { Game } from '../../engine/game.ts';
import { SaveWarning } from '../../kit/designs/save-warning.tsx';
import { getDesign } from '../../kit/designs/store.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import { LinkButton } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { ReplayViewer } from '../replay/entry.tsx';
import { replaceAddress, route } from '../route.ts';
import { type Form, faultIn, fitted, plansOf, variantsIn } from './form.ts';
import { jobOf } from './job.ts';
import { addressFor, labAt } from './opening.ts';
import { askedProbe, claimProbe } from './probe-request.ts';
import { QuestionForm } from './question.tsx';
import { Results, RunBar } from './results.tsx';
import { RunList } from './run-list.tsx';
import { Runner } from './runner.ts';
import { Matches, VariantForm } from './setup.tsx';
import { storeForm } from './stored-forms.ts';

const rulesNames = (form: Form): Promise<string[]> =>
  Promise.all(variantsIn(form).map(async ({ rules }) => (rules && (await getDesign(rules))?.name) || 'Standard rules'));

interface Props {
  game: Game;
  form: Form;
  change(changes: Partial<Form>): void;
  pickGame(id: string): void;
}

function Lab({ game, form, change, pickGame }: Props): VNode {
  const runner = useMemo(() => new Runner(game), [game]);
  const results = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  const replay = runner.replay.value;
  const isWatching = replay?.bytes !== undefined;
  useEffect(() => {
    void (claimProbe() ? run() : runner.resume());
    return () => runner.dispose();
  }, [runner]);
  useLayoutEffect(() => {
    if (replay && !isWatching) opener.current = document.activeElement;
    if (!replay && opener.current instanceof HTMLElement) opener.current.focus();
  }, [replay]);

  async function run(): Promise<void> {
    try {
      const [plans, rules] = await Promise.all([plansOf(game, form), rulesNames(form)]);
      runner.start(await jobOf(game, plans, form.question), rules);
      runner.errorMessage.value = faultIn(game, plans);
      if (matchMedia('(max-width: 719px)').matches) results.current!.scrollIntoView();
    } catch (error) {
      runner.errorMessage.value = (error as Error).message;
    }
  }

  return (
    <>
      <main class="page lab" inert={isWatching}>
        <header>
          <h1 class="shout">The lab</h1>
          <LinkButton label="Arcade" to="/" />
        </header>
        <div class="lab-form">
          <SaveWarning />
          <Matches {...{ game, form, change, pickGame }} />
          <QuestionForm {...{ game, form, change }} />
          {variantsIn(form).map((_, index) => (
            <VariantForm key={`${game.id} ${index}`} {...{ game, form, change, index }} />
          ))}
          <LinkButton label="My designs" to="/designs" />
        </div>
        <RunBar runner={runner} onRun={run} />
        <div class="lab-results" ref={results}>
          <RunList runner={runner} />
          <Results runner={runner} />
        </div>
      </main>
      {replay?.bytes && (
        <ReplayViewer bytes={replay.bytes} name={replay.name} onClose={() => (runner.replay.value = undefined)} />
      )}
    </>
  );
}

export function LabPage(): VNode {
  const [wanted, setWanted] = useState(route.peek()[1]);
  const [opened, setOpened] = useState<{ game: Game; form: Form } | string>();
  useEffect(() => {
    let isWanted = true;
    const path = route.peek();
    void labAt(wanted, askedProbe())
      .catch((error: unknown) => (error instanceof ChoiceError ? error.message : DOWNLOAD_FAILED))
      .then((next) => {
        if (!isWanted || route.peek() !== path) return;
        if (typeof next === 'object') replaceAddress(addressFor(next.game, next.form));
        setOpened(next);
      });
    return () => {
      isWanted = false;
    };
  }, [wanted]);
  if (typeof opened === 'string') return <DeadEnd text={opened} />;
  if (!opened) return <Waiting text="Loading…" />;
  const { game, form } = opened;
  function change(changes: Partial<Form>): void {
    const next = fitted(game, { ...form, ...changes });
    storeForm(game.id, form, next);
    replaceAddress(addressFor(game, next));
    setOpened({ game, form: next });
  }
  return <Lab {...{ game, form, change }} pickGame={setWanted} />;
}
