// Pages that are downloaded when they are opened.
import type { ComponentType, VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { DOWNLOAD_FAILED, type LazyPage } from '../games.ts';
import { mixer } from '../mixer.ts';
import { followLink, goTo, replaceAddress, route } from '../route.ts';
import { DeadEnd, Waiting } from './dead-end.tsx';
import { useLazy } from './use-lazy.ts';

const withLocalWork = async <Page,>(load: () => Promise<Page>): Promise<Page> =>
  (await Promise.all([load(), import('../local-work.ts')]))[0];

/** For a page that may come from a game, such as `/sandbox`. */
export function LazyPageView({ workshop }: { workshop: LazyPage }): VNode {
  const Screen = useLazy(useCallback(() => withLocalWork(workshop.load), [workshop]));
  if (Screen === 'failed') return <DeadEnd text={DOWNLOAD_FAILED} />;
  return Screen ? (
    <div data-game={workshop.game} style={{ display: 'contents' }}>
      <Screen {...{ mixer, followLink, goTo, replaceAddress }} path={route.value} />
    </div>
  ) : (
    <Waiting text="Loading…" />
  );
}

/** A page whose code is downloaded when it is first shown. After that it shows at once. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => VNode {
  let loaded: ComponentType<Props> | undefined;
  const keep = async (): Promise<void> => {
    loaded ??= await withLocalWork(load);
  };
  return (props) => {
    const hasFailed = useLazy(keep) === 'failed';
    const Page = loaded;
    return Page ? <Page {...props} /> : hasFailed ? <DeadEnd text={DOWNLOAD_FAILED} /> : <Waiting text="Loading…" />;
  };
}
