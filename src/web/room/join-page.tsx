// Before a room: checks its code, and asks who is joining. A room that has closed leads its members to their evening.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Hello } from '../../protocol/messages.ts';
import type { Profile, RoomLookup } from '../../protocol/profiles.ts';
import { isSameName, MAX_NAME_CHARACTERS } from '../../room/names.ts';
import { type ApiError, requestJson } from '../api.ts';
import { hasServer } from '../base.ts';
import { Button, Complaint, LinkButton } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { Logo } from '../pages/logo.tsx';
import { submitted, useTask } from '../pages/use-task.tsx';
import { Avatar } from '../profile/avatar.tsx';
import { ProfileChoices } from '../profile/choices.tsx';
import { helloOf, loadProfiles, profileNamed, profiles } from '../profile/profiles.ts';
import { goTo } from '../route.ts';
import { storedTicket } from './ticket.ts';

/** Who this tab was until the room turned it away, and why it did. */
export interface Earlier {
  hello: Hello;
  message: string;
}

interface Props {
  code: string;
  earlier: Earlier | undefined;
  onJoin(hello: Hello): void;
}

/** Resolves to a message if there is no such room. While the server is away or busy, joining is what keeps trying. */
async function lookUp(code: string): Promise<RoomLookup | string> {
  if (!hasServer) return 'This copy of Rumpus has no server, so it has no rooms.';
  const asking = requestJson<RoomLookup>('GET', `rooms/${code}`).catch(({ status, message }: ApiError) =>
    status === 404 ? message : { isOpen: true },
  );
  return (await Promise.all([asking, loadProfiles()]))[0];
}

function Who({ code, earlier, onJoin }: Props): VNode {
  const named = profiles.value.filter(({ name }) => name);
  const usual =
    named.find(({ id }) => id === earlier?.hello.profile) ?? named.find((each) => each === profiles.value[0]);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const { run, errorMessage } = useTask();

  function join(profile: Profile): void {
    const ticket = earlier?.hello ?? storedTicket(code);
    const isHis = ticket && (ticket.profile === profile.id || isSameName(ticket.name, profile.name));
    onJoin({ ...helloOf(profile), token: isHis ? ticket.token : undefined });
  }

  function submit(event: SubmitEvent): void {
    const name = submitted(event, 'name');
    run(async () => join(await profileNamed(name)));
  }

  if (usual && !isSomeoneElse)
    return (
      <>
        <button class="button gold profile-choice" type="button" ref={focus} onClick={() => join(usual)}>
          <Avatar look={usual.look} />
          <span>
            Go on as <bdi>{usual.name}</bdi>
          </span>
        </button>
        <Button label="Join as someone else" onClick={() => setSomeoneElse(true)} />
      </>
    );
  return (
    <>
      <form class="entry" onSubmit={submit}>
        <input
          class="field"
          name="name"
          dir="auto"
          aria-label="Your name"
          placeholder="Your name"
          maxLength={200}
          autocomplete="nickname"
          required
          ref={focus}
        />
        <Button label="Join" colour="gold" type="submit" />
        {errorMessage}
      </form>
      <small>Up to {MAX_NAME_CHARACTERS} characters</small>
      <ProfileChoices label="Played here before" among={named} onChoose={join} />
    </>
  );
}

const focus = (element: HTMLElement | null): void => element?.focus();

export function JoinPage(props: Props): VNode {
  const { code, earlier } = props;
  const [found, setFound] = useState<RoomLookup | string>();
  // At once, so that a slow phone draws the first frame while the server answers.
  useLayoutEffect(() => {
    let isShown = true;
    void lookUp(code).then((answer) => {
      if (!isShown) return;
      if (typeof answer === 'object' && !answer.isOpen) goTo(`/history/${answer.evening}`, { replaces: true });
      else setFound(answer);
    });
    return () => {
      isShown = false;
    };
  }, [code]);

  if (!found) return <Waiting text={`Looking for room ${code}…`} />;
  if (typeof found === 'string') return <DeadEnd text={earlier?.message ?? found} asksForCode={hasServer} />;
  return (
    <main class="page centred">
      <Logo />
      <section class="panel card">
        <h1>
          Room <span translate={false}>{code}</span>
        </h1>
        <Complaint text={earlier?.message} />
        <Who {...props} />
        <div class="buttons">
          {found.evening && <LinkButton label="See the results" to={`/history/${found.evening}`} />}
          {earlier && <LinkButton label="Back to the arcade" to="/" />}
        </div>
      </section>
    </main>
  );
}
