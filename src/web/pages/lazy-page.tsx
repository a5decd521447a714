// A page that one game brings with it, such as `/sandbox`. It is downloaded when it is opened.
import type { VNode } from 'preact';
import { DOWNLOAD_FAILED, type LazyPage } from '../games.ts';
import { mixer } from '../mixer.ts';
import { followLink, goTo, replaceAddress, route } from '../route.ts';
import { DeadEnd, Waiting } from './dead-end.tsx';
import { useLazy } from './use-lazy.ts';

export function LazyPageView({ workshop }: { workshop: LazyPage }): VNode {
  const Screen = useLazy(workshop.load);
  if (Screen === 'failed') return <DeadEnd text={DOWNLOAD_FAILED} />;
  return Screen ? (
    <div data-game={workshop.game} style={{ display: 'contents' }}>
      <Screen {...{ mixer, followLink, goTo, replaceAddress }} path={route.value} />
    </div>
  ) : (
    <Waiting text="Loading…" />
  );
}
