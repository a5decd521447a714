// How others get into this room: its code, its link and its QR code.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { guestOrigin } from '../arcade.ts';

function QrCode({ text }: { text: string }): VNode {
  const { size, path } = useMemo(() => {
    const { data, size } = encode(text, { border: 2 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the room's link">
      <path d={path} />
    </svg>
  );
}

export function Invite({ code, isLocked }: { code: string; isLocked: boolean }): VNode {
  const link = `${guestOrigin}/r/${code}`;
  return (
    <div class="invite">
      <QrCode text={link} />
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
