// The map from above, as its game draws it, and the marks that the editor puts over it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Head, Thing } from '../../kit/editor-spec.ts';
import type { Camera } from './camera.ts';
import type { Checker } from './checker.ts';
import { placeOf } from './faults.ts';
import { footprintOf, handlesOf } from './footprints.ts';
import type { MapFormat } from './format.ts';
import { echoOf } from './mirror.ts';
import type { EditorState } from './state.ts';
import { TURN_HANDLE_PIXELS } from './strokes.ts';

export interface EditorParts {
  editor: EditorState;
  camera: Camera;
  checker: Checker;
}

function drawn(format: MapFormat, head: Head, thing: Thing, opacity?: number): VNode {
  const { x, z, turn = 0, scale = 1 } = thing;
  return (
    <g transform={`translate(${x} ${z}) rotate(${-turn}) scale(${scale})`} opacity={opacity}>
      {format.kindOf(thing).draw(thing, head)}
    </g>
  );
}

function Figure({ format, head, thing }: { format: MapFormat; head: Head; thing: Thing }): VNode {
  return useMemo(() => {
    const echo = echoOf(format, head, thing);
    return (
      <>
        {drawn(format, head, thing)}
        {echo && drawn(format, head, echo, 0.6)}
      </>
    );
  }, [format, head, thing]);
}

function gridLines({ width, depth }: Head, step: number): string {
  const lines = (extent: number, line: (at: number) => string): string[] => {
    const each = Math.floor(extent / 2 / step);
    return Array.from({ length: each * 2 + 1 }, (_, index) => line((index - each) * step));
  };
  return [
    ...lines(width, (x) => `M${x} ${-depth / 2}v${depth}`),
    ...lines(depth, (z) => `M${-width / 2} ${z}h${width}`),
  ].join('');
}

export function Drawing({ editor }: { editor: EditorState }): VNode {
  const { format } = editor;
  const { head, things } = editor.shown.plan;
  const { x, z } = format.cornerOf(head);
  const ground = useMemo(() => format.editorSpec.drawGround(head), [format, head]);
  // Pieces on a board stand up, so the nearer covers the further.
  const order = (a: Thing, b: Thing): number =>
    (format.isBoard ? a.z - b.z : 0) || format.lists.indexOf(a.list) - format.lists.indexOf(b.list);
  return (
    <g class="plan-art">
      <g transform={`translate(${x} ${z})`}>
        {ground}
        <rect class="plan-edge" width={head.width} height={head.depth} />
      </g>
      {things.toSorted(order).map((thing, index) => (
        <Figure key={index} format={format} head={head} thing={thing} />
      ))}
      {!format.isBoard && (
        <path class="plan-beyond" d={`M-999 -999H999V999H-999ZM${x} ${z}v${head.depth}h${head.width}V${z}Z`} />
      )}
      {!format.isBoard && editor.snaps.value && (
        <path class="plan-grid" d={gridLines(head, format.editorSpec.grid * 4)} />
      )}
    </g>
  );
}

export function Marks({ editor, camera, checker }: EditorParts): VNode {
  const { chosen } = editor.shown;
  const pixel = 1 / camera.scale;
  const verdict = checker.verdict.value;
  const hasHandles = chosen.length === 1 && editor.tool.value === 'select';
  const handles = hasHandles ? handlesOf(editor.format, chosen[0]!, pixel * TURN_HANDLE_PIXELS) : [];
  return (
    <g class="plan-art">
      {chosen.map((thing, index) => {
        const { x, z, width, depth, turn, corner } = footprintOf(editor.format, thing);
        const outline = { x: -width / 2, y: -depth / 2, width, height: depth, rx: corner };
        return (
          <g key={index} class="plan-chosen" transform={`translate(${x} ${z}) rotate(${-turn})`}>
            <rect {...outline} />
            <rect {...outline} />
          </g>
        );
      })}
      {handles.map(({ name, x, z }) => (
        <g key={name} class="plan-handle" transform={`translate(${x} ${z}) scale(${pixel})`}>
          {name === 'turn' ? <circle r="8" /> : <rect x="-6" y="-6" width="12" height="12" rx="3" />}
        </g>
      ))}
      {verdict?.faults.map((fault, index) => {
        const at = placeOf(verdict.work.plan, fault);
        return (
          at && (
            <g key={index} class="plan-pin" transform={`translate(${at.x} ${at.z}) scale(${pixel})`}>
              <path d="M0 0L-10 -14A13 13 0 1 1 10 -14Z" />
              <text y="-16">{index + 1}</text>
            </g>
          )
        );
      })}
    </g>
  );
}
