// The seek bar, with its clock and a pin for each key moment.
import type { VNode } from 'preact';
import { clockText } from '../../engine/ticks.ts';
import type { Header } from '../../replay/header.ts';
import { markText } from '../../replay/summary.ts';
import type { Projector } from './projector.ts';

export interface Props {
  projector: Projector;
}

/** A time, or the number of a move. */
export const stepText = ({ realTime }: Header, step: number): string =>
  realTime ? clockText(Math.floor(step / realTime.ticksPerSecond)) : `${step}`;

/** The list of moments has the same for the keyboard, for pads and for screen readers. */
function Pins({ projector }: Props): VNode {
  const { header } = projector.reel.replay;
  const names = projector.names.value;
  return (
    <div class="replay-pins" aria-hidden="true">
      {header.marks.map((mark, index) => (
        <i
          key={index}
          class={mark.isMajor ? 'major' : undefined}
          style={{ '--at': mark.step / header.steps }}
          data-text={`${stepText(header, mark.step)} ${markText(mark, (seat) => names[seat]!)}`}
          onPointerDown={() => projector.seek(projector.frameBefore(mark))}
        />
      ))}
    </div>
  );
}

function Slider({ projector }: Props): VNode {
  const { reel, lastFrame } = projector;
  const { header } = reel.replay;
  const frame = projector.frame.value;
  function hold({ currentTarget: slider }: { currentTarget: HTMLInputElement }): void {
    const life = new AbortController();
    projector.isHeld = true;
    function letGo(): void {
      projector.isHeld = false;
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
      aria-valuetext={`${header.realTime ? '' : 'Move '}${stepText(header, reel.stepOf(frame))}`}
      min={0}
      max={lastFrame}
      value={frame}
      data-stride={projector.hop}
      style={{ '--at': frame / Math.max(1, lastFrame) }}
      onPointerDown={hold}
      onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
    />
  );
}

function Clock({ projector: { reel, frame } }: Props): VNode {
  const { header } = reel.replay;
  const length = stepText(header, header.steps);
  return (
    <p class="replay-clock">
      {!header.realTime && <small>Move </small>}
      <b style={{ minWidth: `${length.length * 0.95}ch` }}>{stepText(header, reel.stepOf(frame.value))}</b>
      <small> / {length}</small>
    </p>
  );
}

export const SeekBar = ({ projector }: Props): VNode => (
  <div class="replay-seek">
    <Clock projector={projector} />
    <div class="replay-track">
      <Slider projector={projector} />
      <Pins projector={projector} />
    </div>
  </div>
);
