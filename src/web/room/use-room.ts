// A stay in an online room, for as long as a page shows it.
import { effect } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Dial } from '../../client/line.ts';
import type { Hello } from '../../protocol/messages.ts';
import { arcade } from '../arcade.ts';
import { Session } from '../session.ts';

export function useRoom(code: string, hello: Hello, keepToken: (token: string) => void): Session {
  const [session] = useState(() => {
    const dial: Dial = async (...call) => (await import('../../client/online.ts')).dialRoom(arcade, code)(...call);
    return new Session({ dial, code }, hello);
  });

  useEffect(() => {
    const stop = effect(() => {
      const welcome = session.welcome.value;
      if (welcome) keepToken(welcome.token);
      if (session.ending.value?.isUpgrade) location.reload();
    });
    return () => {
      stop();
      session.close();
    };
  }, [session]);

  return session;
}
