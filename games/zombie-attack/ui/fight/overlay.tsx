// The DOM parts of the fight viewer: the count, the duel, the controls and the log.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { lengthOf } from '../../rules/combat/queue.ts';
import { Icon, Stat } from '../parts.tsx';
import { nextSpeed, preferences } from '../preferences.ts';
import { Die, PersonCard, ZombieCard } from './duel.tsx';
import type { FightViewer } from './fight-viewer.ts';
import type { Timeline } from './timeline.ts';

const toneOf = (line: string): string => {
  if (!line.startsWith(' ')) return /^Duel \d|^The \w+ win/.test(line) ? 'za-heading' : '';
  return /is bitten!$| turns, and joins /.test(line) ? 'za-bad' : '';
};

function Log({ timeline, told }: { timeline: Timeline; told: number }): JSX.Element {
  const { log } = timeline;
  const first = told - log.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <div class="za-log" role="log" aria-live="off" aria-label="The fight in words" tabIndex={0}>
      <div>
        {first > 0 && <p>({first} earlier lines are not kept.)</p>}
        {log.map(
          (line, at) =>
            line && (
              <p key={first + at} class={toneOf(line)}>
                {line}
              </p>
            ),
        )}
      </div>
    </div>
  );
}

export function Overlay({ fightViewer }: { fightViewer: FightViewer }): JSX.Element | null {
  const isLogOpen = useSignal(false);
  const overlay = fightViewer.overlay.value;
  if (!overlay) return null;
  const { timeline, die, pops } = overlay;
  const { people, zombies, duel, winner } = timeline.fightState;
  const { speed } = preferences.value;
  const transport = fightViewer.transport.value;
  const isRunning = transport === 'playing' || transport === 'skipping';
  const control = (label: string, icon: 'play' | 'pause' | 'step' | 'skip', act: () => void): JSX.Element => (
    <button
      type="button"
      class="za-button"
      aria-label={label}
      title={label}
      disabled={transport === 'ended'}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <div class="za-over-street" style={{ '--speed': speed }}>
        {!winner && (
          <div class="za-duel">
            <PersonCard overlay={overlay} pictures={fightViewer.pictures} />
            <p class="za-count">
              <small>Duel {duel?.number ?? 1}</small>
              <Stat icon="person" label="People" value={lengthOf(people)} />
              <Stat icon="zombie" label="Zombies" value={lengthOf(zombies)} />
            </p>
            <ZombieCard overlay={overlay} pictures={fightViewer.pictures} />
          </div>
        )}
        {die && <Die key={die.key} roll={die.roll} hasLanded={die.hasLanded} />}
        {pops.map(({ key, kind, text }) => (
          <p key={`pop ${key}`} class={`shout za-pop za-pop-${kind}`} data-keeps-time aria-hidden="true">
            {text}
          </p>
        ))}
        {winner && (
          <p class={`shout za-verdict za-${winner}`}>{winner === 'people' ? 'The line holds!' : 'Overrun!'}</p>
        )}
      </div>
      <div class={`za-side ${isLogOpen.value ? 'za-open' : ''}`}>
        <fieldset class="za-transport" aria-label="Playback">
          {isRunning
            ? control('Pause', 'pause', () => fightViewer.pause())
            : control('Play', 'play', () => fightViewer.play())}
          {control('Next roll', 'step', () => fightViewer.step())}
          {control('Skip to the end', 'skip', () => fightViewer.skip())}
          <button type="button" class="za-button za-speed" title="Speed" onClick={nextSpeed}>
            <span class="za-unseen">Speed: </span>
            {speed === 0.5 ? '½' : speed}×
          </button>
          <button
            type="button"
            class="za-button za-fold"
            aria-expanded={isLogOpen.value}
            onClick={() => {
              isLogOpen.value = !isLogOpen.value;
            }}
          >
            Log
          </button>
        </fieldset>
        <Log timeline={timeline} told={timeline.told} />
      </div>
    </>
  );
}
