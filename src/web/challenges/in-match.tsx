// A challenge inside its match: the card before it, its goals in the menu, and what it earned under the results.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Challenge, scoreFor, starsFor } from '../../engine/challenge.ts';
import type { Game, Outcome } from '../../engine/game.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import { type AnyChallenge, type Daily, loadChallenge } from '../../registry/challenges.ts';
import { hasServer } from '../base.ts';
import { ReplayButton } from '../match/replay-button.tsx';
import { Button, Complaint, LinkButton } from '../pages/controls.tsx';
import { manifestOf } from '../registry.ts';
import { ordinal } from '../room/ordinal.ts';
import { goTo } from '../route.ts';
import type { Session } from '../session.ts';
import { isPlayedAsSet, starsAmong } from '../solo/challenge-records.ts';
import { useSolved } from '../solo/use-solved.ts';
import { type Standing, standingIn } from './daily-scores.ts';
import { challengePath, figureName, Goals, scoreText } from './parts.tsx';
import type { ChallengeParts } from './slot.ts';

interface Loaded {
  game: Game;
  challenge: AnyChallenge;
  next: Challenge | undefined;
}

function Aims({ game, challenge }: Loaded): VNode {
  const won = starsAmong(useSolved(game.id), challenge.id);
  return (
    <>
      <p>{challenge.lesson}</p>
      {'stars' in challenge && <Goals challenge={challenge} won={won} />}
    </>
  );
}

/** The score is stored before the results show, so it is there to be sent. */
function DailyVerdict({ game, daily, outcome }: { game: string; daily: Daily; outcome: Outcome }): VNode {
  const score = scoreFor(daily, outcome);
  const [standing, setStanding] = useState<Standing>();
  useEffect(() => void standingIn(game, daily.date).then(setStanding), [game, daily]);
  const { best, table, fault } = standing ?? {};
  const own = table?.rows.find(({ isOwn }) => isOwn);
  return (
    <div class="challenge-verdict" role="status">
      <strong>
        {score === undefined ? 'Only a win has a score.' : `${figureName(daily)}: ${scoreText(daily, score)}.`}
      </strong>{' '}
      {best !== undefined && best !== score && `Your best today is ${scoreText(daily, best)}. `}
      {own && `You are ${ordinal(own.place)} of ${table!.players} here today.`}
      {!standing && hasServer && score !== undefined && 'The server is checking it…'}
      <Complaint text={fault} />
    </div>
  );
}

function Verdict({ game, challenge, next, session, match }: Loaded & { session: Session; match: MatchStatus }): VNode {
  const outcome = match.outcome!;
  const counts = isPlayedAsSet(
    game,
    challenge,
    match.plan,
    match.seats.map(({ kind }) => kind !== 'bot'),
  );
  const won = counts && 'stars' in challenge ? starsFor(challenge, outcome) : 0;
  const goOn = won > 0 && next;
  return (
    <>
      {!counts ? (
        <p class="challenge-verdict">A challenge counts only when it is played alone, with its own options.</p>
      ) : 'stars' in challenge ? (
        <Goals challenge={challenge} won={won} />
      ) : (
        <DailyVerdict game={game.id} daily={challenge} outcome={outcome} />
      )}
      <div class="buttons">
        {goOn && (
          <Button
            label={`Next: ${next.name}`}
            colour="gold"
            onClick={() => goTo(challengePath(game.id, next.id), { replaces: true })}
          />
        )}
        <Button
          label="Try again"
          colour={goOn ? undefined : 'gold'}
          onClick={() => session.client.ask({ type: 'start' })}
        />
        {match.replay && (
          <ReplayButton
            session={session}
            match={{ ...match, game: game.id, replay: match.replay }}
            analysis={match.awaited && { seat: 0 }}
          />
        )}
        <LinkButton label="Challenges" to={`/challenges/${game.id}`} data-back />
      </div>
    </>
  );
}

/** Undefined if this release has no such challenge, as for a match that an earlier one saved. */
export async function loadParts(gameId: string, id: string): Promise<ChallengeParts | undefined> {
  const manifest = manifestOf(gameId);
  const [game, tour, challenge] = await Promise.all([
    manifest.loadRules(),
    manifest.loadTour?.(),
    loadChallenge(manifest, id),
  ]);
  if (!challenge) return undefined;
  const at = tour!.challenges.findIndex((each) => each.id === id);
  const loaded = { game, challenge, next: at < 0 ? undefined : tour!.challenges[at + 1] };
  return {
    Card: ({ children }: { children: ComponentChildren }) => (
      <section class="panel card challenge-card" aria-label="The challenge">
        <small>
          {manifest.name}
          {at >= 0 && `: challenge ${at + 1} of ${tour!.challenges.length}`}
        </small>
        <h1>{at < 0 ? 'Daily challenge' : challenge.name}</h1>
        <Aims {...loaded} />
        {children}
      </section>
    ),
    Aims: () => <Aims {...loaded} />,
    Verdict: (props) => <Verdict {...loaded} {...props} />,
  };
}
