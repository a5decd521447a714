// How the next game is picked: the ballot of a vote, and a playlist.
import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { lastMenuPad } from '../../kit/input/pad-menus.ts';
import { MAX_GAMES_IN_A_PLAYLIST, type RoomStatus } from '../../protocol/status.ts';
import { televisionOf } from '../controller/screen-choice.tsx';
import { CouchContext } from '../couch/use-couch.ts';
import { coverOf } from '../games.ts';
import { manifestOf, manifests } from '../registry.ts';
import type { Session } from '../session.ts';
import { Row } from './choice-row.tsx';

interface Props {
  session: Session;
  status: RoomStatus;
}

export function Ballot({ session, status: { members, evening } }: Props): VNode {
  const couch = useContext(CouchContext);
  // When each picks his own game, those at one screen play what its first player picked.
  const voters = (evening.order === 'vote' && couch?.players.value.map((each) => each.session)) || [session];
  const [chosen, setChosen] = useState(session);
  const voter = voters.includes(chosen) ? chosen : session;
  const own = members.find(({ id }) => id === voter.member.value)?.vote;
  /** A pad votes for its holder. Keys, a mouse and a finger vote for whoever is named above the ballot. */
  function vote(game: string): void {
    const isByPad = voters.length > 1 && document.documentElement.hasAttribute('data-pad');
    const caster = isByPad ? (couch!.holderOf(lastMenuPad()!) ?? session) : voter;
    caster.client.ask({ type: 'vote', game });
    setChosen(caster);
  }
  const [one, many] = evening.order === 'each' ? ['player', 'players'] : ['vote', 'votes'];
  return (
    <>
      <Row
        label="Voting now"
        offers={voters.map((each, place) => [place, couch?.nameOf(each) ?? ''])}
        value={voters.indexOf(voter)}
        onPick={(place) => setChosen(voters[place]!)}
      />
      <ul class="ballot" aria-label={evening.order === 'each' ? 'Pick your game' : 'Vote for the next game'}>
        {manifests.map(({ id: game, name }) => {
          const votes = members.filter(({ vote, isConnected }) => isConnected && vote === game).length;
          return (
            <li key={game}>
              <button
                type="button"
                aria-pressed={own === game}
                disabled={session.isTelevision}
                onClick={() => vote(game)}
              >
                {televisionOf(session) === undefined && <img src={coverOf(game)} alt="" />}
                <span>{name}</span>
                {votes > 0 && <em>{`${own === game ? '✓ ' : ''}${votes} ${votes > 1 ? many : one}`}</em>}
              </button>
            </li>
          );
        })}
      </ul>
    </>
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
          const { name } = manifestOf(game);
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
      {isHost && playlist.length < MAX_GAMES_IN_A_PLAYLIST && (
        <div>
          {manifests.map(({ id, name }) => (
            <button key={id} type="button" aria-label={`Add ${name}`} onClick={() => change('add', id)}>
              + {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
