// A room between matches: who is here, how to join, the standings, and what is next.
import '../styles/lobby.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { playMenuSound, startLobbyMusic } from '../../kit/audio/menu-sounds.ts';
import type { PickMode, RoomStatus } from '../../protocol/status.ts';
import { addressOf } from '../base.ts';
import { ScreenChoice, televisionOf } from '../controller/screen-choice.tsx';
import { CouchList } from '../couch/couch-list.tsx';
import { coverOf, DOWNLOAD_FAILED, usePlayableUi, useRules } from '../games.ts';
import { ReplayButton } from '../match/replay-button.tsx';
import { mixer } from '../mixer.ts';
import { Button } from '../pages/controls.tsx';
import { Logo } from '../pages/logo.tsx';
import { useLazy } from '../pages/use-lazy.ts';
import { ReactButton } from '../reactions/reactions.tsx';
import { manifestOf, manifests } from '../registry.ts';
import type { Session } from '../session.ts';
import { SettingsButton } from '../settings/button.tsx';
import { type Offers, Row } from './choice-row.tsx';
import { ConnectionHelpButton } from './connection-help.tsx';
import { Extras } from './extras.tsx';
import { Invite } from './invite.tsx';
import { LeaveButton, Tips, WaitingForHost } from './parts.tsx';
import { LockButton, People } from './people.tsx';
import { pollText } from './poll.ts';
import { Ballot, Playlist } from './schedule.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { seatingOf } from './seating.ts';

const PICK_MODES: Offers<PickMode> = [
  ['host', 'Host picks'],
  ['playlist', 'Playlist'],
  ['vote', 'Vote'],
  ['each', 'Each picks'],
];

interface Props {
  session: Session;
  status: RoomStatus;
}

/** A controller leaves the music to its television. */
export function useLobbySound({ members }: RoomStatus, isController = false): void {
  const present = members.filter(({ isConnected }) => isConnected).length;
  const before = useRef(present);
  useEffect(() => (isController ? undefined : startLobbyMusic(mixer)), [isController]);
  useEffect(() => {
    if (present !== before.current) playMenuSound(mixer, present > before.current ? 'join' : 'leave');
    before.current = present;
  }, [present]);
}

function Company({ session, status, code }: Props & { code: string }): VNode {
  const { client } = session;
  const isHost = session.isHost.value;
  const { standings } = status.evening;
  const { bots, note } = seatingOf(status);
  const isResting = status.members.some(({ id, isResting }) => id === session.member.value && isResting);
  return (
    <section class="panel card company" aria-label="The room">
      <Invite code={code} isLocked={status.isLocked} hasQr={televisionOf(session) === undefined} />
      <People session={session} status={status} bots={bots} />
      <small>
        {note} {isHost && status.members.length > 1 && 'Tap a name to change it, set a team or hand over.'}
      </small>
      <div class="buttons">
        <a class="button" href={addressOf(`/r/${code}/tv`)} target="_blank" rel="noopener">
          TV view
        </a>
        <Button
          label={isResting ? 'Count me in' : 'Just watch'}
          onClick={() => client.ask({ type: 'rest', isResting: !isResting })}
        />
        {isHost && <LockButton session={session} status={status} />}
        {isHost && <ConnectionHelpButton code={code} />}
      </div>
      {televisionOf(session) === undefined && <CouchList isInviting />}
      {standings.length > 0 && <Scoreboard standings={standings} you={session.member.value} />}
      {standings.length > 0 && isHost && (
        <Button label="On to the podium" colour="teal" onClick={() => client.ask({ type: 'finish' })} />
      )}
    </section>
  );
}

export function NextGame({ session, status }: Props): VNode {
  const { order } = status.evening;
  const { game } = status.plan;
  const question = order === 'each' ? 'Pick your own game' : 'Vote for the next game';
  if (order === 'vote' || order === 'each')
    return (
      <>
        <h1>{question}</h1>
        <Ballot session={session} status={status} />
      </>
    );
  return (
    <>
      <div class="banner">
        {televisionOf(session) === undefined && <img src={coverOf(game)} alt="" />}
        <h1 class="shout">{manifestOf(game).name}</h1>
      </div>
      {order === 'playlist' && <Playlist session={session} status={status} />}
    </>
  );
}

function GameChoice({ session, status }: Props): VNode {
  return (
    <fieldset class="game-choice" disabled={!session.isHost.value}>
      <Row
        label="Game"
        offers={!session.code || status.evening.order !== 'host' ? [] : manifests.map(({ id, name }) => [id, name])}
        value={status.plan.game}
        onPick={(game) => session.client.ask({ type: 'pick', game })}
      />
    </fieldset>
  );
}

const loadOptions = (): Promise<typeof import('./options.ts')> => import('./options.ts');
const loadNothing = async (): Promise<undefined> => undefined;

export function Lobby({ session, status }: Props): VNode {
  const { plan, evening } = status;
  const { client, code } = session;
  const isHost = session.isHost.value;
  // A controller downloads only what it needs, since the television shows the rest.
  const isController = televisionOf(session) !== undefined;
  const showsOptions = !isController || session.showsOptions.value;
  const game = useRules(showsOptions ? plan.game : undefined);
  const options = useLazy(showsOptions ? loadOptions : loadNothing);
  // A room opens on the first game, which its host may not want. Any other game's screen is fetched ahead.
  const loaded = usePlayableUi(
    isController || (code && isHost && plan.game === manifests[0]!.id) ? undefined : plan.game,
    false,
  );
  const ready = typeof loaded === 'object' ? loaded : undefined;
  const isVote = evening.order === 'vote' || evening.order === 'each';
  const unfinished =
    status.unfinished.find(({ members }) => members.includes(session.member.value!)) ?? status.unfinished[0];
  useLobbySound(status, isController);

  return (
    <main class={isVote ? 'page lobby voting' : 'page lobby'}>
      <header>
        <Logo />
        {code && <ReactButton session={session} />}
        <SettingsButton />
        <LeaveButton session={session} />
      </header>
      {code && <ScreenChoice session={session} />}
      {code && <Company session={session} status={status} code={code} />}
      <section class="panel card next" aria-label="What is next">
        <NextGame session={session} status={status} />
        {code && isHost && (
          <Row
            label="Next game"
            offers={PICK_MODES}
            value={evening.order}
            onPick={(order) => client.ask({ type: 'evening', order })}
          />
        )}
        {[game, loaded, options].includes('failed') && <p class="complaint">{DOWNLOAD_FAILED}</p>}
        {isVote && <h2>{pollText(status)}</h2>}
        {ready && (!code || !isHost) && <Tips tips={ready.ui.tips} />}
        {(isHost || showsOptions) && <GameChoice session={session} status={status} />}
        {!showsOptions && (
          <Button
            label="Options"
            onClick={() => {
              session.showsOptions.value = true;
            }}
          />
        )}
        {typeof game === 'object' && typeof options === 'object' && (
          <>
            <options.PlanForm session={session} status={status} game={game} />
            <div class="buttons">
              {unfinished && <ReplayButton session={session} match={unfinished} label="Replay the last match" />}
              {ready && <Extras session={session} loaded={ready} plan={plan} />}
              {isHost && (
                <options.OwnDesign
                  session={session}
                  game={plan.game}
                  mode={game.modes.find(({ id }) => id === plan.choices.mode) ?? game.modes[0]!}
                />
              )}
            </div>
          </>
        )}
        {!code && <CouchList isInviting />}
        {isHost ? (
          <button class="button gold large" type="button" onClick={() => client.ask({ type: 'start' })}>
            Start
          </button>
        ) : (
          <WaitingForHost status={status} action="start" />
        )}
      </section>
    </main>
  );
}
