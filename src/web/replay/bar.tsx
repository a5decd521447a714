// The viewer's controls, in a strip under the picture.
import type { VNode } from 'preact';
import { option } from '../pages/controls.tsx';
import { SPEEDS } from './player.ts';
import { type Props, SeekBar } from './seek-bar.tsx';

const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  back: 'M6 6v12M18 7v10l-7-5z',
  forward: 'M18 6v12M6 7v10l7-5z',
  play: 'M8 5v14l11-7z',
  pause: 'M7 6h2v12H7zM15 6h2v12h-2z',
  again: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14',
  moments: 'M6 21V4M6 5h12l-3 4 3 4H6',
  chart: 'M4 4v16h16M8 14l4-6 3 4 5-7',
  share: 'M12 15V4M8 7l4-4 4 4M5 13v7h14v-7',
};

const SPEED_TEXTS: Record<number, string> = { 0.25: '¼', 0.5: '½' };

function Tool({ icon, label, onClick }: { icon: keyof typeof ICONS; label: string; onClick(): void }): VNode {
  const isMain = ['play', 'pause', 'again'].includes(icon);
  return (
    <button
      class={`button replay-tool ${icon} ${isMain ? 'gold' : ''}`}
      type="button"
      title={label}
      data-back={icon === 'close' || undefined}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      <span>{label}</span>
    </button>
  );
}

interface BarProps extends Props {
  onClose(): void;
  onMoments(): void;
  /** Only a game of turns has one. */
  onAnalysis: (() => void) | undefined;
  onShare(): void;
}

export function Bar({ replayPlayer, onClose, onMoments, onAnalysis, onShare }: BarProps): VNode {
  const { speed, eyes, names, isOver, isPlaying } = replayPlayer;
  const [icon, label] = isOver.value
    ? (['again', 'Watch again'] as const)
    : isPlaying.value
      ? (['pause', 'Pause'] as const)
      : (['play', 'Play'] as const);
  return (
    <section class="replay-bar" aria-label="Replay controls" data-menu>
      <Tool icon="close" label="Close the replay" onClick={onClose} />
      <Tool icon="back" label="Step back" onClick={() => replayPlayer.step(-1)} />
      <Tool icon={icon} label={label} onClick={() => replayPlayer.toggle()} />
      <Tool icon="forward" label="Step forward" onClick={() => replayPlayer.step(1)} />
      <SeekBar replayPlayer={replayPlayer} />
      <select
        class="replay-speed"
        aria-label="Speed"
        value={speed.value}
        onChange={({ currentTarget }) => {
          speed.value = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((each) => option(each, `${SPEED_TEXTS[each] ?? each}×`))}
      </select>
      <select
        class="replay-eyes"
        aria-label="View"
        value={eyes.value}
        onChange={({ currentTarget: { value } }) => replayPlayer.watch(value === 'all' ? value : Number(value))}
      >
        <option value="all">All-seeing</option>
        {names.value.map((name, seat) => option(seat, name))}
      </select>
      <Tool icon="moments" label="Moments" onClick={onMoments} />
      {onAnalysis && <Tool icon="chart" label="Analysis" onClick={onAnalysis} />}
      <Tool icon="share" label="Share" onClick={onShare} />
    </section>
  );
}
