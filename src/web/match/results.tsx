// Who won, everyone's figures, and what comes next.
import type { VNode } from 'preact';
import type { Screen } from '../../kit/screen.ts';
import type { MatchStatus } from '../../protocol/messages.ts';
import type { Outcome } from '../../sim/game.ts';
import { LeaveButton, WaitingForHost } from '../room/parts.tsx';
import type { Session } from '../session.ts';

interface Props {
  session: Session;
  match: MatchStatus;
  outcome: Outcome;
  screen: Screen | undefined;
}

function Headline({ session, match, outcome }: Omit<Props, 'screen'>): VNode {
  const [winner, ...others] = outcome.standings
    .filter(({ place }) => place === 1)
    .map(({ seat }) => match.seats[seat]!);
  if (!winner || others.length) return <h1>It's a tie!</h1>;
  if (winner.member === session.member.value) return <h1>You win!</h1>;
  return (
    <h1>
      <bdi>{winner.name}</bdi> wins!
    </h1>
  );
}

export function Results({ session, match, outcome, screen }: Props): VNode {
  const { client, code } = session;
  return (
    <section class="panel card results" aria-label="Results">
      <Headline session={session} match={match} outcome={outcome} />
      <div class="standings">
        <table>
          <thead>
            <tr>
              <th colSpan={3}>Player</th>
              {outcome.columns.map(({ label }) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {outcome.standings.map(({ seat, place, figures }) => {
              const { name, kind, member } = match.seats[seat]!;
              return (
                <tr key={seat} class={place === 1 ? 'winner' : ''}>
                  <td class="place">{place}</td>
                  <td class="face">{screen && <img src={screen.portrait(seat)} alt="" />}</td>
                  <td class="name">
                    <bdi>{name}</bdi>
                    {member === session.member.value && <em>you</em>}
                    {kind === 'bot' && <em>bot</em>}
                  </td>
                  {outcome.columns.map(({ label, unit }, column) => (
                    <td key={label} class="figure">
                      {unit === 'seconds' ? `${figures[column]!.toFixed(1)} s` : figures[column]}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {!session.isHost.value && <WaitingForHost status={session.status.value!} action="choose what is next" />}
      <div class="buttons">
        {session.isHost.value && (
          <>
            <button class="button gold" type="button" onClick={() => client.ask({ type: 'start' })}>
              {code ? 'Rematch' : 'Play again'}
            </button>
            <button class="button" type="button" onClick={() => client.ask({ type: 'end' })}>
              {code ? 'Change game' : 'Change options'}
            </button>
          </>
        )}
        <LeaveButton session={session} />
      </div>
    </section>
  );
}
