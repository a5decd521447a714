// The name of the arcade, in bouncing letters.
import type { VNode } from 'preact';

export function Logo(): VNode {
  return (
    <span translate={false} class="logo shout" role="img" aria-label="Rumpus">
      {[...'Rumpus'].map((letter, index) => (
        <span key={index}>{letter}</span>
      ))}
    </span>
  );
}
