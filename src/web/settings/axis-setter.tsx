// The sticks and triggers of a pad that the browser does not know. Pick one, and push it.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { AXIS_ROLES, type Axis, type AxisMap, type AxisRole, axisMapOf, setAxisMap } from '../../kit/input/pad-axes.ts';
import { connectedPads, watchPads } from '../../kit/input/pads.ts';
import { Button } from '../pages/controls.tsx';
import { listenForAxis } from './listening.ts';

const ROLES: Record<AxisRole, { label: string; request: string }> = {
  leftX: { label: 'Left stick, across', request: 'Hold the left stick to the right' },
  leftY: { label: 'Left stick, up', request: 'Hold the left stick up' },
  rightX: { label: 'Right stick, across', request: 'Hold the right stick to the right' },
  rightY: { label: 'Right stick, up', request: 'Hold the right stick up' },
  leftTrigger: { label: 'Left trigger', request: 'Hold the left trigger in' },
  rightTrigger: { label: 'Right trigger', request: 'Hold the right trigger in' },
};

/** The model of the pad with no standard mapping that was last touched, or else of the first. */
export function useUnmappedModel(): string | undefined {
  const [model, setModel] = useState<string>();
  useEffect(() => {
    const life = new AbortController();
    watchPads(({ pads }) => {
      const models = connectedPads().flatMap(({ id, mapping }) => (mapping === '' ? [id] : []));
      const touched = pads.find((pad) => pad.pressed.length && models.includes(pad.model))?.model;
      setModel((last) => touched ?? models.find((each) => each === last) ?? models[0]);
    }, life.signal);
    return () => life.abort();
  }, []);
  return model;
}

/** Whatever had the axis loses it, except that some pads have a trigger at each end of one axis. */
function withAxis(map: AxisMap, role: AxisRole, axis: Axis): AxisMap {
  const kept = Object.entries(map).filter(
    ([other, [index, sign]]) =>
      index !== axis[0] || (sign !== axis[1] && [role, other].every((each) => each.endsWith('Trigger'))),
  );
  return { ...Object.fromEntries(kept), [role]: axis };
}

export function AxisSetter({ model }: { model: string }): VNode {
  const [asked, setAsked] = useState<AxisRole>();
  const map = axisMapOf({ id: model, mapping: '' });

  useLayoutEffect(() => {
    if (!asked) return undefined;
    return listenForAxis(model, (axis) => {
      if (axis) setAxisMap(model, withAxis(map, asked, axis));
      setAsked(undefined);
    });
  }, [asked]);

  function row(role: AxisRole): VNode {
    const axis = map[role];
    const name = axis ? `Axis ${axis[0] + 1}` : 'None';
    return (
      <div key={role} class="settings-row settings-switch">
        <span>{ROLES[role].label}</span>
        <button
          class={axis ? 'settings-key' : 'settings-key unbound'}
          type="button"
          aria-label={`${ROLES[role].label}: ${name}`}
          aria-pressed={asked === role}
          data-listening={asked === role || undefined}
          onClick={() => setAsked(role)}
        >
          {asked === role ? 'Hold…' : name}
        </button>
      </div>
    );
  }

  return (
    <>
      {AXIS_ROLES.map(row)}
      <footer>
        <p role="status">
          {asked
            ? `${ROLES[asked].request}. Esc keeps it.`
            : 'The browser does not know this pad. Pick an axis to set it.'}
        </p>
        <Button label="Reset" onClick={() => setAxisMap(model)} />
      </footer>
    </>
  );
}
