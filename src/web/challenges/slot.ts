// What a match's pages know of a challenge. The rest is downloaded only for a solo match that is one.
import type { ComponentChildren, ComponentType } from 'preact';
import type { MatchStatus } from '../../protocol/status.ts';
import { challengeIdIn } from '../../registry/challenge-id.ts';
import type { Session } from '../session.ts';

export interface ChallengeParts {
  /** In place of the game's own card. */
  Card: ComponentType<{ children: ComponentChildren }>;
  Aims: ComponentType;
  /** In place of what usually follows the results. */
  Verdict: ComponentType<{ session: Session; match: MatchStatus }>;
}

/** In a room, a design's id is whatever its host says. */
export const challengeIdOf = ({ code, design }: Session): string | undefined =>
  code ? undefined : challengeIdIn(design.value);
