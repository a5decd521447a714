// Buttons for what a game offers besides a match, such as its story.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TurnUi } from '../../kit/turn-screen.ts';
import type { MatchPlan } from '../../protocol/status.ts';
import type { PlayableUi } from '../games.ts';
import { mixer } from '../mixer.ts';
import { Button } from '../pages/controls.tsx';
import type { Session } from '../session.ts';

export function Extras({
  session,
  loaded: { game, ui },
  plan,
}: {
  session: Session;
  loaded: PlayableUi;
  plan: MatchPlan;
}): VNode | null {
  // A match that starts, or ends, must not go on unseen behind one.
  useEffect(() => () => document.querySelector<HTMLDialogElement>('.extra dialog')?.close(), []);

  async function open(extra: TurnUi['extras'][number], button: HTMLElement): Promise<void> {
    const app = document.getElementById('app')!;
    const layer = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'extra' }));
    layer.dataset.game = plan.game;
    app.inert = true;
    try {
      const { configOf } = await import('../match/config.ts');
      await extra.open(layer, configOf(session, game!, plan), mixer);
    } finally {
      layer.remove();
      app.inert = false;
      button.focus();
    }
  }

  if (!game || !('extras' in ui)) return null;
  return (
    <>
      {ui.extras.map((extra) => (
        <Button key={extra.label} label={extra.label} onClick={({ currentTarget }) => open(extra, currentTarget)} />
      ))}
    </>
  );
}
