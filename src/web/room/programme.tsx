// How the next game is picked: the ballot of a vote, and a playlist.
import type { VNode } from 'preact';
import { catalog, listingOf } from '../../catalog/catalog.ts';
import { MOST_GAMES_IN_A_PLAYLIST, type RoomStatus } from '../../protocol/status.ts';
import { coverOf } from '../games.ts';
import type { Session } from '../session.ts';

interface Props {
  session: Session;
  status: RoomStatus;
}

export function Ballot({ session, status: { members, evening } }: Props): VNode {
  const own = members.find(({ id }) => id === session.member.value)?.vote;
  const [one, many] = evening.order === 'each' ? ['player', 'players'] : ['vote', 'votes'];
  return (
    <ul class="ballot" aria-label={evening.order === 'each' ? 'Pick your game' : 'Vote for the next game'}>
      {catalog.map(({ id: game, name }) => {
        const votes = members.filter(({ vote, isConnected }) => isConnected && vote === game).length;
        return (
          <li key={game}>
            <button
              type="button"
              aria-pressed={own === game}
              disabled={session.isTelevision}
              onClick={() => session.client.ask({ type: 'vote', game })}
            >
              <img src={coverOf(game)} alt="" />
              <span>{name}</span>
              {votes > 0 && <em>{`${own === game ? '✓ ' : ''}${votes} ${votes > 1 ? many : one}`}</em>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Playlist({ session, status }: Props): VNode {
  const { playlist, played } = status.evening;
  const isHost = session.isHost.value;
  const change = (edit: 'add' | 'drop' | 'advance', game: string, place = playlist.length): void =>
    session.client.ask({ type: 'playlist', edit, game, place });
  return (
    <div class="playlist">
      <ol aria-label="Playlist">
        {playlist.map((game, place) => {
          const { name } = listingOf(game);
          return (
            <li key={`${place} ${game}`} class={place < played ? 'played' : ''} aria-current={place === played}>
              <span>{`${place < played ? '✓' : `${place + 1}.`} ${name}`}</span>
              {isHost && place > played && (
                <button type="button" aria-label={`Play ${name} sooner`} onClick={() => change('advance', game, place)}>
                  ←
                </button>
              )}
              {isHost && place >= played && playlist.length > played + 1 && (
                <button type="button" aria-label={`Drop ${name}`} onClick={() => change('drop', game, place)}>
                  ×
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {isHost && playlist.length < MOST_GAMES_IN_A_PLAYLIST && (
        <div>
          {catalog.map(({ id, name }) => (
            <button key={id} type="button" aria-label={`Add ${name}`} onClick={() => change('add', id)}>
              + {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
