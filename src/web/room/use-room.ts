// A stay in an online room, for as long as a page shows it.
import { effect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { connectRoom } from '../../client/online.ts';
import type { Hello } from '../../protocol/messages.ts';
import { arcade } from '../arcade.ts';
import { isHandheld } from '../controller/screen-choice.tsx';
import { Session } from '../session.ts';
import { keepTicket } from './ticket.ts';

export function useRoom(code: string, hello: Hello): Session {
  const [session] = useState(
    () => new Session({ connect: connectRoom(arcade, code), code }, { ...hello, isHandheld: isHandheld() }),
  );

  useLayoutEffect(() => {
    const stops = [
      effect(() => session.welcome.value && keepTicket(code, hello, session.welcome.value.token)),
      effect(() => void (session.ending.value?.isUpgrade && location.reload())),
    ];
    return () => {
      for (const stop of stops) stop();
      session.close();
    };
  }, [session]);

  return session;
}
