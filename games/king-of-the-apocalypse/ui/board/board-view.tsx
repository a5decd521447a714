// The board in its window: as large as fits, or zoomed in and scrolled to follow the play.
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { NONE } from '../../rules/board.ts';
import { TokenArt } from '../art/token.tsx';
import type { UiProps, UiState } from '../play/ui-state.ts';
import { BoardPieces } from './board-pieces.tsx';
import { Ground } from './ground.tsx';
import { type Point, placed } from './layout.ts';
import { Squares } from './squares.tsx';
import { Targets, Trails } from './targets.tsx';

/** Presses on the board's squares, and dragging a unit with the mouse. A finger's drag is left to scroll the board. */
function pointerHandlers({ controller, layout, frame }: UiState): JSX.IntrinsicElements['section'] {
  function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const square = width / layout.value.across;
    return { x: (clientX - left) / square, y: (clientY - top) / square };
  }
  function cellOf(event: MouseEvent): number {
    const { x, y } = pointOf(event);
    const { across, down, cellAt } = layout.value;
    return x >= 0 && y >= 0 && x < across && y < down ? cellAt({ x: Math.floor(x), y: Math.floor(y) }) : NONE;
  }
  let grabbed = NONE;
  function letGo(): void {
    grabbed = NONE;
    controller.dragged.value = undefined;
  }

  return {
    onPointerDown(event): void {
      const { view, seat } = frame.value;
      const token = event.target instanceof HTMLElement ? event.target.dataset.unit : undefined;
      const unit = view.position.units[Number(token)];
      if (event.pointerType !== 'mouse' || event.button || !unit || unit.side !== seat || !controller.canAct.value)
        return;
      controller.select(Number(token));
      grabbed = unit.cell;
    },
    onPointerMove(event): void {
      if (grabbed === NONE || (!controller.dragged.value && cellOf(event) === grabbed)) return;
      const { x, y } = pointOf(event);
      controller.dragged.value = { x: x - 0.5, y: y - 0.5 };
    },
    onPointerUp: letGo,
    onPointerLeave: letGo,
    // A drag ends in a click too, where it is let go.
    onClick(event): void {
      if (cellOf(event) !== NONE) controller.press(cellOf(event));
    },
  };
}

/** The sparks, smoke and call-outs that an event triggers. Each plays once when it is added, and ends invisible. */
function Bursts({ ui: { animator, layout } }: UiProps): JSX.Element[] {
  return animator.bursts.value.map(({ id, kind, cell, unit, text }) => {
    const sparks = kind === 'victory' ? 28 : 9;
    return (
      <div
        key={id}
        class={`kota-spot kota-burst is-${kind} kota-side-${unit.side}`}
        style={placed(layout.value.pointOf(cell))}
        aria-hidden="true"
      >
        {Array.from({ length: sparks }, (_, at) => (
          <i key={at} style={{ '--way': `${(at * 360) / sparks + id * 17}deg`, '--far': 0.7 + (at % 3) * 0.25 }} />
        ))}
        {kind === 'defeat' && <TokenArt side={unit.side} type={unit.type} />}
        {text && <b class="shout">{text}</b>}
      </div>
    );
  });
}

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
