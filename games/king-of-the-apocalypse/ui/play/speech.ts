// Text for screen readers: what is on each square, and each event with its places and its dice.
import { computed, effect, untracked } from '@preact/signals';
import { type Board, NONE, SIDE_NAMES } from '../../rules/board.ts';
import type { Event } from '../../rules/events.ts';
import type { Config, Position, Unit } from '../../rules/position.ts';
import { statsOf } from '../../rules/units.ts';
import type { SeenType } from '../../rules/view.ts';
import type { Layout } from '../board/layout.ts';
import { headlineOf } from '../hud/header.tsx';
import type { PlayState } from './ui-state.ts';
import { counted, linesOf, NAMES } from './words.ts';

export function placeOf(cell: number, { pointOf }: Layout): string {
  const { x, y } = pointOf(cell);
  return `row ${y + 1}, column ${x + 1}`;
}

export function flameOf({ type, flame }: Unit<SeenType>): string {
  if (!flame) return '';
  return type === 'veiled' ? ', with a flame' : `, with a flame for ${counted(flame, 'turn')}`;
}

/** By cell. */
export function contentsOf(board: Board, { units, blocks, torches }: Position<SeenType>): string[] {
  const words: string[] = board.isOpen.map((isOpen) => (isOpen ? 'Empty' : 'Ruin'));
  for (const [side, cell] of board.bases.entries()) words[cell] = `Base of ${SIDE_NAMES[side]}`;
  for (const [torch, cell] of board.torches.entries()) {
    words[cell] = torches[torch] === NONE ? 'Unlit torch' : `Torch of ${SIDE_NAMES[torches[torch]!]}`;
  }
  for (const cell of blocks) words[cell] = 'Block';
  for (const unit of units) {
    if (unit.cell !== NONE) words[unit.cell] = `${NAMES[unit.type]} of ${SIDE_NAMES[unit.side]}${flameOf(unit)}`;
  }
  return words;
}

/** A run of one unit's steps is one sentence. */
function spoken(events: readonly Event[], position: Position<SeenType>, config: Config, layout: Layout): string {
  const total = (unit: number, die: number): number => {
    const { type, side } = position.units[unit]!;
    return die + (type === 'veiled' ? 0 : statsOf(type, config, side).combatBonus);
  };
  const sentences = events.flatMap((event, at) => {
    const [before, next] = [events[at - 1], events[at + 1]];
    if (event.kind === 'step') {
      const isWalkingOn = next?.kind === 'step' && next.unit === event.unit;
      return isWalkingOn ? [] : `${NAMES[position.units[event.unit]!.type]} moved to ${placeOf(event.to, layout)}`;
    }
    if (event.kind === 'flame' && before?.kind === 'torch') return [];
    const [line] = linesOf([event], position);
    if (event.kind === 'block' || event.kind === 'return') return `${line} to ${placeOf(event.to, layout)}`;
    if (event.kind !== 'fight') return line!;
    const [attack, defence] = event.rolls.at(-1)!;
    const { side, type } = position.units[event.loser]!;
    const score = `${total(event.attacker, attack)} against ${total(event.defender, defence)}`;
    return `${line}, ${score}. ${NAMES[type]} of ${SIDE_NAMES[side]} leaves the board`;
  });
  return sentences.map((sentence) => `${sentence}.`).join(' ');
}

// Tells a screen reader of each event as it is shown. Steps are held back a moment, so that a walk is told once.

/** A bot's steps come half a second apart. */
const PAUSE_MILLISECONDS = { own: 250, other: 900 };

/** Returns a function that stops it. */
export function narrate(ui: PlayState): () => void {
  const { animator, controller, liveRegion, config, layout, isPassing } = ui;
  let untold: Event[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const firstLog = animator.scene.peek().log;
  let newestId = (firstLog.findLast(({ kind }) => kind === 'turn')?.id ?? 0) - 1;
  let shownId = NONE;

  function tell(): void {
    const { position } = animator.scene.peek();
    liveRegion.say(spoken(untold, position, config, layout.peek()));
    untold = [];
  }

  function follow(): void {
    const { log, isRolling, position } = animator.scene.value;
    if (isRolling || isPassing.value) return;
    const news = log.filter(({ id }) => id > newestId);
    const lastId = log.at(-1)?.id ?? NONE;
    if (lastId < shownId) {
      untold = [];
      liveRegion.say(`Undone. ${counted(position.points, 'point')} left.`);
    }
    shownId = lastId;
    if (!news.length) return;
    newestId = lastId;
    untold.push(...news);
    clearTimeout(timer);
    if (!['step', 'block'].includes(news.at(-1)!.kind)) {
      tell();
      return;
    }
    const isOwn = controller.isOwnTurn.peek();
    timer = setTimeout(
      () => {
        tell();
        if (isOwn && controller.canAct.peek())
          liveRegion.say(`${counted(animator.scene.peek().position.points, 'point')} left.`);
      },
      PAUSE_MILLISECONDS[isOwn ? 'own' : 'other'],
    );
  }

  function introduce(index: number | undefined): void {
    const { units, points } = animator.scene.peek().position;
    const unit = units[index ?? NONE];
    if (!unit) return;
    const place = placeOf(unit.cell, layout.peek());
    liveRegion.say(`${NAMES[unit.type]} at ${place}${flameOf(unit)}. ${counted(points, 'point')} left.`);
  }

  const stops = [
    computed(() => headlineOf(ui)).subscribe((headline) => liveRegion.say(headline)),
    effect(follow),
    controller.selected.subscribe((index) => untracked(() => introduce(index))),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
