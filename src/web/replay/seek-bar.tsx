// The seek bar, with its clock and a pin for each key moment.
import type { VNode } from 'preact';
import { clockText } from '../../engine/ticks.ts';
import type { Header } from '../../replay/header.ts';
import { markText } from '../../replay/summary.ts';
import type { ReplayPlayer } from './player.ts';

export interface Props {
  replayPlayer: ReplayPlayer;
}

/** A time, or the number of a move. */
export const stepText = ({ realTime }: Header, step: number): string =>
  realTime ? clockText(Math.floor(step / realTime.ticksPerSecond)) : `${step}`;

/** The list of moments has the same for the keyboard, for pads and for screen readers. */
function Pins({ replayPlayer }: Props): VNode {
  const { header } = replayPlayer.playback.replay;
  const names = replayPlayer.names.value;
  return (
    <div class="replay-pins" aria-hidden="true">
      {header.marks.map((mark, index) => (
        <i
          key={index}
          class={mark.isMajor ? 'major' : undefined}
          style={{ '--at': mark.step / header.steps }}
          data-text={`${stepText(header, mark.step)} ${markText(mark, (seat) => names[seat]!)}`}
          onPointerDown={() => replayPlayer.seek(replayPlayer.frameBefore(mark))}
        />
      ))}
    </div>
  );
}

function Slider({ replayPlayer }: Props): VNode {
  const { playback, lastFrame } = replayPlayer;
  const { header } = playback.replay;
  const frame = replayPlayer.frame.value;
  function hold({ currentTarget: slider }: { currentTarget: HTMLInputElement }): void {
    const life = new AbortController();
    replayPlayer.isHeld = true;
    function letGo(): void {
      replayPlayer.isHeld = false;
      // A game takes no keys while a field has the focus.
      slider.closest<HTMLElement>('.replay')?.focus();
      life.abort();
    }
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, letGo, { signal: life.signal });
  }
  return (
    <input
      type="range"
      aria-label="Position"
      aria-valuetext={`${header.realTime ? '' : 'Move '}${stepText(header, playback.stepOf(frame))}`}
      min={0}
      max={lastFrame}
      value={frame}
      data-stride={replayPlayer.hop}
      style={{ '--at': frame / Math.max(1, lastFrame) }}
      onPointerDown={hold}
      onInput={({ currentTarget }) => replayPlayer.seek(currentTarget.valueAsNumber)}
    />
  );
}

function Clock({ replayPlayer: { playback, frame } }: Props): VNode {
  const { header } = playback.replay;
  const length = stepText(header, header.steps);
  return (
    <p class="replay-clock">
      {!header.realTime && <small>Move </small>}
      <b style={{ minWidth: `${length.length * 0.95}ch` }}>{stepText(header, playback.stepOf(frame.value))}</b>
      <small> / {length}</small>
    </p>
  );
}

export const SeekBar = ({ replayPlayer }: Props): VNode => (
  <div class="replay-seek">
    <Clock replayPlayer={replayPlayer} />
    <div class="replay-track">
      <Slider replayPlayer={replayPlayer} />
      <Pins replayPlayer={replayPlayer} />
    </div>
  </div>
);
