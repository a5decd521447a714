// The board in its window: as large as fits, or zoomed in and scrolled to follow the play.
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { NONE } from '../../rules/board.ts';
import type { UiProps } from '../play/ui-state.ts';
import { BoardPieces } from './board-pieces.tsx';
import { Bursts } from './bursts.tsx';
import { Ground } from './ground.tsx';
import { pointerHandlers } from './pointer.ts';
import { Squares } from './squares.tsx';
import { Targets } from './targets.tsx';
import { Trails } from './trails.tsx';

/** In pixels per square: a comfortable size for a finger, and the smallest at which the board starts zoomed out. */
const TAPPABLE = 44;
const LEGIBLE = 24;
/** In squares, for the frame and for what rises above the top row. */
const MARGIN = { across: 0.4, down: 0.7 };
/** A small board stops growing when this many squares would fill the window's longer side. */
const FEWEST_SQUARES = 9;

export function BoardView({ ui }: UiProps): JSX.Element {
  const { board, controller, animator, isZoomFlipped } = ui;
  const layout = ui.layout.value;
  const frame = useRef<HTMLDivElement>(null);
  const slab = useRef<HTMLDivElement>(null);
  const room = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = (): void => {
      room.value = { width: frame.current!.offsetWidth, height: frame.current!.offsetHeight };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current!, { box: 'border-box' });
    measure();
    return () => observer.disconnect();
  }, []);

  const { width, height } = room.value;
  const largest = Math.max(width, height) / FEWEST_SQUARES;
  const fit = Math.floor(
    Math.min(width / (layout.across + MARGIN.across), height / (layout.down + MARGIN.down), largest),
  );
  const canZoom = fit < TAPPABLE - 6;
  const isZoomed = canZoom && fit < LEGIBLE !== isZoomFlipped.value;

  const focus = useRef(NONE);
  function follow(behavior: ScrollBehavior): void {
    if (focus.current === NONE || !frame.current || !slab.current) return;
    const { x, y } = ui.layout.peek().pointOf(focus.current);
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = frame.current;
    const left = slab.current.offsetLeft + (x + 0.5) * TAPPABLE - clientWidth / 2;
    const top = slab.current.offsetTop + (y + 0.5) * TAPPABLE - clientHeight / 2;
    const isCentral = Math.abs(left - scrollLeft) < clientWidth / 4 && Math.abs(top - scrollTop) < clientHeight / 4;
    if (!isCentral) frame.current.scrollTo({ left, top, behavior });
  }
  useSignalEffect(() => {
    const { position, log } = animator.scene.value;
    const last = log.at(-1);
    const unit = controller.selected.value ?? (last && 'unit' in last ? last.unit : undefined);
    const cell = position.units[unit ?? NONE]?.cell ?? (focus.current === NONE ? board.bases[position.side]! : NONE);
    if (cell === NONE || cell === focus.current) return;
    focus.current = cell;
    follow('auto');
  });
  useLayoutEffect(() => follow('instant'), [isZoomed, layout]);

  const handlers = useMemo(() => pointerHandlers(ui), []);
  const ground = useMemo(() => <Ground board={board} layout={layout} />, [layout]);
  return (
    <>
      <div class={`kota-window ${isZoomed ? 'is-zoomed' : ''}`} ref={frame}>
        <section
          class="kota-board"
          aria-label="The board"
          ref={slab}
          style={{ fontSize: `${isZoomed ? TAPPABLE : fit}px`, '--across': layout.across, '--down': layout.down }}
          {...handlers}
        >
          {ground}
          <Squares ui={ui} />
          <Trails ui={ui} />
          <Targets ui={ui} />
          <BoardPieces ui={ui} />
          <Bursts ui={ui} />
        </section>
      </div>
      {canZoom && (
        <button
          type="button"
          class="kota-button kota-zoom"
          aria-label={isZoomed ? 'Zoom out' : 'Zoom in'}
          onClick={() => {
            isZoomFlipped.value = !isZoomFlipped.value;
          }}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={`M3 10a7 7 0 1 0 14 0a7 7 0 1 0 -14 0M15 15l6 6M7 10h6${isZoomed ? '' : 'M10 7v6'}`} />
          </svg>
        </button>
      )}
    </>
  );
}
