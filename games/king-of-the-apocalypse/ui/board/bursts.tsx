// The sparks, smoke and call-outs that an event triggers. Each plays once when it is added, and ends invisible.
import type { JSX } from 'preact';
import { TokenArt } from '../art/token.tsx';
import type { UiProps } from '../play/ui-state.ts';
import { placed } from './layout.ts';

export function Bursts({ ui: { animator, layout } }: UiProps): JSX.Element[] {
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
