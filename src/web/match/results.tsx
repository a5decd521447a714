// Who won, everyone's figures, and what comes next.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Game, type Outcome, type Seat, winningSeats } from '../../engine/game.ts';
import { clockText } from '../../engine/ticks.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import type { Session } from '../session.ts';
import type { OpenScreen } from './play.ts';
import { stepUp } from './step-up.ts';
import { WhatNext } from './what-next.tsx';

interface Props {
  session: Session;
  match: MatchStatus;
  outcome: Outcome;
  game?: Game;
  screen: OpenScreen | undefined;
}

/** Of more players than this, a television lists the people, and each side's best few. */
const ON_TELEVISION = { rows: 12, best: 3 };

/** The winning seats, and whether this player is in one of them. */
function winnersOf({ session, match, outcome }: Omit<Props, 'screen'>): { seats: Seat[]; hasWon: boolean } {
  const seats = winningSeats(outcome);
  return { seats, hasWon: seats.some((seat) => match.seats[seat]!.member === session.member.value) };
}

/** With several people at the screen, "you" would name nobody. */
const isCrowded = ({ session, match }: Pick<Props, 'session' | 'match'>): boolean =>
  match.plan.sharesDevice || session.status.value!.members.some(({ beside }) => beside === session.member.value);

function nameOf({ match, screen }: Pick<Props, 'match' | 'screen'>, seat: Seat): string {
  const { name, kind } = match.seats[seat]!;
  return (kind === 'bot' && screen?.botName?.(seat)) || name;
}

function Headline(props: Props): VNode {
  const { winners, teams, headline } = props.outcome;
  const { seats, hasWon } = winnersOf(props);
  if (headline) return <h1>{headline}</h1>;
  if (!winners.length) return <h1>{props.match.seats.length > 1 ? 'Stalemate!' : 'Not this time!'}</h1>;
  if (winners.length > 1) return <h1>It's a tie!</h1>;
  if (teams) return <h1>{hasWon && !isCrowded(props) ? 'Your team wins!' : `${teams[winners[0]!]!.name} win!`}</h1>;
  if (hasWon && !isCrowded(props)) return <h1>You win!</h1>;
  return (
    <h1>
      <bdi>{nameOf(props, seats[0]!)}</bdi> wins!
    </h1>
  );
}

/** Scrolls the player's own row into sight, and again when the phone is turned. Returns how to stop. */
function followOwnRow(list: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const row = list.querySelector<HTMLElement>('.own');
    // Half of the next row shows that there are more.
    if (row) list.scrollTop = Math.min(row.offsetTop, row.offsetTop + 1.5 * row.offsetHeight - list.clientHeight);
  });
  observer.observe(list);
  return () => observer.disconnect();
}

function Standings({ session, match, outcome, screen }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => followOwnRow(list.current!), []);
  const { columns, standings, teams } = outcome;
  const { seats: winners } = winnersOf({ session, match, outcome });
  // With everyone on one side, the headline has told its score, and a time is read as the game's clock showed it.
  const isTogether = teams?.length === 1;
  const timeOf = (seconds: number): string => (isTogether ? clockText(Math.floor(seconds)) : `${seconds.toFixed(1)} s`);
  const row = ({ seat, place, figures }: Outcome['standings'][number]): VNode => {
    const { kind, member } = match.seats[seat]!;
    const isOwn = member === session.member.value && !isCrowded({ session, match });
    return (
      <tr key={seat} class={`${winners.includes(seat) ? 'winner' : ''} ${isOwn ? 'own' : ''}`}>
        <td class="place">{place}</td>
        <td class="face">{screen?.portrait && <img src={screen.portrait(seat)} alt="" />}</td>
        <td class="name">
          <bdi>{nameOf({ match, screen }, seat)}</bdi>
          {isOwn && <em>you</em>}
          {kind === 'bot' && <em>bot</em>}
        </td>
        {columns.map(({ label, unit }, column) => (
          <td key={label} class="figure">
            {unit === 'seconds' ? timeOf(figures[column]!) : figures[column]}
          </td>
        ))}
      </tr>
    );
  };
  const groups = teams?.toSorted((a, b) => b.score - a.score) ?? [undefined];
  const isThinned = session.isTelevision && standings.length > ON_TELEVISION.rows;
  const rows = groups.map((team) =>
    standings
      .filter(({ seat }) => !team || team.seats.includes(seat))
      .filter(({ seat }, rank) => !isThinned || rank < ON_TELEVISION.best || match.seats[seat]!.kind !== 'bot'),
  );
  return (
    <div
      ref={list}
      class={standings.length > 6 ? 'standings crowded' : 'standings'}
      style={{ '--rows': rows.flat().length + groups.length }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long table must scroll by keyboard
      tabIndex={0}
    >
      <table>
        {groups.map((team, group) => (
          <tbody key={team?.name}>
            <tr>
              <th colSpan={3} class={team && !isTogether ? 'team' : undefined}>
                {team && !isTogether ? `${team.name}: ${team.score}` : 'Player'}
              </th>
              {columns.map(({ label }) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
            {rows[group]!.map(row)}
          </tbody>
        ))}
      </table>
    </div>
  );
}

export function Results(props: Props): VNode {
  const { session, match, outcome } = props;
  const challenge = session.challenge.value;
  return (
    <section class="panel card results" aria-label="Results">
      <Headline {...props} />
      <Standings {...props} />
      {challenge && <challenge.Verdict session={session} match={match} />}
      {!session.isTelevision && !challenge && (
        <WhatNext
          session={session}
          stepUp={
            outcome.winners.length ? stepUp(match, props.game, !session.code && winnersOf(props).hasWon) : undefined
          }
        />
      )}
    </section>
  );
}
