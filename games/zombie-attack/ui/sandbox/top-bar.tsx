// The top bar: exit, undo and redo, and the file buttons, with their notices.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dateText } from '../../../../src/kit/designs/date-text.ts';
import { SaveWarning } from '../../../../src/kit/designs/save-warning.tsx';
import { useDesigns } from '../../../../src/kit/designs/use-designs.ts';
import type { PageProps } from '../../../../src/kit/page.ts';
import { Tool, ToolIcon } from './controls.tsx';
import type { EditorState } from './editor-state.ts';
import { EXAMPLES, type Preset } from './presets.ts';

const TOAST_MILLISECONDS = 4000;

interface Props extends Pick<PageProps, 'followLink' | 'goTo'> {
  editor: EditorState;
  onFile(file: File): void;
}

export function TopBar({ editor, followLink, goTo, onFile }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const fights = useDesigns('fight') ?? [];
  function offer(title: string, presets: Preset<string>[]): void {
    editor.offer.value = { title, presets, take: (name: string) => goTo(`/sandbox/${name}`) };
  }
  const offerExamples = (): void =>
    offer(
      'Examples',
      EXAMPLES.map((example) => ({ ...example, value: example.title })),
    );
  const offerFights = (): void =>
    offer(
      'My fights',
      fights.map(({ id, name, changedAt }) => ({ title: name, about: dateText(changedAt), value: id })),
    );
  function takeFile({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = '';
  }
  return (
    <header class="sb-top">
      <a class="za-button" href="/" aria-label="Back to the arcade" title="Back to the arcade" onClick={followLink}>
        <ToolIcon name="back" />
      </a>
      <h1 class="shout">
        <span>Zombie Attack! </span>Sandbox
      </h1>
      <bdi class="sb-file">{editor.fight.value.saved.name.value}</bdi>
      <Tool sign="undo" label="Undo" look="za-button" isOff={!editor.draft.canGo(-1)} act={() => editor.go(-1)} />
      <Tool sign="redo" label="Redo" look="za-button" isOff={!editor.draft.canGo(1)} act={() => editor.go(1)} />
      <div class="sb-files">
        <button type="button" class="za-button" disabled={!fights.length} onClick={offerFights}>
          My fights
        </button>
        <button type="button" class="za-button" onClick={offerExamples}>
          Examples
        </button>
        <button type="button" class="za-button" onClick={() => chooser.current!.click()}>
          Load
        </button>
        <button type="button" class="za-button sb-save" onClick={() => editor.save()}>
          Save
        </button>
      </div>
      <input ref={chooser} type="file" hidden onChange={takeFile} />
    </header>
  );
}

/**
 * A success notice floats and fades, so that nothing moves under the pointer. An error stays until it is dealt with.
 */
export function Notices({ editor }: { editor: EditorState }): JSX.Element {
  const notice = editor.notice.value;
  const dismiss = (): void => {
    editor.notice.value = undefined;
  };
  useEffect(() => {
    const timer = notice && !notice.isBad ? setTimeout(dismiss, TOAST_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="sb-notices">
      <SaveWarning />
      {notice?.isBad && (
        <div class="sb-notice sb-bad">
          <p role="alert">{notice.text}</p>
          <Tool sign="remove" label="Dismiss" act={dismiss} />
        </div>
      )}
      <div aria-live="polite">{notice && !notice.isBad && <p class="sb-notice sb-toast">{notice.text}</p>}</div>
    </div>
  );
}
