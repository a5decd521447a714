// A link as a QR code.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLazy } from './use-lazy.ts';

const loadEncoder = async (): Promise<Pick<typeof import('uqr'), 'encode'>> => ({
  encode: (await import('uqr')).encode,
});

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const encoder = useLazy(loadEncoder);
  const { size, path } = useMemo(() => {
    if (typeof encoder !== 'object') return { size: 1, path: '' };
    const { data, size } = encoder.encode(text, { border: 2 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text, encoder]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
