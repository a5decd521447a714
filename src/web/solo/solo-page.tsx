// `/play/GAME`, and under it `MODE`, `options`, `design/ID`, `challenge/ID` and `saved/ID`: a match against bots, run in this browser.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Refusal } from '../../client/connection.ts';
import { ChoiceError } from '../../engine/choice-error.ts';
import { challengeIdOf } from '../challenges/slot.ts';
import { DOWNLOAD_FAILED, useGame } from '../games.ts';
import { Button } from '../pages/controls.tsx';
import { DeadEnd } from '../pages/dead-end.tsx';
import { ownHello } from '../profile/profiles.ts';
import { route } from '../route.ts';
import { Session } from '../session.ts';
import { SessionView } from '../session-view.tsx';
import { restored } from '../sync/schedule.ts';
import { rememberedDesign } from './options.ts';
import { soloEndpoint } from './solo-endpoint.ts';
import type { SoloCall } from './solo-room.ts';
import { noteVisit, readVisit } from './visit.ts';

const designs = () => import('../designer/playable.ts');

/** The address says what to start with. Once there has been a match, the tab's history says how to go on. */
async function callFor(game: string, [section, id = '']: readonly string[]): Promise<SoloCall> {
  const { save = section === 'saved' ? id : undefined } = readVisit();
  const challenge = section === 'challenge' ? id : undefined;
  if (typeof save === 'string') return restored.then(() => ({ game, save, challenge }));
  if (challenge !== undefined) return { game, challenge };
  const showsOptions = save === null || section === 'options';
  if (section === 'draft')
    return { game, showsOptions, design: await (await import('../designer/draft.ts')).loadDraft(game) };
  if (section === 'design') return { game, showsOptions, design: await (await designs()).loadDesign(game, id) };
  if (section && section !== 'options' && section !== 'saved') return { game, showsOptions, mode: section };
  const remembered = await rememberedDesign(game);
  const design = remembered ? await (await designs()).loadUndeleted(game, remembered) : undefined;
  return { game, showsOptions, design, isRemembered: true };
}

function refuse(error: unknown): never {
  throw new Refusal(error instanceof ChoiceError ? error.message : DOWNLOAD_FAILED);
}

/** The room says whether its match is a challenge, since a saved one may have been opened by any address. */
function useChallenge(session: Session, game: string): void {
  const id = challengeIdOf(session);
  useLayoutEffect(() => {
    session.challenge.value = undefined;
    if (id === undefined) return;
    session.endpoint.exit = { path: `/challenges/${game}`, label: 'Back to the challenges' };
    import('../challenges/in-match.tsx')
      .then(({ loadParts }) => loadParts(game, id))
      .then(
        (parts) => {
          session.challenge.value = parts;
        },
        () => {
          session.notice.value = { text: DOWNLOAD_FAILED };
        },
      );
  }, [session, game, id]);
}

function SoloSession({ game, onTaken }: { game: string; onTaken(): void }): VNode {
  const [session] = useState(() => {
    const opened = route.peek();
    const endpoint = soloEndpoint(callFor(game, opened.slice(2)).catch(refuse), {
      // The last save may be stored after the tab has moved on.
      onSaved: (id) => route.peek() === opened && noteVisit({ save: id ?? null }),
      onTaken,
    });
    endpoint.exit = readVisit().exit;
    return new Session(endpoint, ownHello());
  });
  useLayoutEffect(() => () => session.close(), [session]);
  useChallenge(session, game);
  // Starts the screen's download beside the worker's, instead of after it.
  useGame(game);
  return <SessionView session={session} />;
}

export function SoloPage({ game }: { game: string }): VNode {
  const [isTaken, setIsTaken] = useState(false);
  if (!isTaken) return <SoloSession game={game} onTaken={() => setIsTaken(true)} />;
  return (
    <DeadEnd text="This match has been opened or ended in another tab.">
      <Button label="Go on here" colour="gold" onClick={() => setIsTaken(false)} />
    </DeadEnd>
  );
}
