// Overlays on the board: a fight, the ending, and the cover while a shared device changes hands.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NONE, SIDE_NAMES } from '../../rules/board.ts';
import { statsOf } from '../../rules/units.ts';
import { Backdrop } from '../art/backdrop.tsx';
import { Die } from '../art/die.tsx';
import { Crown } from '../art/pieces.tsx';
import { Art, TokenArt } from '../art/token.tsx';
import type { UiProps } from '../play/ui-state.ts';
import { NAMES, signed } from '../play/words.ts';
import { Button } from './button.tsx';
import { headlineOf } from './header.tsx';

export function FightOverlay({ ui: { animator, config } }: UiProps): JSX.Element | null {
  const { duel, position } = animator.scene.value;
  if (!duel) return null;
  const { fight, bout, stage } = duel;
  const fighters = [fight.attacker, fight.defender];
  const winner = position.units[fighters.find((index) => index !== fight.loser)!]!;
  const isTie = stage === 'rolled' && bout < fight.rolls.length - 1;
  return (
    <div class="kota-arena">
      <div class={`panel kota-duel is-${stage}`}>
        <b class="shout">{stage === 'settled' ? `${NAMES[winner.type]} wins!` : isTie ? 'A tie! Again!' : 'Fight!'}</b>
        {fighters.map((index, place) => {
          const { side, type } = position.units[index]!;
          const bonus = type === 'veiled' ? 0 : statsOf(type, config, side).combatBonus;
          const roll = fight.rolls[bout]![place]!;
          const fate = stage !== 'settled' ? '' : index === fight.loser ? 'is-loser' : 'is-victor';
          return (
            <div key={index} class={`kota-fighter kota-side-${side} ${fate}`}>
              <TokenArt side={side} type={type} />
              <strong>{NAMES[type]}</strong>
              <span class="kota-sum">
                <Die value={stage === 'rolling' ? 'tumbling' : roll} />
                {signed(bonus)} = <b>{stage === 'rolling' ? '?' : roll + bonus}</b>
              </span>
            </div>
          );
        })}
      </div>
    </div>
  );
}

export function Ending({ ui }: UiProps): JSX.Element | null {
  const { winner } = ui.animator.scene.value.position;
  if (winner === NONE && (ui.frame.value.phase !== 'over' || ui.animator.isActing.value)) return null;
  return (
    <div class="kota-ending" aria-hidden="true">
      {winner !== NONE && (
        <Art>
          <Crown side={winner} />
        </Art>
      )}
      <b class="shout">{headlineOf(ui)}</b>
    </div>
  );
}

export function Handover({ ui }: UiProps): JSX.Element {
  const { seat = 0, occupants } = ui.frame.value;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), [seat]);
  return (
    <div class={`kota-handover kota-side-${seat}`} role="dialog" aria-labelledby="kota-handover">
      <Backdrop />
      <div class="panel">
        <TokenArt side={seat} type="veiled" />
        <h2 id="kota-handover">Pass the device to {SIDE_NAMES[seat]}</h2>
        <p>
          Only <bdi>{occupants[seat]?.name}</bdi> should see what comes next.
        </p>
        <Button label="I am ready" look="kota-end" ref={button} onClick={ui.uncover} />
      </div>
    </div>
  );
}
