// Along the bottom of a prelude: a tab for each act, the timer, and the button that goes straight on to the match.
import '../styles/prelude.css';
import type { VNode } from 'preact';
import type { Device } from '../../kit/input/controls.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import type { Prelude } from './prelude.ts';

const KEYS: Record<Device, { go: string; next: string } | undefined> = {
  keyboard: { go: 'Enter', next: 'Space' },
  pad: { go: 'A', next: 'X' },
  touch: undefined,
};

export function PreludeBar({
  prelude,
  device,
  match,
}: {
  prelude: Prelude;
  device: Device;
  match: MatchStatus;
}): VNode {
  const keys = KEYS[device];
  const place = prelude.place.value;
  const seconds = Math.min(...[prelude.secondsLeft.value, match.secondsToStart].filter((each) => each !== undefined));
  return (
    <nav class="prelude-bar" aria-label="Before the match">
      <div class="prelude-tabs">
        {prelude.acts.map(({ title }, index) => (
          <button
            key={title}
            class={index === place ? 'button teal' : 'button'}
            type="button"
            aria-label={title}
            aria-current={index === place}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => prelude.turnTo(index)}
          >
            {title}
            {keys && index === (place + 1) % prelude.acts.length && <kbd data-key={keys.next} />}
          </button>
        ))}
      </div>
      {Number.isFinite(seconds) && (
        <span class="shout prelude-timer" role="timer">
          Starts in {seconds}
        </span>
      )}
      <button class="button gold prelude-go" type="button" aria-label="Play" onClick={() => prelude.end()}>
        Play!
        {keys && <kbd data-key={keys.go} />}
      </button>
    </nav>
  );
}
