// The night on a television whose players hold phones. Every line fights at once, each in a lane of its own, and the
// street cuts from one player's fight to the next.
import './broadcast.css';
import { batch } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { Seat } from '../../../../src/engine/game.ts';
import { clamp } from '../../../../src/engine/maths.ts';
import { element } from '../../../../src/kit/hud/elements.ts';
import { lengthOf, listOf } from '../../rules/combat/queue.ts';
import type { Night } from '../../rules/state.ts';
import type { Config } from '../../rules/town.ts';
import type { FightViewer } from '../fight/fight-viewer.ts';
import { Timeline } from '../fight/timeline.ts';
import { Picture, Stat } from '../parts.tsx';
import { preferences } from '../preferences.ts';
import type { UiProps, UiState } from '../ui-state.ts';
import { NightClock } from './night-clock.ts';

const TICK_MILLISECONDS = 100;
/** How long the street stays with one fight, while another player's waits. */
const SHOT_SECONDS = { min: 4, max: 9 };
/** The street leaves a fight this long before its end, and jumps when it is this far behind. */
const SLACK_SECONDS = 0.5;

interface Lane {
  seat: Seat;
  night: Night;
  timeline: Timeline;
}

function LaneRow({ ui, seat, night, timeline: { fightState } }: UiProps & Lane): JSX.Element {
  const { people, zombies, winner, duel, isDuelling } = fightState;
  const standing = listOf(people);
  return (
    <li class={winner ? `za-won-by-${winner}` : ''} aria-current={ui.playback.subject.peek() === seat}>
      <bdi>{ui.frame.peek().occupants[seat]!.name}</bdi>
      <b>
        {winner ? (
          { people: 'Holds!', zombies: 'Overrun!' }[winner]
        ) : (
          <Stat icon="zombie" label="Zombies" value={lengthOf(zombies)} />
        )}
      </b>
      <span class="unseen">{standing.length} standing</span>
      <p>
        {night.scenario.people.map((person, at) => {
          const isTurned = !standing.includes(at);
          return (
            <span key={person.id} class={isTurned ? 'za-dead' : isDuelling && duel!.person === at ? 'za-duelling' : ''}>
              <Picture kind="face" of={ui.pictures.person(person, isTurned ? 'turned' : 'calm')} />
            </span>
          );
        })}
      </p>
    </li>
  );
}

/** Returns a function that stops it. */
export function broadcast(ui: UiState, config: Config, root: HTMLElement, fightViewer: FightViewer): () => void {
  const { frame, playback } = ui;
  const clock = new NightClock(frame, config);
  const board = root.appendChild(element('div', 'za-overlay'));
  let lanes: Lane[] = [];
  let lengths: readonly number[] = [];
  let cutAt = 0;

  /** People come before bots, and the seats take turns to open the night. */
  function direct(seconds: number): void {
    const going = lanes.filter(({ seat }) => lengths[seat]! - SLACK_SECONDS > seconds).map(({ seat }) => seat);
    const people = going.filter((seat) => frame.peek().occupants[seat]!.kind !== 'bot');
    const wanted = people.length ? people : going;
    const subject = playback.subject.peek();
    if (!wanted.length || (wanted.includes(subject) && seconds < cutAt)) return;
    const next = cutAt
      ? (wanted.find((seat) => seat > subject) ?? wanted[0]!)
      : wanted[(lanes[0]!.night.number - 1) % wanted.length]!;
    const share = (Math.max(...wanted.map((seat) => lengths[seat]!)) - seconds) / wanted.length;
    cutAt = seconds + clamp(share, SHOT_SECONDS.min, SHOT_SECONDS.max);
    if (next !== subject) playback.watch(next);
  }

  function keepStreetUp(seconds: number): void {
    const { timeline, looks } = fightViewer.overlay.peek()!;
    fightViewer.speedUp = clock.speed / preferences.peek().speed;
    if (seconds - timeline.played < SLACK_SECONDS || timeline.hasEnded) return;
    timeline.advance(seconds - timeline.played, false);
    fightViewer.overlay.value = { timeline, looks, pops: [] };
  }

  function tick(): void {
    clock.update();
    const seconds = clock.seconds.peek();
    if (lengths !== clock.lengths.peek()) {
      lengths = clock.lengths.peek();
      cutAt = 0;
      lanes = lengths.flatMap((_, seat) => {
        const night = playback.nightOf(seat);
        return night ? { seat, night, timeline: new Timeline(night.scenario, night.seed) } : [];
      });
    }
    for (const { seat, timeline } of lanes) {
      timeline.advance(seconds < lengths[seat]! ? seconds - timeline.played : Number.POSITIVE_INFINITY, false);
      if (timeline.hasEnded && playback.cycle.unseen.peek().includes(seat)) playback.cycle.saw(seat);
    }
    const isShown = playback.night.peek() !== undefined && frame.peek().phase !== 'over';
    if (isShown && clock.isNight.peek()) {
      if (frame.peek().phase === 'playing') direct(seconds);
      keepStreetUp(seconds);
    } else if (isShown && playback.isSecret.peek()) {
      fightViewer.skip();
      playback.isSecret.value = false;
    }
    render(
      isShown && (
        <ol class="za-lanes" aria-label="Every line's fight" style={{ '--lanes': lanes.length }}>
          {lanes.map((lane) => (
            <LaneRow key={lane.seat} ui={ui} {...lane} />
          ))}
        </ol>
      ),
      board,
    );
  }

  const timer = setInterval(() => batch(tick), TICK_MILLISECONDS);
  // The phones start their clocks with the view, too.
  const stopFollowing = frame.subscribe(() => clock.update());
  root.classList.add('za-broadcast');
  return () => {
    clearInterval(timer);
    stopFollowing();
    root.classList.remove('za-broadcast');
    render(null, board);
    board.remove();
  };
}
