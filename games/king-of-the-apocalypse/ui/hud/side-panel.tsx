// One side's panel: who plays it, its torches, and its units, each with a card of its numbers and its ability.
import type { JSX } from 'preact';
import { NONE, SIDE_NAMES } from '../../rules/board.ts';
import type { Config } from '../../rules/position.ts';
import { statsOf, type UnitType } from '../../rules/units.ts';
import { hiddenTypes } from '../../rules/view.ts';
import { SIDE_ICONS } from '../../tools/icons.ts';
import { Flame } from '../art/pieces.tsx';
import { TokenArt } from '../art/token.tsx';
import { flameOf, placeOf } from '../play/speech.ts';
import type { UiProps } from '../play/ui-state.ts';
import { counted, giftOf, NAMES, numbersOf } from '../play/words.ts';

const MAX_FLAMES = 12;

export function Numbers({ type, config, side }: { type: UnitType; config: Config; side: number }): JSX.Element {
  return (
    <>
      <span class="kota-gift">{giftOf(type, config, side)}</span>
      {numbersOf(type, config, side).map(([label, value]) => (
        <span key={label} class="kota-number">
          {label} <b>{value}</b>
        </span>
      ))}
    </>
  );
}

export const Pips = ({ left, of }: { left: number; of: number }): JSX.Element => (
  <span class="kota-pips" aria-hidden="true">
    {Array.from({ length: of }, (_, at) => (
      <i key={at} class={at < left ? '' : 'is-spent'} />
    ))}
  </span>
);

function Member({ ui, index, place }: UiProps & { index: number; place: number }): JSX.Element {
  const { controller, config, animator, frame } = ui;
  const { position } = animator.scene.value;
  const { type, side, cell, flame, spent, awayTurns, isRevealed } = position.units[index]!;
  const isOwn = side === frame.value.seat;
  const isAway = cell === NONE;
  const isOut = isAway && config.map.puzzle !== undefined && side === 1;
  const points = type === 'veiled' ? 0 : statsOf(type, config, side).points;
  const guesses = hiddenTypes({ ...frame.value.view, position }, side, config).map((each) => NAMES[each]);
  const absence = isOut ? 'out' : `back in ${counted(awayTurns + 1, 'turn')}`;
  const left = type === 'veiled' ? '' : `, ${points - spent} of ${counted(points, 'point')} to spend`;
  const whereabouts = `${placeOf(cell, ui.layout.value)}${flameOf(position.units[index]!)}${left}`;
  return (
    <li>
      <button
        type="button"
        class={`kota-member ${isAway ? 'is-away' : ''} ${isOwn ? 'is-own' : ''}`}
        aria-describedby={`kota-card-${index}`}
        aria-pressed={isOwn ? controller.selected.value === index : undefined}
        onClick={() => isOwn && controller.select(index)}
      >
        <span class="unseen">{`${NAMES[type]}, ${isAway ? absence : whereabouts}`}</span>
        <span class="kota-face-of" aria-hidden="true">
          <TokenArt side={side} type={type} />
          {isAway ? <b>{isOut ? '×' : awayTurns + 1}</b> : isOwn && <kbd>{place + 1}</kbd>}
        </span>
        <span class="kota-about" aria-hidden="true">
          {NAMES[type]}
          {isAway ? (
            <small>{isOut ? 'Out' : `Back in ${awayTurns + 1}`}</small>
          ) : (
            <Pips left={points - spent} of={points} />
          )}
        </span>
        {flame > 0 && (
          <svg class="kota-carried" viewBox="-18 -42 36 45" aria-hidden="true">
            <Flame side={side} />
          </svg>
        )}
      </button>
      <span class="panel kota-card" role="tooltip" id={`kota-card-${index}`}>
        <strong>{NAMES[type]}</strong>
        {type === 'veiled' ? (
          <span class="kota-gift">Hidden until it fights or uses its gift. One of: {guesses.join(', ')}.</span>
        ) : (
          <Numbers type={type} config={config} side={side} />
        )}
        {!isRevealed && type !== 'veiled' && <small>Still veiled to the other side.</small>}
      </span>
    </li>
  );
}

export function SidePanel({ ui, side }: UiProps & { side: number }): JSX.Element {
  const { units, torches, side: toMove } = ui.animator.scene.value.position;
  const occupant = ui.frame.value.occupants[side];
  const lit = torches.filter((owner) => owner === side).length;
  const members = units.flatMap((unit, index) => (unit.side === side ? [index] : []));
  return (
    <section
      class={`panel kota-side kota-side-${side} ${toMove === side ? 'is-active' : ''}`}
      aria-label={SIDE_NAMES[side]}
    >
      <header>
        <svg viewBox="0 0 512 512" aria-hidden="true">
          <path d={SIDE_ICONS[side]} />
        </svg>
        <b>{SIDE_NAMES[side]}</b>
        {occupant && (
          <small>
            <bdi>{occupant.name}</bdi>
            {occupant.kind !== 'person' && <em>{occupant.kind}</em>}
          </small>
        )}
      </header>
      {torches.length > 0 && (
        <div class="kota-torches">
          <span>
            {torches.slice(0, MAX_FLAMES).map((_, at) => (
              <svg key={at} viewBox="-18 -42 36 45" aria-hidden="true">
                <Flame side={at < lit ? side : NONE} />
              </svg>
            ))}
          </span>
          {lit} of {counted(torches.length, 'torch', 'torches')}
        </div>
      )}
      <ul>
        {members.map((index, place) => (
          <Member key={index} ui={ui} index={index} place={place} />
        ))}
      </ul>
    </section>
  );
}
