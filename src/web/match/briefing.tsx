// How to play, shown while a match loads.
import type { VNode } from 'preact';
import { listingOf } from '../../catalog/catalog.ts';
import type { Controls } from '../../kit/input/controls.ts';
import type { GameUi } from '../../kit/screen.ts';
import type { MatchStatus } from '../../protocol/messages.ts';

/** Names the keys of the device in hand, as they are printed on it. */
export function KeyGuide({ ui, controls }: { ui: GameUi; controls: Controls }): VNode {
  const buttons = Object.entries(ui.scheme.buttons).map(([name, { label }]) => [name, label] as const);
  const rows = [
    ['move', 'Move'] as const,
    ...(controls.isLooking.value ? [['look', 'Look'] as const] : []),
    ...buttons,
  ];
  return (
    <ul class="key-guide" aria-label="Controls">
      {rows.map(([name, label]) => (
        <li key={name}>
          <kbd>{controls.labelOf(name)}</kbd> {label}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  match: MatchStatus;
  ui: GameUi | undefined;
  controls: Controls | undefined;
  isLoaded: boolean;
  failure: string | undefined;
}

export function Briefing({ match, ui, controls, isLoaded, failure }: Props): VNode {
  return (
    <div class="layer cover">
      <section class="panel card">
        <h1>{listingOf(match.plan.game).name}</h1>
        {failure ? (
          <p class="complaint" role="alert">
            {failure}
          </p>
        ) : (
          <>
            <ul class="tips">
              {ui?.tips.map((tip) => (
                <li key={tip}>{tip}</li>
              ))}
            </ul>
            {ui && controls && <KeyGuide ui={ui} controls={controls} />}
            <p class="waiting">{isLoaded ? 'Waiting for the others…' : 'Setting the stage…'}</p>
          </>
        )}
      </section>
    </div>
  );
}
