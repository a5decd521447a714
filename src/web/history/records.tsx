// A person's record in each game: wins, bests, the rating with its curve, and those he has played with.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRecord } from '../../history/record.ts';
import { counted } from '../../lab/words.ts';
import { coverOf } from '../games.ts';
import { Avatar } from '../profile/avatar.tsx';
import { manifests } from '../registry.ts';
import { figureText } from '../room/awards.tsx';
import { gameName } from './words.ts';

const CHART = { width: 300, height: 90, margin: 6 };

/** Everyone's first rating. */
const START: [number, number] = [0, 1000];

const ratingOf = ({ curve }: GameRecord): string | undefined => curve.at(-1)?.[1].toLocaleString('en');

function Curve({ curve }: Pick<GameRecord, 'curve'>): VNode {
  const { width, height, margin } = CHART;
  const points = [START, ...curve];
  const [matches] = points.at(-1)!;
  const ratings = points.map(([, rating]) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const path = points
    .map(([count, rating]) => [
      (count / matches) * width,
      margin + ((high - rating) / (high - low || 1)) * (height - 2 * margin),
    ])
    .map((point) => point.map((each) => each.toFixed(1)).join(' '))
    .join('L');
  const span = counted(matches, 'rated match', 'rated matches');
  return (
    <figure class="history-curve">
      <div aria-hidden="true">
        <small>{high.toLocaleString('en')}</small>
        <small>{low.toLocaleString('en')}</small>
      </div>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`The rating has been from ${low} to ${high}`}
      >
        <path d={`M${path}V${height}H0z`} />
        <path d={`M${path}`} />
      </svg>
      <figcaption>
        <small>Your rating over {span}</small>
      </figcaption>
    </figure>
  );
}

function Rivals({ rivals }: Pick<GameRecord, 'rivals'>): VNode {
  return (
    <table class="history-table">
      <tbody>
        <tr>
          <th>Played with</th>
          <th>Matches</th>
          <th>You led</th>
          <th>They led</th>
        </tr>
        {rivals
          .toSorted((a, b) => b.played - a.played)
          .map(({ profile, name, look = 0, played, ahead, behind }) => (
            <tr key={profile}>
              <td>
                <Avatar look={look} /> <bdi>{name}</bdi>
              </td>
              <td>{played}</td>
              <td>{ahead}</td>
              <td>{behind}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Details({ record }: { record: GameRecord }): VNode {
  const { game, played, wins, bestStreak, bests, curve, rivals } = record;
  const facts = [
    ['Played', played.toLocaleString('en')],
    ['Won', `${wins.toLocaleString('en')} (${Math.round((100 * wins) / played)}%)`],
    ['Most wins in a row', bestStreak],
    ...bests.map((best) => [`${best.label}, at most`, figureText(best)]),
  ];
  return (
    <section class="panel card history-record" aria-label={`Your record in ${gameName(game)}`}>
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {curve.length > 0 && <Curve curve={curve} />}
      {rivals.length > 0 && <Rivals rivals={rivals} />}
    </section>
  );
}

export function Records({ records }: { records: readonly GameRecord[] }): VNode {
  const known = manifests.flatMap(({ id }) => records.filter(({ game }) => game === id));
  const [chosen, setChosen] = useState<string>();
  const shown = known.find(({ game }) => game === chosen) ?? known.toSorted((a, b) => b.played - a.played)[0];
  return (
    <>
      <ul class="history-games" aria-label="Games">
        {known.map((record) => (
          <li key={record.game}>
            <button type="button" aria-pressed={record === shown} onClick={() => setChosen(record.game)}>
              <img src={coverOf(record.game)} alt="" />
              <span>{gameName(record.game)}</span>
              <strong>{ratingOf(record) ?? 'Unrated'}</strong>
            </button>
          </li>
        ))}
      </ul>
      {shown && <Details record={shown} />}
    </>
  );
}
