// The screen: the field from above, the scores and the clock. The page brings the controls, the menu and the results.
import { render } from 'preact';
import { Arrow, Bang, chime, Figure, type Frame, type GameUi, GOLD, INK, run } from 'rumpus-arcade/kit';
import { type Config, type Input, RADIUS, TICKS_PER_SECOND, type View } from '../rules.ts';
import './screen.css';

const COLOURS = ['#ff5fa8', '#2fd9d0', '#a878ff', '#ff8a3d', '#5aa9ff', '#ffffff'];
const COIN_SOUND = run(chime, 'C6 G6', 0.07, 0.3);

function Field({ frame: { view, seat, occupants }, config }: { frame: Frame<View>; config: Config }) {
  const { width, depth } = config.map;
  const runners = view.runners.map((runner, each) => (each === seat && view.own) || runner);
  return (
    <div class="field-screen safe">
      <ul class="field-scores">
        <li class="panel">{Math.max(0, Math.ceil(config.tuning.matchSeconds - view.tick / TICKS_PER_SECOND))} s</li>
        {runners.map(({ score }, each) => (
          <li key={each} class="panel" style={{ background: COLOURS[each] }}>
            <bdi>{each === seat ? 'You' : occupants[each].name}</bdi>: {score}
          </li>
        ))}
      </ul>
      <svg
        viewBox={`${-width / 2} ${-depth / 2} ${width} ${depth}`}
        stroke={INK}
        stroke-width="0.15"
        role="img"
        aria-label="The field"
      >
        <rect x={-width / 2} y={-depth / 2} width={width} height={depth} rx="0.6" fill="#7cc96a" />
        <circle cx={view.coin.x} cy={view.coin.z} r={RADIUS * 0.8} fill={GOLD} />
        {runners.map(({ x, z }, each) => (
          <g key={each} transform={`translate(${x} ${z})`}>
            <circle r={RADIUS} fill={COLOURS[each]} />
            {each === seat && <path d="M-0.4 -1.4H0.4L0 -0.8Z" fill="#fff" />}
          </g>
        ))}
      </svg>
    </div>
  );
}

export const ui: GameUi<Input, View, Config> = {
  scheme: { buttons: {}, look: 'never' },
  tips: ['Run to the coin before the others do.'],
  lesson: {
    goal: 'Take the most coins.',
    backdrop: ['#bfe9ff', '#7cc96a'],
    panels: [
      { words: 'Find the coin', picture: () => <circle cx="60" cy="45" r="18" fill={GOLD} /> },
      {
        words: 'Run to it',
        picture: () => (
          <>
            <Figure x={40} y={76} shirt={COLOURS[0]} hair={INK} />
            <Arrow x={84} y={54} size={1.6} />
          </>
        ),
      },
      { words: 'Get there first', picture: () => <Bang x={60} y={45} size={3} /> },
    ],
  },
  async open({ root, config, controls, mixer }) {
    let score: number | undefined;
    return {
      intent() {
        const { x, y } = controls.move();
        return { moveX: x, moveZ: -y };
      },
      draw(frame) {
        const now = frame.view.own?.score;
        if (score !== undefined && now !== undefined && now > score) mixer.channel('effects').play(COIN_SOUND);
        score = now;
        render(<Field frame={frame} config={config} />, root);
      },
      portrait: (seat) =>
        `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 10 10"><circle r="4" fill="${COLOURS[seat]}" stroke="${INK}"/></svg>`)}`,
      dispose: () => render(null, root),
    };
  },
};
