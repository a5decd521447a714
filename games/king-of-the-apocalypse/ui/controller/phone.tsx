// The phone's layout: whose turn it is, the map, a line of advice, his units, the dice and the arrows.
import type { JSX } from 'preact';
import { NONE, SIDE_NAMES } from '../../rules/board.ts';
import { statsOf, type UnitType } from '../../rules/units.ts';
import { Die } from '../art/die.tsx';
import { Paints } from '../art/palette.tsx';
import { Flame } from '../art/pieces.tsx';
import { Art, Token } from '../art/token.tsx';
import { headlineOf, Timer } from '../hud/header.tsx';
import { diceOf, thisTurn } from '../play/history.ts';
import { flameOf, placeOf } from '../play/speech.ts';
import { counted, giftOf, linesOf, NAMES, optionInWords } from '../play/words.ts';
import { Arrows } from './arrows.tsx';
import { MiniMap } from './mini-map.tsx';
import type { PhoneProps, PhoneState } from './phone-state.ts';

function noteOf({ controller, animator, frame, hint, config, isOpen, isPulling }: PhoneState): [string, string?] {
  const { view, refusal } = frame.value;
  const { position, log, duel, isRolling } = animator.scene.value;
  const [armed, complaint] = [controller.armed.value, controller.complaint.value ?? refusal];
  const [selected, able] = [controller.selected.value, controller.able.value];
  if (duel) return ['Fight! Watch the TV.', 'is-fight'];
  if (!isOpen.value) return [isRolling ? 'Rolling…' : `${linesOf(thisTurn(log), position).at(-1)}.`];
  if (armed) return [`${optionInWords(armed, view, config)} Tap again to fight.`, 'is-fight'];
  if (complaint) return [complaint, 'is-refusal'];
  if (controller.held.value !== undefined) return ['Which way shall the marked block go?'];
  if (isPulling.value) return ['Step away from the block to pull it.'];
  if (frame.value.hint) return [hint.value?.words ?? 'Thinking of a hint…', 'is-hint'];
  if (!able.size) return ['Nothing more can act. End your turn.'];
  if (selected === undefined) return ['Pick a unit. The arrows move it as you see it on the TV.'];
  if (!able.has(selected)) return ['This unit can do no more. Pick another.'];
  return [giftOf(position.units[selected]!.type as UnitType, config, position.side)];
}

function Unit({ ui, index }: PhoneProps & { index: number }): JSX.Element {
  const { controller, animator, config, layout, isOpen, isPulling } = ui;
  const unit = animator.scene.value.position.units[index]!;
  const { side, type, cell, flame, spent, awayTurns, isRevealed } = unit;
  const left = statsOf(type as UnitType, config, side).points - spent;
  const where = cell === NONE ? '' : `, ${placeOf(cell, layout.value)}${flameOf(unit)}`;
  return (
    <button
      type="button"
      class="kota-button"
      aria-pressed={controller.selected.value === index}
      data-spent={cell === NONE || (isOpen.value && !controller.able.value.has(index)) || undefined}
      onClick={() => {
        isPulling.value = false;
        controller.select(index);
      }}
    >
      <Art>
        <Token side={side} type={type} />
        {flame > 0 && (
          <g transform="translate(-27 8)">
            <Flame side={side} />
          </g>
        )}
      </Art>
      {flame > 0 && <b aria-hidden="true">{flame}</b>}
      {!isRevealed && <i aria-hidden="true">?</i>}
      {NAMES[type]}
      <small>{cell === NONE ? `Back in ${awayTurns + 1}` : counted(left, 'point')}</small>
      <span class="unseen">{`${where}${isRevealed ? '' : ', still veiled'}`}</span>
    </button>
  );
}

function Tray({ ui: { animator, controller, frame, isOpen } }: PhoneProps): JSX.Element {
  const { log, position, isRolling } = animator.scene.value;
  return (
    <section class="kota-phone-tray" aria-label="Dice and points">
      {diceOf(log).map((value, at) => (
        <Die key={at} value={isRolling ? 'tumbling' : value} />
      ))}
      <b>{!isRolling && position.side === frame.value.seat && `${counted(position.points, 'point')} left`}</b>
      <button type="button" class="kota-button kota-end" disabled={!isOpen.value} onClick={() => controller.end()}>
        End turn
      </button>
    </section>
  );
}

export function Phone({ ui }: PhoneProps): JSX.Element {
  const { seat, deadline, occupants } = ui.frame.value;
  const { units, side } = ui.animator.scene.value.position;
  if (seat === undefined)
    return (
      <div class="kota kota-phone is-watching">
        <h1 class="shout">Watch the TV</h1>
        <p class="panel">{headlineOf(ui)}</p>
      </div>
    );
  const [note, mood = ''] = noteOf(ui);
  return (
    <div class={`kota kota-phone kota-side-${seat}`} data-turn={side === seat ? 'own' : 'other'}>
      <Paints />
      <header>
        <h1>
          <small>
            {SIDE_NAMES[seat]} · <bdi>{occupants[seat]?.name}</bdi>
          </small>
          {headlineOf(ui).replace(/^(Your turn).*/, '$1!')}
        </h1>
        {deadline !== undefined && <Timer ui={ui} deadline={deadline} />}
      </header>
      <MiniMap ui={ui} />
      <p class={`kota-phone-note ${mood}`} role="status">
        {note}
      </p>
      <fieldset class="kota-phone-units" aria-label="Your units">
        {units.map((unit, index) => unit.side === seat && <Unit key={index} ui={ui} index={index} />)}
      </fieldset>
      <Arrows ui={ui} />
      <Tray ui={ui} />
    </div>
  );
}
