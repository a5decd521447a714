// "Can't connect?": the server's other addresses, and what else keeps a guest's phone out.

import type { VNode } from 'preact';
import { chooseGuestAddress, guestAddresses, refreshGuestAddress, useGuestAddress } from '../guest-address.ts';
import { Button } from '../pages/controls.tsx';
import { showModal } from '../settings/modal.tsx';
import { Row } from './choice-row.tsx';
import { Invite } from './invite.tsx';

const TITLE = "Can't connect?";

function Help({ code }: { code: string }): VNode {
  const address = useGuestAddress();
  const all = guestAddresses.value;
  return (
    <form class="panel card connection-help" method="dialog">
      <h1>{TITLE}</h1>
      {all.length > 0 ? (
        <Invite code={code} isLocked={false} />
      ) : (
        <p class="complaint">Rumpus is not listening on any network, so no other device can reach it.</p>
      )}
      {all.length > 1 && (
        <Row
          label="Try another address"
          offers={all.map((each) => [each, new URL(each).hostname])}
          value={address}
          onPick={chooseGuestAddress}
        />
      )}
      <ul>
        <li>Phones must be on the same Wi-Fi as the computer that runs Rumpus, with any VPN off.</li>
        <li>That computer's firewall must let Node in.</li>
        <li>Guest and hotel networks often keep devices apart. A phone's hotspot works instead.</li>
      </ul>
      <Button label="Close" type="submit" />
    </form>
  );
}

export function ConnectionHelpButton({ code }: { code: string }): VNode {
  function open(): void {
    void refreshGuestAddress();
    showModal(TITLE, <Help code={code} />, () => {});
  }
  return <Button label={TITLE} aria-haspopup="dialog" onClick={open} />;
}
