// Carries a profile to another device, or to another address of this server, with a short-lived code.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Profile, TRANSFER } from '../../protocol/profiles.ts';
import { useGuestAddress } from '../guest-address.ts';
import { sendSoloResults } from '../history/solo.ts';
import { Button, LinkButton } from '../pages/controls.tsx';
import { Logo } from '../pages/logo.tsx';
import { QrCode } from '../pages/qr-code.tsx';
import { submitted, useTask } from '../pages/use-task.tsx';
import { goTo } from '../route.ts';
import { finishTransfer, loadProfiles, startTransfer } from './profiles.ts';

const spaced = (code: string): string => `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;

/** Earlier solo matches stay with whoever played them here. */
async function take(code: string): Promise<void> {
  await loadProfiles();
  await sendSoloResults();
  await finishTransfer(code);
}

export function Transfer({ profile }: { profile: Profile | undefined }): VNode {
  const [code, setCode] = useState<string>();
  const { run, errorMessage } = useTask();
  const address = useGuestAddress();
  useEffect(() => {
    const timer = setTimeout(() => setCode(undefined), TRANSFER.seconds * 1000);
    return () => clearTimeout(timer);
  }, [code]);
  const start = (): void =>
    run(async () => {
      await sendSoloResults();
      setCode(await startTransfer(profile!.id));
    });
  function submit(event: SubmitEvent): void {
    const typed = submitted(event, 'code');
    run(() => take(typed));
  }

  return (
    <section class="panel card">
      <h2>Another device</h2>
      {profile && !code && (
        <button class="button teal profile-choice" type="button" onClick={start}>
          Use this profile on another device
        </button>
      )}
      {code && (
        <div class="invite" role="status">
          <QrCode text={`${address}/profile/${code}`} label="QR code that carries this profile" />
          <div>
            <strong class="profile-code" translate={false}>
              {spaced(code)}
            </strong>
            <small>
              Scan it, or type it under Profile there. It works once, for {TRANSFER.seconds / 60} minutes. Whoever uses
              it becomes you.
            </small>
          </div>
        </div>
      )}
      <form class="entry" onSubmit={submit}>
        <input
          class="field"
          name="code"
          aria-label="Code from another device"
          placeholder="Got a code?"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
        />
        <Button label="Use it" type="submit" />
      </form>
      {errorMessage}
    </section>
  );
}

/** `/profile/CODE`. It asks first, so that neither a link's preview nor a stranger's link changes who plays here. */
export function TakeTransfer({ code }: { code: string }): VNode {
  const { run, errorMessage } = useTask();
  const accept = (): void => run(() => take(code).then(() => goTo('/profile', { replaces: true })));
  return (
    <main class="page centred">
      <Logo />
      <section class="panel card">
        <h1>Bring your profile here?</h1>
        <p>Go on only if you made this code yourself. Whoever has that profile sees what you play with it.</p>
        <Button label="Use it on this device" colour="gold" onClick={accept} />
        {errorMessage}
        <LinkButton label="Back to the arcade" to="/" data-back />
      </section>
    </main>
  );
}
