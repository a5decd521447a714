// Arrows on the ground: the other side's last turn, a hint, and the path of the option under the pointer.
import type { JSX } from 'preact';
import { SQUARE } from '../art/palette.tsx';
import { type Trail, thisTurn, trailsOf, turnBefore } from '../play/history.ts';
import type { UiProps } from '../play/ui-state.ts';
import type { Layout } from './layout.ts';

function Arrow({ trail, layout, short }: { trail: Trail; layout: Layout; short: number }): JSX.Element {
  const points = trail.cells.map(layout.pointOf).map(({ x, y }) => ({ x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE }));
  const [end, before] = [points.pop()!, points.at(-1)!];
  const [right, down] = [Math.sign(end.x - before.x), Math.sign(end.y - before.y)];
  const tip = { x: end.x - right * short, y: end.y - down * short };
  const line = `M${[...points, tip].map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const head = `M${tip.x - 10 * (right + down)} ${tip.y - 10 * (down + right)}L${tip.x} ${tip.y}l${10 * (down - right)} ${10 * (right - down)}`;
  return (
    <g class={`is-${trail.of}`}>
      <path class="kota-casing" d={line + head} />
      <path class="kota-line" d={line} />
      <path d={head} />
    </g>
  );
}

export function Trails({ ui: { animator, controller, hint, layout, frame, config } }: UiProps): JSX.Element {
  const { log, position } = animator.scene.value;
  const isWatching = frame.value.seat !== position.side;
  const past = config.map.puzzle ? [] : trailsOf(isWatching ? thisTurn(log) : turnBefore(log));
  const option = controller.armed.value ?? controller.hovered.value;
  const sheet = (kind: string, trails: Trail[], short: number): JSX.Element => (
    <svg
      class={`kota-trails ${kind}`}
      viewBox={`0 0 ${layout.value.across * SQUARE} ${layout.value.down * SQUARE}`}
      aria-hidden="true"
    >
      {trails.map((trail, at) => (
        <Arrow key={at} trail={trail} layout={layout.value} short={short} />
      ))}
    </svg>
  );
  return (
    <>
      {sheet(`is-past kota-side-${isWatching ? position.side : 1 - position.side}`, past, 31)}
      {sheet('is-plan', trailsOf(option?.events ?? []), 22)}
      {sheet('is-hint', hint.value?.trails ?? [], 0)}
    </>
  );
}
