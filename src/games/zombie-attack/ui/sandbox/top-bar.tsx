// The bar across the top: the way out, the history and the files, with what came of using them.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Bench } from './bench.ts';
import { Sign, Tool } from './controls.tsx';
import type { Draft } from './draft.ts';
import { EXAMPLES } from './presets.ts';

const TOAST_MILLISECONDS = 4000;

export function TopBar({ bench, followLink }: { bench: Bench; followLink(event: MouseEvent): void }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  function offerExamples(): void {
    bench.offer.value = { title: 'Examples', presets: EXAMPLES, take: (draft: Draft) => bench.open(draft) };
  }
  function takeFile({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) void bench.load(file);
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = '';
  }
  return (
    <header class="sb-top">
      <a class="za-button" href="/" aria-label="Back to the arcade" title="Back to the arcade" onClick={followLink}>
        <Sign name="back" />
      </a>
      <h1 class="shout">
        <span>Zombie Attack! </span>Sandbox
      </h1>
      <bdi class="sb-file">{bench.draft.value.fileName}</bdi>
      <Tool sign="undo" label="Undo" look="za-button" isOff={!bench.past.value.length} act={() => bench.undo()} />
      <Tool sign="redo" label="Redo" look="za-button" isOff={!bench.future.value.length} act={() => bench.redo()} />
      <div class="sb-files">
        <button type="button" class="za-button" onClick={offerExamples}>
          Examples
        </button>
        <button type="button" class="za-button" onClick={() => chooser.current!.click()}>
          Load
        </button>
        <button type="button" class="za-button sb-save" onClick={() => bench.save()}>
          Save
        </button>
      </div>
      <input ref={chooser} type="file" hidden onChange={takeFile} />
    </header>
  );
}

/** Good news floats and passes, so that nothing moves under the pointer. Bad news stays until it is dealt with. */
export function Notices({ bench, isKept }: { bench: Bench; isKept: boolean }): JSX.Element {
  const notice = bench.notice.value;
  const dismiss = (): void => {
    bench.notice.value = undefined;
  };
  useEffect(() => {
    const timer = notice && !notice.isBad ? setTimeout(dismiss, TOAST_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="sb-notices">
      {notice?.isBad && (
        <div class="sb-notice sb-bad">
          <p role="alert">{notice.text}</p>
          <Tool sign="remove" label="Dismiss" act={dismiss} />
        </div>
      )}
      <div aria-live="polite">
        {notice && !notice.isBad && <p class="sb-notice sb-toast">{notice.text}</p>}
        {!isKept && <p class="sb-notice">This browser cannot keep your work. Save it before you leave.</p>}
      </div>
    </div>
  );
}
