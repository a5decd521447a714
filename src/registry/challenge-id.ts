// How the design of a challenge is told from a designer's own. It is apart so that a guest's page need not load the rest.
import type { Design } from '../engine/settings.ts';

export const CHALLENGE_PREFIX = 'challenge:';

export const challengeIdIn = (design: Design | undefined): string | undefined =>
  design?.id?.startsWith(CHALLENGE_PREFIX) ? design.id.slice(CHALLENGE_PREFIX.length) : undefined;
