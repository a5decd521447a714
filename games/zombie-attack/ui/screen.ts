// The screen of one run: it connects the fight viewer, the planner and the sound, and passes each change to them.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { h, render } from 'preact';
import { createSequencer } from '../../../src/kit/audio/sequencer.ts';
import { startOnFirstFrame } from '../../../src/kit/first-frame.ts';
import { element } from '../../../src/kit/hud/elements.ts';
import { timerWarning } from '../../../src/kit/hud/live-region.ts';
import { deviceInHand } from '../../../src/kit/turn-input.ts';
import type { TurnFrame, TurnScreen, TurnScreenContext } from '../../../src/kit/turn-screen.ts';
import { HORDES } from '../rules/hordes.ts';
import type { Move } from '../rules/moves.ts';
import { defendersOf } from '../rules/plan.ts';
import type { Config } from '../rules/town.ts';
import type { View } from '../rules/view.ts';
import { outlookOf } from './day/day.tsx';
import { Outbox } from './day/outbox.ts';
import { Planner } from './day/planner.ts';
import { FightViewer } from './fight/fight-viewer.ts';
import { listenToKeys, listenToPads } from './input.ts';
import { Layout } from './layout.tsx';
import { cardPicturesOf, lookOfSeat, looksOf } from './looks.ts';
import { summaryOf } from './night/dawn.tsx';
import { turnOf } from './night/latest-night.ts';
import { offerBroadcast } from './night/offer-broadcast.ts';
import { NightPlayback } from './night/playback.ts';
import { playSound } from './sound/sounds.ts';
import { DAY } from './sound/tunes.ts';
import { HURRY_SECONDS } from './top-bar.tsx';
import type { UiState } from './ui-state.ts';

/** The run's progress, in a sentence for a screen reader. */
function progressText({ frame, playback, tuning }: UiState): string {
  const { view, seat, occupants, isShared } = frame.value;
  const night = playback.night.value;
  if (!night) return `Day ${view.day.night} of ${tuning.nights}. Tonight: ${HORDES[view.day.horde.kind].name}.`;
  const subject = playback.subject.value;
  const whose = subject === seat && !isShared ? 'your' : `${occupants[subject]!.name}’s`;
  if (playback.hasEnded) return `Dawn for ${whose} line. ${summaryOf(night, view.camps[subject]!)}`;
  return `Night ${night.number}, and ${whose} line meets the horde.`;
}

type Context = TurnScreenContext<Move, Config>;

const COUNT_MILLISECONDS = 200;

function start(
  { config, mixer, play }: Context,
  root: HTMLElement,
  fightViewer: FightViewer,
  first: TurnFrame<Move, View>,
): TurnScreen<Move, View> {
  const { tuning } = config;
  const [effects, music] = [mixer.channel('effects'), createSequencer(mixer, DAY)];
  const frame = signal(first);
  const secondsLeft = signal<number | undefined>(undefined);
  const outbox = new Outbox(frame, play);
  const planner = new Planner(outbox, config, (sound) => playSound(effects, sound));
  const playback = new NightPlayback(frame, fightViewer);
  const ui: UiState = {
    ...{ tuning, town: config.map, frame, planner, playback, secondsLeft },
    pictures: cardPicturesOf(fightViewer.pictures),
    portraitOf: (seat, isOut) => fightViewer.pictures.face(lookOfSeat(seat, isOut)),
  };
  const { liveRegion } = fightViewer;
  let wasPlaying = false;

  function count(): void {
    const { deadline } = frame.peek();
    const seconds = deadline && Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    const isLate = seconds && seconds <= HURRY_SECONDS && planner.task !== 'wait';
    if (isLate && seconds !== secondsLeft.peek()) playSound(effects, 'tick');
    if (planner.task !== 'wait') liveRegion.say(timerWarning(secondsLeft.peek(), seconds));
    secondsLeft.value = seconds;
  }

  function dress(): void {
    const { phase, seat } = frame.value;
    const isDay = !playback.night.value;
    root.dataset.time = isDay ? 'day' : 'night';
    root.classList.toggle('za-over', phase === 'over');
    root.classList.toggle('za-spectator', seat === undefined && phase !== 'over' && !frame.value.replaySpeed);
    if (isDay && phase === 'playing') music.play();
    else music.pause();
    if (!isDay) return;
    const { plan, resources, horde } = outlookOf(planner.view, playback.subject.value, tuning);
    const scenario = { ...horde, people: defendersOf(plan, resources) };
    untracked(() => fightViewer.pose(scenario, looksOf(scenario)));
  }

  playback.begin(first.replaySpeed ? false : undefined);
  if (first.outcome) playback.close();
  const timer = setInterval(() => {
    count();
    playback.advance((COUNT_MILLISECONDS / 1000) * fightViewer.replaySpeed);
  }, COUNT_MILLISECONDS);
  const stops = [
    listenToKeys(root, ui, fightViewer),
    listenToPads(root, ui, fightViewer),
    effect(dress),
    offerBroadcast(ui, config, root, fightViewer),
    computed(() => progressText(ui)).subscribe((news) => liveRegion.say(news)),
    deviceInHand.subscribe((device) => root.setAttribute('data-device', device)),
  ];
  const parts = element('div', 'za-overlay');
  root.prepend(parts);
  // A small screen hides the fight viewer by day, so the live region must be outside it.
  root.append(liveRegion.element);
  render(h(Layout, { ui, root }), parts);

  return {
    show(next): void {
      const before = frame.peek();
      batch(() => {
        frame.value = next;
        if (turnOf(next) !== turnOf(before)) {
          outbox.forget();
          planner.clearSelection();
          playback.begin(next.replaySpeed ? true : undefined);
        } else if (next.replaySpeed && next.view !== before.view && next.view.phase === 'day')
          playback.followPlanner(before.view);
        fightViewer.replaySpeed = next.replaySpeed ?? 1;
        if (next.phase === 'paused' && before.phase !== 'paused') {
          wasPlaying = fightViewer.transport.peek() === 'playing';
          fightViewer.pause();
        } else if (next.phase !== 'paused' && before.phase === 'paused' && wasPlaying) fightViewer.play();
        if (next.outcome && !before.outcome) playback.close();
        count();
      });
      outbox.flush();
    },
    holdSeconds: () => (!playback.night.peek() ? 0.8 : playback.isFinished ? 2.5 : Number.POSITIVE_INFINITY),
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
  const fightViewer = new FightViewer(stage, context.mixer, context.config.map.look);
  const screen = startOnFirstFrame<Move, View>((first) => start(context, root, fightViewer, first));
  return {
    ...screen,
    portrait: (seat) => fightViewer.pictures.face(lookOfSeat(seat), 'happy'),
    dispose(): void {
      screen.dispose();
      fightViewer.dispose();
      root.remove();
    },
  };
}
