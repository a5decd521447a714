// Who won, everyone's figures, and what comes next.
import type { VNode } from 'preact';
import type { Screen } from '../../kit/screen.ts';
import type { MatchStatus } from '../../protocol/messages.ts';
import { BOT_LEVELS, type BotLevel } from '../../sim/bot.ts';
import type { Outcome, Seat } from '../../sim/game.ts';
import { LeaveButton, WaitingForHost } from '../room/parts.tsx';
import type { Session } from '../session.ts';

interface Props {
  session: Session;
  match: MatchStatus;
  outcome: Outcome;
  screen: Screen | undefined;
}

/** The winning seats, and whether this player is in one of them. */
function winnersOf({ session, match, outcome }: Omit<Props, 'screen'>): { seats: Seat[]; hasWon: boolean } {
  const seats = outcome.winners.flatMap((side) => outcome.teams?.[side]?.seats ?? [side]);
  return { seats, hasWon: seats.some((seat) => match.seats[seat]!.member === session.member.value) };
}

function Headline(props: Omit<Props, 'screen'>): VNode {
  const { winners, teams } = props.outcome;
  const { seats, hasWon } = winnersOf(props);
  if (winners.length !== 1) return <h1>It's a tie!</h1>;
  if (teams) return <h1>{hasWon ? 'Your team wins!' : `${teams[winners[0]!]!.name} win!`}</h1>;
  if (hasWon) return <h1>You win!</h1>;
  return (
    <h1>
      <bdi>{props.match.seats[seats[0]!]!.name}</bdi> wins!
    </h1>
  );
}

function Standings({ session, match, outcome, screen }: Props): VNode {
  const { columns, standings, teams } = outcome;
  const { seats: winners } = winnersOf({ session, match, outcome });
  const row = ({ seat, place, figures }: Outcome['standings'][number]): VNode => {
    const { name, kind, member } = match.seats[seat]!;
    return (
      <tr key={seat} class={winners.includes(seat) ? 'winner' : ''}>
        <td class="place">{place}</td>
        <td class="face">{screen && <img src={screen.portrait(seat)} alt="" />}</td>
        <td class="name">
          <bdi>{name}</bdi>
          {member === session.member.value && <em>you</em>}
          {kind === 'bot' && <em>bot</em>}
        </td>
        {columns.map(({ label, unit }, column) => (
          <td key={label} class="figure">
            {unit === 'seconds' ? `${figures[column]!.toFixed(1)} s` : figures[column]}
          </td>
        ))}
      </tr>
    );
  };
  const groups = teams?.toSorted((a, b) => b.score - a.score) ?? [undefined];
  return (
    <div class={standings.length > 6 ? 'standings crowded' : 'standings'}>
      <table>
        {groups.map((team) => (
          <tbody key={team?.name}>
            <tr>
              <th colSpan={3} class={team && 'team'}>
                {team ? `${team.name}: ${team.score}` : 'Player'}
              </th>
              {columns.map(({ label }) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
            {standings.filter(({ seat }) => !team || team.seats.includes(seat)).map(row)}
          </tbody>
        ))}
      </table>
    </div>
  );
}

export function Results(props: Props): VNode {
  const { session, match } = props;
  const { client, code } = session;
  // Someone who has beaten the bots alone is offered the next level.
  const harder = !code && winnersOf(props).hasWon ? BOT_LEVELS[BOT_LEVELS.indexOf(match.plan.level) + 1] : undefined;
  function playAt(level: BotLevel): void {
    client.ask({ type: 'plan', plan: { ...match.plan, level } });
    client.ask({ type: 'start' });
  }

  return (
    <section class="panel card results" aria-label="Results">
      <Headline {...props} />
      <Standings {...props} />
      {!session.isHost.value && <WaitingForHost status={session.status.value!} action="choose what is next" />}
      <div class="buttons">
        {harder && (
          <button class="button pink" type="button" onClick={() => playAt(harder)}>
            Try {harder} bots
          </button>
        )}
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
