// A page that one game brings with it, such as `/sandbox`. It is downloaded when it is opened.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DOWNLOAD_FAILED, type Workshop, type WorkshopScreen } from '../games.ts';
import { mixer } from '../mixer.ts';
import { followLink, goTo, replaceAddress, route } from '../route.ts';
import { DeadEnd, Waiting } from './dead-end.tsx';

export function WorkshopPage({ workshop }: { workshop: Workshop }): VNode {
  const [loaded, setLoaded] = useState<{ Screen: WorkshopScreen } | 'failed'>();
  useEffect(() => {
    workshop.load().then(
      (Screen) => setLoaded({ Screen }),
      () => setLoaded('failed'),
    );
  }, [workshop]);
  if (loaded === 'failed') return <DeadEnd text={DOWNLOAD_FAILED} />;
  return loaded ? (
    <div data-game={workshop.game} style={{ display: 'contents' }}>
      <loaded.Screen {...{ mixer, followLink, goTo, replaceAddress }} path={route.value} />
    </div>
  ) : (
    <Waiting text="Loading…" />
  );
}
