// `/r/CODE`: asks for a name, unless this tab has been here before, and goes in.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { prefer, preferences } from '../../kit/preferences.ts';
import type { Hello } from '../../protocol/messages.ts';
import { MOST_NAME_CHARACTERS } from '../../room/names.ts';
import { Logo } from '../pages/logo.tsx';
import { SessionView } from '../session-view.tsx';
import { helloAgain, helloAs, keepTicket } from './ticket.ts';
import { useRoom } from './use-room.ts';

function NameForm({ code, onName }: { code: string; onName(name: string): void }): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget as HTMLFormElement).get('name'));
    prefer({ name });
    onName(name);
  }

  return (
    <main class="page centred">
      <Logo />
      <section class="panel card">
        <h1>Room {code}</h1>
        <form class="entry" onSubmit={submit}>
          <input
            class="field"
            name="name"
            dir="auto"
            aria-label="Your name"
            placeholder="Your name"
            defaultValue={preferences.peek().name}
            maxLength={200}
            autocomplete="nickname"
            required
            ref={(field) => field?.focus()}
          />
          <button class="button gold" type="submit">
            Join
          </button>
        </form>
        <small>Up to {MOST_NAME_CHARACTERS} characters</small>
      </section>
    </main>
  );
}

function InRoom({ code, hello }: { code: string; hello: Hello }): VNode {
  return <SessionView session={useRoom(code, hello, (token) => keepTicket(code, hello.name, token))} />;
}

export function RoomPage({ code }: { code: string }): VNode {
  const [hello, setHello] = useState(() => helloAgain(code));
  if (hello) return <InRoom code={code} hello={hello} />;
  return <NameForm code={code} onName={(name) => setHello(helloAs(name, code))} />;
}
