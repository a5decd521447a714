// One seat's chance of winning through a match. Each stretch falls or rises by the choices, and then by the dice.
import type { VNode } from 'preact';
import type { Seat } from '../../../engine/game.ts';
import type { Mistake, Roll } from '../../../replay/swings.ts';

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

const CLOSE_PERCENT = 4;

interface Props {
  seat: Seat;
  /** One for each stretch. */
  rolls: readonly Roll[];
  /** The share of the match that has been judged. */
  progress: number;
  mistakes: readonly Mistake[];
  greatRolls: readonly Roll[];
  /** An index into `rolls`, with its words. */
  selected: number;
  selectedText: string;
  onSelect(index: number): void;
}

export function Chart({ seat, rolls, progress, mistakes, greatRolls, selected, selectedText, onSelect }: Props): VNode {
  const xOf = (place: number): number => (100 * progress * place) / Math.max(1, rolls.length);
  const yOf = (chance: number): number => 100 * (1 - chance);
  const point = (place: number, chance: number): string => `${xOf(place)} ${yOf(chance)}`;
  const corners = rolls.map(({ stretch, before, after }, index) => [
    point(index, stretch.best[seat]!),
    point(index + 0.5, before),
    point(index + 1, after),
  ]);
  const indexOf = ({ stretch }: Mistake | Roll): number => rolls.findIndex((roll) => roll.stretch === stretch);
  const pin = (place: number, chance: number) => ({ left: `${xOf(place)}%`, top: `${yOf(chance)}%` });
  /** By how many of its widths a number moves left, so that those which follow it closely do not hide it. */
  const asideOf = (mistake: Mistake, at: number): number =>
    mistakes.slice(at + 1).filter((later) => xOf(indexOf(later) - indexOf(mistake)) < CLOSE_PERCENT).length;
  return (
    <div class="analysis-chart">
      <div class="analysis-scale" aria-hidden="true">
        {[1, 0.5, 0].map((chance) => (
          <small key={chance}>{percent(chance)}</small>
        ))}
      </div>
      <div class="analysis-plot">
        <div role="img" aria-label="A chart of the chance through the match">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="area" d={`M0 100L${[...corners.flat(), point(rolls.length, 0)].join('L')}Z`} />
            <rect class="cursor" x={xOf(selected)} width={xOf(1)} height="100" />
            <path class="even" d="M0 50H100" />
            <path class="dice" d={corners.map(([, from, to]) => `M${from}L${to}`).join('')} />
            <path class="choices" d={corners.map(([from, to]) => `M${from}L${to}`).join('')} />
          </svg>
          {greatRolls.map((roll) => (
            <i key={roll.stretch.from} class="analysis-pin dice" style={pin(indexOf(roll) + 1, roll.after)} />
          ))}
          {mistakes.map((mistake, at) => (
            <b
              key={at}
              class="analysis-pin"
              style={{ ...pin(indexOf(mistake) + 0.5, mistake.stretch.chosen[seat]!), '--aside': asideOf(mistake, at) }}
              aria-hidden="true"
            >
              {at + 1}
            </b>
          ))}
        </div>
        <input
          type="range"
          aria-label="Chance of winning"
          aria-valuetext={selectedText}
          min={0}
          max={Math.max(0, rolls.length - 1)}
          value={selected}
          style={{ left: `${xOf(0.5)}%`, width: `${xOf(rolls.length - 1)}%` }}
          onInput={({ currentTarget }) => onSelect(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
