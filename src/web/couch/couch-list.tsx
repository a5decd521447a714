// Who shares this screen, and how to join or leave them: for the lobby and the match's menu.
import './couch.css';
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { topMenu } from '../../kit/input/menus.ts';
import { claimPresses } from '../../kit/input/pad-menus.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { Button } from '../pages/controls.tsx';
import type { Couch } from './couch.ts';
import { Joining } from './joining.tsx';
import { CouchContext } from './use-couch.ts';

function Players({ couch }: { couch: Couch }): VNode {
  return (
    <ul aria-label="At this screen">
      {couch.players.value.map(
        ({ session, pad }, place) =>
          session.isTelevision || (
            <li key={session}>
              <bdi>{couch.nameOf(session)}</bdi>
              <small>{couch.lacksPad(session) ? 'no pad' : pad ? `pad ${pad.index + 1}` : 'keys or touch'}</small>
              {place > 0 && (
                <ConfirmButton
                  aria-label={`Remove ${couch.nameOf(session)} from this screen`}
                  question="Remove this player in the middle of the match? A bot takes the seat."
                  confirm="Remove"
                  isHarmless={!session.status.value?.tables.some(({ phase }) => phase !== 'over')}
                  onConfirm={() => couch.remove(session)}
                >
                  Remove
                </ConfirmButton>
              )}
            </li>
          ),
      )}
    </ul>
  );
}

/** With `isInviting`, pressing A on an unassigned pad joins too. */
export function CouchList({ isInviting = false }: { isInviting?: boolean }): VNode | null {
  const couch = useContext(CouchContext);
  const [joining, setJoining] = useState<{ pad?: number }>();

  useLayoutEffect(() => {
    if (!couch || !isInviting) return undefined;
    return claimPresses((pad) => {
      if (couch.holderOf(pad)?.isTelevision === false || topMenu()?.matches('dialog, [role=dialog]')) return false;
      // While a seat waits for a pad, the press is for that.
      if (couch.players.peek().some(({ session }) => couch.lacksPad(session))) return true;
      if (couch.hasRoom) setJoining({ pad });
      return couch.hasRoom;
    });
  }, [couch, isInviting]);

  if (!couch) return null;
  return (
    <div class="couch">
      {couch.players.value.length > 1 && <Players couch={couch} />}
      {couch.hasRoom && (
        <p>
          <Button label="Add a player" onClick={() => setJoining({})} />
          <small>
            {isInviting
              ? [
                  'Or press ',
                  <kbd key="a">A</kbd>,
                  ` on ${couch.sessions.length ? 'another' : 'a'} pad to share this screen.`,
                ]
              : 'With a pad, on this screen.'}
          </small>
        </p>
      )}
      {joining && <Joining couch={couch} pad={joining.pad} onClose={() => setJoining(undefined)} />}
    </div>
  );
}
