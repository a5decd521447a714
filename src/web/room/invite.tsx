// How others get into this room: its code, its link and its QR code.
import type { VNode } from 'preact';
import { guestOrigin } from '../arcade.ts';
import { QrCode } from '../pages/qr-code.tsx';

export function Invite({ code, isLocked }: { code: string; isLocked: boolean }): VNode {
  const link = `${guestOrigin}/r/${code}`;
  return (
    <div class="invite">
      <QrCode text={link} label="QR code of the room's link" />
      <div>
        <small>{isLocked ? 'Locked room' : 'Room code'}</small>
        <strong class="room-code">{code}</strong>
        <span class="room-link">
          {guestOrigin}
          <wbr />
          /r/{code}
        </span>
      </div>
    </div>
  );
}
