// What the selected unit can do: squares with their costs and odds, and arrows to push, pull and lift.
import type { JSX } from 'preact';
import { EDGE, INK, SQUARE } from '../art/palette.tsx';
import { Flame } from '../art/pieces.tsx';
import { Art } from '../art/token.tsx';
import { type Trail, thisTurn, trailsOf, turnBefore } from '../play/history.ts';
import { blockMoveOf, has, type Option, oddsLabel, oddsOf } from '../play/options.ts';
import type { UiProps, UiState } from '../play/ui-state.ts';
import { optionInWords } from '../play/words.ts';
import { type Layout, placed } from './layout.ts';

type OptionProps = UiProps & { option: Option };

/** How far from the block's middle each arrow sits, in squares along the way that the block moves. */
const ARROW_AT = { push: 0.6, pull: 0.34, lift: 0.85 };

/** The keyboard shortcuts reach every option, so these stay out of the tab order. */
function pressable({ controller, frame, config }: UiState, option: Option): JSX.IntrinsicElements['button'] {
  return {
    tabIndex: -1,
    'aria-label': optionInWords(option, frame.value.view, config),
    onClick(event): void {
      event.stopPropagation();
      controller.choose(option);
    },
    onPointerEnter({ pointerType }): void {
      if (pointerType === 'mouse') controller.hovered.value = option;
    },
    onPointerLeave(): void {
      controller.hovered.value = undefined;
    },
  };
}

function OddsTag({ ui: { frame, config }, option }: OptionProps): JSX.Element {
  const odds = oddsOf(option, frame.value.view, config);
  const label = oddsLabel(odds);
  const width = label.length > 4 ? 68 : 52;
  const fill = odds.min > 0.5 ? '#c4f58a' : odds.max < 0.5 ? '#ffc2cc' : '#fff';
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

function Square({ ui, option }: OptionProps): JSX.Element {
  const isFight = option.foes.length > 0;
  const isArmed = ui.controller.armed.value?.to === option.to;
  const mood = isFight ? 'is-fight' : has(option, 'win') ? 'is-win' : '';
  return (
    <button
      type="button"
      class={`kota-spot kota-target ${mood} ${isArmed ? 'is-armed' : ''}`}
      style={placed(ui.layout.value.pointOf(option.to))}
      data-target={option.to}
      {...pressable(ui, option)}
    >
      <Art>
        <rect class="kota-pad" x="-27" y="-27" width="54" height="54" rx="9" />
        {isFight ? (
          <>
            <g fill="#fff" {...EDGE} stroke-width="2" transform="translate(0 3)">
              <path d={SWORD} />
              <path d={SWORD} transform="scale(-1 1)" />
            </g>
            <OddsTag ui={ui} option={option} />
            <text class="kota-figure" x="-20" y="-11" font-size="17">
              {option.cost}
            </text>
          </>
        ) : (
          <text class="kota-figure" y={mood ? 7 : 9} font-size={mood ? 20 : 26}>
            {mood ? 'WIN' : option.cost}
          </text>
        )}
        {!mood && has(option, 'flame') && (
          <g transform="translate(17 -7) scale(.48)">
            <Flame side={option.after.side} />
          </g>
        )}
      </Art>
    </button>
  );
}

function Shove({ ui, option }: OptionProps): JSX.Element {
  const { pointOf, onScreen } = ui.layout.value;
  const { how, from, to } = blockMoveOf(option)!;
  const [start, end] = [pointOf(from), pointOf(to)];
  const along = ARROW_AT[how];
  const point = { x: start.x + (end.x - start.x) * along, y: start.y + (end.y - start.y) * along };
  const way = onScreen(option.actions[0]!.direction);
  return (
    <>
      {how !== 'pull' && <div class="kota-spot kota-landing" style={placed(end)} />}
      <div class={`kota-spot kota-shove is-${how}`} style={placed(point)}>
        <button type="button" data-shove={how} data-to={to} {...pressable(ui, option)} />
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
          {option.foes.length > 0 && (
            <g transform="translate(0 8)">
              <OddsTag ui={ui} option={option} />
            </g>
          )}
        </Art>
      </div>
    </>
  );
}

export function Targets({ ui }: UiProps): JSX.Element {
  const { controller } = ui;
  const held = controller.held.value;
  const shoves = controller.singles.value.filter((option) => {
    const move = blockMoveOf(option);
    return move && (move.how === 'lift' ? move.block === held : held === undefined);
  });
  return (
    <>
      {held === undefined && controller.walks.value.map((option) => <Square key={option.to} ui={ui} option={option} />)}
      {shoves.map((option) => (
        <Shove key={JSON.stringify(option.actions)} ui={ui} option={option} />
      ))}
    </>
  );
}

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

/** Arrows on the ground: the other side's last turn, a hint, and the path of the option under the pointer. */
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
