// The map that is being edited, with its zoom buttons.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../pages/controls.tsx';
import { ZOOM_STEP } from './commands.ts';
import { Drawing, type EditorParts, Marks } from './drawing.tsx';
import { Pointers } from './pointers.ts';
import { Squares } from './squares.tsx';
import { tapAt } from './strokes.ts';

export function PlanView({ editor, camera, checker }: EditorParts): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const pointers = useMemo(() => new Pointers(editor, camera), [editor, camera]);
  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = (): void => {
      camera.size.value = { width: element.clientWidth, height: element.clientHeight };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [camera]);
  const { isBoard } = editor.format;
  const [tool, box] = [editor.tool.value, pointers.box.value];
  return (
    <div class="editor-plan" ref={frame}>
      <svg
        viewBox={camera.viewBox}
        role={isBoard ? 'group' : 'application'}
        aria-label="Plan"
        tabindex={isBoard ? undefined : 0}
        data-tool={typeof tool === 'string' ? tool : 'place'}
        onPointerDown={pointers.down}
        onPointerMove={pointers.move}
        onPointerUp={pointers.up}
        onPointerCancel={pointers.up}
        onWheel={pointers.wheel}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={({ key }) => key === 'Enter' && !isBoard && tapAt(editor, camera.middle)}
      >
        <Drawing editor={editor} />
        {isBoard && <Squares editor={editor} camera={camera} />}
        <Marks editor={editor} camera={camera} checker={checker} />
        {box && <path class="plan-box" d={`M${box[0].x} ${box[0].z}H${box[1].x}V${box[1].z}H${box[0].x}Z`} />}
      </svg>
      <div class="editor-zoom">
        <Button label="−" aria-label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <Button label="Fit" onClick={() => camera.fit()} />
        <Button label="+" aria-label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
      </div>
    </div>
  );
}
