// One match in a list: how it went, its results, and its replay.
import type { VNode } from 'preact';
import { winningSeats } from '../../engine/game.ts';
import type { ListedMatch } from '../../history/match.ts';
import { dateText } from '../../kit/designs/date-text.ts';
import { LinkButton } from '../pages/controls.tsx';
import { isolated } from '../pages/isolated.ts';
import { figureText } from '../room/awards.tsx';
import { ordinal } from '../room/ordinal.ts';
import { gameName, titleOf } from './words.ts';

function verdictOf({ outcome, players, seat }: ListedMatch): string {
  const { headline, winners, teams, standings } = outcome;
  const winning = winningSeats(outcome);
  if (headline) return headline;
  if (!winners.length) return players.length > 1 ? 'Stalemate' : 'Not solved';
  if (seat !== undefined && winning.includes(seat)) return winners.length > 1 ? 'You shared the win' : 'You won';
  if (seat !== undefined && !teams && players.length > 2)
    return `You came ${ordinal(standings.find((each) => each.seat === seat)!.place)} of ${players.length}`;
  if (winners.length > 1) return 'A tie';
  return `${isolated((teams ?? players)[winners[0]!]!.name)} won`;
}

function Results({ match: { outcome, players, seat: own } }: { match: ListedMatch }): VNode {
  const { columns, standings, teams = [] } = outcome;
  const groups = teams.length > 1 ? teams.toSorted((a, b) => b.score - a.score) : [undefined];
  return (
    <table class="history-table">
      {groups.map((team) => (
        <tbody key={team?.name}>
          <tr>
            <th>{team ? `${team.name}: ${team.score}` : 'Player'}</th>
            {columns.map(({ label }) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
          {standings
            .filter(({ seat }) => !team || team.seats.includes(seat))
            .map(({ seat, place, figures }) => (
              <tr key={seat} class={seat === own ? 'history-own' : undefined}>
                <td>
                  {place}. <bdi>{players[seat]!.name}</bdi> {seat === own && <em>you</em>}
                  {players[seat]!.isBot && <em>bot</em>}
                </td>
                {columns.map(({ label, unit }, column) => (
                  <td key={label}>{figureText({ value: figures[column]!, unit })}</td>
                ))}
              </tr>
            ))}
        </tbody>
      ))}
    </table>
  );
}

export function MatchEntry(props: { match: ListedMatch; isSolo?: boolean; hasLocalReplay?: boolean }): VNode {
  const { match, isSolo, hasLocalReplay } = props;
  const { id, game, mode, mapName, endedAt, replay } = match;
  const path = replay ? `/replays/${replay}` : hasLocalReplay && `/history/solo/${id}`;
  return (
    <li class="panel history-entry">
      <details>
        <summary>
          <strong>
            {gameName(game)}: {verdictOf(match)}
          </strong>
          <small>
            {dateText(endedAt)} · {isSolo && 'Solo · '}
            {titleOf(mode)} · <bdi>{titleOf(mapName)}</bdi>
          </small>
        </summary>
        <Results match={match} />
      </details>
      {path && <LinkButton label="Replay" to={path} />}
    </li>
  );
}
