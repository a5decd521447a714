// How others get into this room: its code, its link and its QR code.
import type { VNode } from 'preact';
import { useGuestAddress } from '../guest-address.ts';
import { QrCode } from '../pages/qr-code.tsx';

export function Invite({ code, isLocked, hasQr = true }: { code: string; isLocked: boolean; hasQr?: boolean }): VNode {
  const address = useGuestAddress();
  const link = `${address}/r/${code}`;
  return (
    <div class="invite">
      {hasQr && <QrCode text={link} label="QR code of the room's link" />}
      <div>
        <small>{isLocked ? 'Locked room' : 'Room code'}</small>
        <strong class="room-code" translate={false}>
          {code}
        </strong>
        <span class="room-link" translate={false}>
          {address}
          <wbr />
          /r/{code}
        </span>
      </div>
    </div>
  );
}
