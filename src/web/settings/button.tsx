// Opens the settings, which are downloaded only then.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../pages/controls.tsx';

type Dialog = typeof import('./dialog.tsx');

/** `game` is the one whose controls are offered first. */
export function SettingsButton({ game, label = 'Settings' }: { game?: string; label?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  // A match that starts must not go on unseen behind the dialog, so it goes when its button does.
  useEffect(() => {
    if (!isOpen) return undefined;
    const life = new AbortController();
    const show = ({ showSettings }: Dialog): void => showSettings(game, () => setOpen(false), life.signal);
    import('./dialog.tsx').then(show, () => {
      setFailed(true);
      setOpen(false);
    });
    return () => life.abort();
  }, [isOpen]);

  return (
    <Button
      label={hasFailed && !isOpen ? 'Settings did not load' : label}
      aria-haspopup="dialog"
      onClick={() => setOpen(true)}
    />
  );
}
