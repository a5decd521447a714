// The end of an evening: the first three places on their steps, and everyone else beside them.
import '../styles/podium.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playMenuSound, startLobbyMusic } from '../../kit/audio/menu-sounds.ts';
import type { EveningStatus, Standing } from '../../protocol/status.ts';
import { mixer } from '../mixer.ts';
import { Awards } from './awards.tsx';
import { Scoreboard } from './scoreboard.tsx';

const CONFETTI = 36;

function Step({ place, sharers }: { place: number; sharers: readonly Standing[] }): VNode {
  return (
    <li data-place={place}>
      {place === 1 && (
        <svg viewBox="0 0 64 44" aria-hidden="true">
          <path d="M8 40 3 10l16 13L32 4l13 19 16-13-5 30z" />
        </svg>
      )}
      {sharers.map(({ member, name }) => (
        <bdi key={member} class="shout">
          {name}
        </bdi>
      ))}
      <div>
        <strong>{place}</strong>
        {sharers[0]!.points} points
      </div>
    </li>
  );
}

/** `children` are what can be done next. */
export function Podium(props: { evening: EveningStatus; you?: number; children?: ComponentChildren }): VNode {
  const { evening, you, children } = props;
  const { standings } = evening;
  const at = (place: number): Standing[] => standings.filter((each) => each.place === place);
  useEffect(() => {
    playMenuSound(mixer, 'fanfare');
    return startLobbyMusic(mixer);
  }, []);

  return (
    <main class="page finale">
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, piece) => (
          <i key={piece} style={{ '--piece': piece, '--across': (piece * 0.618) % 1 }} />
        ))}
      </div>
      <section class="ceremony">
        <h1 class="shout">{at(1).length > 1 ? "Tonight's champions" : "Tonight's champion"}</h1>
        <ol class="podium" aria-label="Podium">
          {[1, 2, 3].map((place) => at(place).length > 0 && <Step key={place} place={place} sharers={at(place)} />)}
        </ol>
        <Awards {...evening} />
      </section>
      <section class="panel card">
        <h2>Final standings</h2>
        <Scoreboard standings={standings.map((each) => ({ ...each, gained: 0 }))} you={you} />
        {children}
      </section>
    </main>
  );
}
