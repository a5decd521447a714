// The screen of one run: it connects the fight viewer, the planner and the sound, and passes each change to them.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { h, render } from 'preact';
import { createSequencer } from '../../../src/kit/audio/sequencer.ts';
import { element } from '../../../src/kit/hud/elements.ts';
import { timerWarning } from '../../../src/kit/hud/live-region.ts';
import { deviceInHand } from '../../../src/kit/turn-input.ts';
import type { TurnFrame, TurnScreen, TurnScreenContext } from '../../../src/kit/turn-screen.ts';
import type { Move } from '../rules/moves.ts';
import { defendersOf } from '../rules/plan.ts';
import type { Config } from '../rules/town.ts';
import type { View } from '../rules/view.ts';
import { outlookOf } from './day/day.tsx';
import { Outbox } from './day/outbox.ts';
import { Planner } from './day/planner.ts';
import { Theatre } from './fight/theatre.ts';
import { listenToKeys } from './keys.ts';
import { Layout } from './layout.tsx';
import { castingOf, lookOfSeat } from './likeness.ts';
import { newsOf } from './news.ts';
import { Vigil } from './night/vigil.ts';
import { listenToPads } from './pad.ts';
import type { Run } from './run.ts';
import { playSound } from './sound/sounds.ts';
import { DAY } from './sound/tunes.ts';
import { HURRY_SECONDS } from './top-bar.tsx';

type Context = TurnScreenContext<Move, Config>;
type Running = Pick<TurnScreen<Move, View>, 'show' | 'holdSeconds' | 'dispose'>;

const COUNT_MILLISECONDS = 200;

const turnOf = ({ seat, view }: TurnFrame<Move, View>): string => `${seat} ${view.day.night} ${view.phase === 'day'}`;

function start(
  { config, mixer, play }: Context,
  root: HTMLElement,
  theatre: Theatre,
  first: TurnFrame<Move, View>,
): Running {
  const { tuning } = config;
  const [effects, music] = [mixer.channel('effects'), createSequencer(mixer, DAY)];
  const standing = signal(first);
  const secondsLeft = signal<number | undefined>(undefined);
  const outbox = new Outbox(standing, play);
  const planner = new Planner(outbox, config, (sound) => playSound(effects, sound));
  const vigil = new Vigil(standing, theatre);
  const run: Run = { tuning, standing, planner, vigil, secondsLeft, pictures: theatre.pictures };
  const { liveRegion } = theatre;
  let wasPlaying = false;

  function count(): void {
    const { deadline } = standing.peek();
    const seconds = deadline && Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    const isLate = seconds && seconds <= HURRY_SECONDS && planner.task !== 'wait';
    if (isLate && seconds !== secondsLeft.peek()) playSound(effects, 'tick');
    if (planner.task !== 'wait') liveRegion.say(timerWarning(secondsLeft.peek(), seconds));
    secondsLeft.value = seconds;
  }

  function dress(): void {
    const { phase, seat } = standing.value;
    const isDay = !vigil.night.value;
    root.dataset.time = isDay ? 'day' : 'night';
    root.classList.toggle('za-over', phase === 'over');
    root.classList.toggle('za-spectator', seat === undefined && phase !== 'over' && !standing.value.replaySpeed);
    if (isDay && phase === 'playing') music.play();
    else music.pause();
    if (!isDay) return;
    const { plan, means, horde } = outlookOf(planner.view, vigil.subject.value, tuning);
    const scenario = { ...horde, people: defendersOf(plan, means) };
    untracked(() => theatre.pose(scenario, castingOf(scenario)));
  }

  vigil.begin(first.replaySpeed ? false : undefined);
  if (first.outcome) vigil.close();
  const timer = setInterval(() => {
    count();
    vigil.advance((COUNT_MILLISECONDS / 1000) * theatre.replaySpeed);
  }, COUNT_MILLISECONDS);
  const stops = [
    listenToKeys(root, run, theatre),
    listenToPads(root, run, theatre),
    effect(dress),
    computed(() => newsOf(run)).subscribe((news) => liveRegion.say(news)),
    deviceInHand.subscribe((device) => root.setAttribute('data-device', device)),
  ];
  const parts = element('div', 'za-overlay');
  root.prepend(parts);
  // A small screen hides the fight viewer by day, so the live region must be outside it.
  root.append(liveRegion.element);
  render(h(Layout, { run, root }), parts);

  return {
    show(next): void {
      const before = standing.peek();
      batch(() => {
        standing.value = next;
        if (turnOf(next) !== turnOf(before)) {
          outbox.forget();
          planner.relax();
          vigil.begin(next.replaySpeed ? true : undefined);
        } else if (next.replaySpeed && next.view !== before.view && next.view.phase === 'day')
          vigil.attend(before.view);
        theatre.replaySpeed = next.replaySpeed ?? 1;
        if (next.phase === 'paused' && before.phase !== 'paused') {
          wasPlaying = theatre.transport.peek() === 'playing';
          theatre.pause();
        } else if (next.phase !== 'paused' && before.phase === 'paused' && wasPlaying) theatre.play();
        if (next.outcome && !before.outcome) vigil.close();
        count();
      });
      outbox.flush();
    },
    holdSeconds: () => (!vigil.night.peek() ? 0.8 : vigil.isSeenOut ? 2.5 : Number.POSITIVE_INFINITY),
    dispose(): void {
      clearInterval(timer);
      for (const stop of [...stops, music.pause, effects.silence]) stop();
      render(null, parts);
    },
  };
}

export async function openScreen(context: Context): Promise<TurnScreen<Move, View>> {
  const stage = element('div', 'za-stage');
  const root = context.root.appendChild(element('div', 'za za-screen', stage));
  const theatre = new Theatre(stage, context.mixer);
  let running: Running | undefined;
  return {
    show(standing): void {
      running ??= start(context, root, theatre, standing);
      running.show(standing);
    },
    holdSeconds: () => running?.holdSeconds?.() ?? 0,
    portrait: (seat) => theatre.pictures.face(lookOfSeat(seat), 'happy'),
    dispose(): void {
      running?.dispose();
      theatre.dispose();
      root.remove();
    },
  };
}
