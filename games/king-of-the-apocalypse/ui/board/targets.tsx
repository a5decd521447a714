// What the selected unit can do: squares with their costs and odds, and arrows to push, pull and lift.
import type { JSX } from 'preact';
import { EDGE, INK } from '../art/palette.tsx';
import { Flame } from '../art/pieces.tsx';
import { Art } from '../art/token.tsx';
import type { Game, GameProps } from '../play/game.ts';
import { oddsLabel, oddsOf } from '../play/odds.ts';
import { blockMoveOf, has, type Plan } from '../play/plans.ts';
import { planInWords } from '../play/words.ts';
import { placed } from './layout.ts';

type PlanProps = GameProps & { plan: Plan };

/** How far from the block's middle each arrow sits, in squares along the way that the block moves. */
const ARROW_AT = { push: 0.6, pull: 0.34, lift: 0.85 };

/** The keyboard shortcuts reach every option, so these stay out of the tab order. */
function pressable({ hand, standing, config }: Game, plan: Plan): JSX.IntrinsicElements['button'] {
  return {
    tabIndex: -1,
    'aria-label': planInWords(plan, standing.value.view, config),
    onClick(event): void {
      event.stopPropagation();
      hand.choose(plan);
    },
    onPointerEnter({ pointerType }): void {
      if (pointerType === 'mouse') hand.hovered.value = plan;
    },
    onPointerLeave(): void {
      hand.hovered.value = undefined;
    },
  };
}

function OddsTag({ game: { standing, config }, plan }: PlanProps): JSX.Element {
  const odds = oddsOf(plan, standing.value.view, config);
  const label = oddsLabel(odds);
  const width = label.length > 4 ? 68 : 52;
  const fill = odds.least > 0.5 ? '#c4f58a' : odds.most < 0.5 ? '#ffc2cc' : '#fff';
  return (
    <>
      <rect x={-width / 2} y="3" width={width} height="24" rx="12" fill={fill} {...EDGE} />
      <text y="21.5" font-size="18" fill={INK}>
        {label}
      </text>
    </>
  );
}

const SWORD = 'M-13 -27L-6 -26L7 -12L10 -15L13 -12L10 -9L15 -4L11 0L6 -5L3 -2L0 -5L3 -8L-12 -20Z';

function Square({ game, plan }: PlanProps): JSX.Element {
  const isFight = plan.foes.length > 0;
  const isArmed = game.hand.armed.value?.to === plan.to;
  const mood = isFight ? 'is-fight' : has(plan, 'win') ? 'is-win' : '';
  return (
    <button
      type="button"
      class={`kota-spot kota-target ${mood} ${isArmed ? 'is-armed' : ''}`}
      style={placed(game.layout.value.pointOf(plan.to))}
      data-target={plan.to}
      {...pressable(game, plan)}
    >
      <Art>
        <rect class="kota-pad" x="-27" y="-27" width="54" height="54" rx="9" />
        {isFight ? (
          <>
            <g fill="#fff" {...EDGE} stroke-width="2" transform="translate(0 3)">
              <path d={SWORD} />
              <path d={SWORD} transform="scale(-1 1)" />
            </g>
            <OddsTag game={game} plan={plan} />
            <text class="kota-figure" x="-20" y="-11" font-size="17">
              {plan.cost}
            </text>
          </>
        ) : (
          <text class="kota-figure" y={mood ? 7 : 9} font-size={mood ? 20 : 26}>
            {mood ? 'WIN' : plan.cost}
          </text>
        )}
        {!mood && has(plan, 'flame') && (
          <g transform="translate(17 -7) scale(.48)">
            <Flame side={plan.after.side} />
          </g>
        )}
      </Art>
    </button>
  );
}

function Shove({ game, plan }: PlanProps): JSX.Element {
  const { pointOf, onScreen } = game.layout.value;
  const { how, from, to } = blockMoveOf(plan)!;
  const [start, end] = [pointOf(from), pointOf(to)];
  const along = ARROW_AT[how];
  const point = { x: start.x + (end.x - start.x) * along, y: start.y + (end.y - start.y) * along };
  const way = onScreen(plan.actions[0]!.direction);
  return (
    <>
      {how !== 'pull' && <div class="kota-spot kota-landing" style={placed(end)} />}
      <div class={`kota-spot kota-shove is-${how}`} style={placed(point)}>
        <button type="button" data-shove={how} data-to={to} {...pressable(game, plan)} />
        <Art>
          <path
            class="kota-arrow"
            d="M-23 -12H5V-22L29 0L5 22V12H-23Z"
            transform={`rotate(${way * 90 - 90})`}
            {...EDGE}
          />
          {how !== 'lift' && (
            <g transform={`translate(0 ${[15, 0, -15, 0][way]})`}>
              {way % 2 === 0 && <rect class="kota-arrow" x="-24" y="-10" width="48" height="20" rx="7" {...EDGE} />}
              <text y="5" font-size="15" fill={INK}>
                {how.toUpperCase()}
              </text>
            </g>
          )}
          {plan.foes.length > 0 && (
            <g transform="translate(0 8)">
              <OddsTag game={game} plan={plan} />
            </g>
          )}
        </Art>
      </div>
    </>
  );
}

export function Targets({ game }: GameProps): JSX.Element {
  const { hand } = game;
  const held = hand.held.value;
  const shoves = hand.singles.value.filter((plan) => {
    const move = blockMoveOf(plan);
    return move && (move.how === 'lift' ? move.block === held : held === undefined);
  });
  return (
    <>
      {held === undefined && hand.walks.value.map((plan) => <Square key={plan.to} game={game} plan={plan} />)}
      {shoves.map((plan) => (
        <Shove key={JSON.stringify(plan.actions)} game={game} plan={plan} />
      ))}
    </>
  );
}
