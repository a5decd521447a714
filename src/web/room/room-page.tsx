// `/r/CODE`: asks who is joining, unless this tab has been here before, and goes in.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Hello } from '../../protocol/messages.ts';
import { Waiting } from '../pages/dead-end.tsx';
import { helloOf, loadProfiles, profileNamed, profiles } from '../profile/profiles.ts';
import { SessionView } from '../session-view.tsx';
import { type Earlier, JoinPage } from './join-page.tsx';
import { dropTicket, helloAgain } from './ticket.ts';
import { useRoom } from './use-room.ts';

function InRoom({ code, hello, onEnd }: { code: string; hello: Hello; onEnd(earlier: Earlier): void }): VNode {
  const session = useRoom(code, hello);
  const ending = session.ending.value;
  useLayoutEffect(() => {
    if (!ending || ending.isUpgrade) return;
    onEnd({ hello: helloAgain(code) ?? hello, message: ending.message });
    // A tab that the browser reloads in the background must not take the place back from a newer one.
    dropTicket(code);
  }, [ending]);
  return <SessionView session={session} />;
}

/** With the name and the look that its profile has now. */
function refreshed(hello: Hello | undefined): Hello | undefined {
  const profile = profiles.peek().find(({ id }) => id === hello?.profile);
  return profile ? { ...hello, ...helloOf(profile) } : hello;
}

export function RoomPage({ code }: { code: string }): VNode {
  const [{ hello, earlier }, set] = useState<{ hello?: Hello; earlier?: Earlier }>(() => ({
    hello: refreshed(helloAgain(code)),
  }));
  // A ticket of version 1 has a name and a token, but no profile yet.
  useEffect(() => {
    if (!hello || hello.profile) return;
    loadProfiles()
      .then(() => profileNamed(hello.name))
      .then(
        (profile) => set({ hello: { ...hello, ...helloOf(profile) } }),
        ({ message }: Error) => set({ earlier: { hello, message } }),
      );
  }, []);

  if (!hello) return <JoinPage code={code} earlier={earlier} onJoin={(hello) => set({ hello })} />;
  if (!hello.profile) return <Waiting text={`Joining room ${code}…`} />;
  return <InRoom code={code} hello={hello} onEnd={(earlier) => set({ earlier })} />;
}
