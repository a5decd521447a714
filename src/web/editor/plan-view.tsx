// The map that is being edited, with its zoom buttons.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Camera } from './camera.ts';
import type { Checker } from './checker.ts';
import { ZOOM_STEP } from './commands.ts';
import { Drawing, Marks } from './drawing.tsx';
import { Pointers } from './pointers.ts';
import { Squares } from './squares.tsx';
import type { EditorState } from './state.ts';
import { tapAt } from './strokes.ts';

export function PlanView({
  editor,
  camera,
  checker,
}: {
  editor: EditorState;
  camera: Camera;
  checker: Checker;
}): VNode {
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
        <button class="button" type="button" aria-label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)}>
          −
        </button>
        <button class="button" type="button" onClick={() => camera.fit()}>
          Fit
        </button>
        <button class="button" type="button" aria-label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)}>
          +
        </button>
      </div>
    </div>
  );
}
