// A newcomer at this screen shows which pad is his, and says who he is.
import '../settings/modal.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lastMenuPad } from '../../kit/input/pad-menus.ts';
import { PAD, watchPads } from '../../kit/input/pads.ts';
import type { Profile } from '../../protocol/profiles.ts';
import { Button } from '../pages/controls.tsx';
import { submitted, useTask } from '../pages/use-task.tsx';
import { ProfileChoices } from '../profile/choices.tsx';
import { ownProfile, profileNamed, profiles, requireOwnProfile } from '../profile/profiles.ts';
import type { Couch } from './couch.ts';

interface Props {
  couch: Couch;
  /** If he has already shown it. */
  pad: number | undefined;
  onClose(): void;
}

export function Joining({ couch, pad: shown, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const join = useRef<HTMLButtonElement>(null);
  const [pad, setPad] = useState<number | 'keyboard' | undefined>(shown);
  const [isTaken, setTaken] = useState(false);
  const players = couch.players.value;
  const first = players[0]!.session;
  const usualName = `Player ${couch.sessions.length + 1}`;
  const taken = couch.sessions.map((each) => each.profile ?? (each === first ? ownProfile.value?.id : undefined));
  const earlier = profiles.value.filter(({ id, name }) => name && !taken.includes(id));
  const { run, errorMessage } = useTask();
  const close = (): void => dialog.current!.close();

  useLayoutEffect(() => dialog.current!.showModal(), []);
  useLayoutEffect(() => {
    if (pad !== undefined) return void join.current!.focus();
    // The first player can spare his pad, unless he has just asked with it.
    const inUse = !first.isTelevision && document.documentElement.hasAttribute('data-pad') ? lastMenuPad() : undefined;
    const life = new AbortController();
    watchPads(({ pads }) => {
      for (const { index, pressed } of pads) {
        const holder = couch.holderOf(index);
        if (pressed.includes(PAD.b)) close();
        else if (pressed.includes(PAD.a) && (!holder || (holder === first && index !== inUse))) setPad(index);
        else if (pressed.includes(PAD.a)) setTaken(true);
      }
    }, life.signal);
    return () => life.abort();
  }, [pad]);

  function add(profile: Profile): void {
    // He may have cancelled while his profile was being made.
    if (!dialog.current?.open) return;
    couch.add(profile, pad === 'keyboard' ? undefined : pad);
    close();
  }

  function submit(event: SubmitEvent): void {
    const name = submitted(event, 'name').trim() || usualName;
    run(async () => {
      // The first player gets his profile first, or the newcomer's would become the browser's own.
      const own = first.profile ?? (await requireOwnProfile()).id;
      add(await profileNamed(name, [own, ...taken]));
    });
  }

  return (
    <dialog
      class="modal joining"
      ref={dialog}
      aria-label="Add a player"
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <section class="panel card">
        <h1>Add a player</h1>
        {pad === undefined ? (
          <p role="status" data-listening>
            {isTaken && 'That pad is taken. '}Press <kbd>A</kbd> on the new player's pad.
          </p>
        ) : (
          <form class="entry" onSubmit={submit}>
            <input
              class="field"
              name="name"
              dir="auto"
              aria-label="New player's name"
              placeholder={usualName}
              maxLength={200}
            />
            <Button label="Join" colour="gold" type="submit" ref={join} />
            {errorMessage}
          </form>
        )}
        {pad === undefined && !couch.keyboardPlayer && (
          <Button label="Use the keyboard" onClick={() => setPad('keyboard')} />
        )}
        {pad !== undefined && <ProfileChoices label="Played here before" among={earlier} onChoose={add} />}
        {!first.code && first.status.value?.match && (
          <small>If no bot has a seat to give up, the match starts again.</small>
        )}
        <Button label="Cancel" onClick={close} />
      </section>
    </dialog>
  );
}
