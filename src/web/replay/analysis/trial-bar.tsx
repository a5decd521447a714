// Under the screen while a position is tried: the better move, how the player's own compares, and the way back.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../pages/controls.tsx';
import { percent } from './chart.tsx';
import { Trial, type TrialSetup } from './trial.ts';

interface Props extends TrialSetup {
  /** Where the game's screen goes. */
  root: HTMLElement;
  onBack(): void;
}

export function TrialBar({ root, onBack, ...setup }: Props): VNode {
  const [tries, setTries] = useState(0);
  const [trial, setTrial] = useState<Trial>();
  const { stretch, seat, chance, better } = setup.mistake;
  useLayoutEffect(() => {
    const opened = new Trial(setup, root);
    setTrial(opened);
    root.closest<HTMLElement>('.replay')!.focus();
    return () => opened.stop();
  }, [setup.mistake, tries]);
  useLayoutEffect(() => {
    // The screen listens on the window too, and gets Esc first.
    const onKey = (event: KeyboardEvent): void =>
      void setTimeout(() => event.key === 'Escape' && !event.defaultPrevented && onBack());
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onBack]);

  const verdict = trial?.verdict.value;
  const text =
    verdict === undefined
      ? `Better: ${better}.`
      : `Your move gave ${percent(verdict)}. The match's gave ${percent(stretch.chosen[seat]!)}, and the bot's ${percent(chance)}.`;
  return (
    <section class="analysis-bar" aria-label="Trying a move">
      <p role="status">{trial?.failure.value ?? text}</p>
      {trial?.hasMoved.value ? (
        <Button label="Try again" onClick={() => setTries(tries + 1)} />
      ) : (
        <Button label="Play it" colour="gold" onClick={() => trial?.playBetterMoves()} />
      )}
      <Button label="Back" aria-label="Back to the analysis" onClick={onBack} />
    </section>
  );
}
