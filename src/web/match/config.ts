// Turns a room's plan into a match's config. It is apart from the session, since a controller does without the schemas.
import type { Game, GameConfig } from '../../engine/game.ts';
import { configure } from '../../engine/settings.ts';
import type { MatchPlan } from '../../protocol/status.ts';
import type { Session } from '../session.ts';

export const configOf = ({ design }: Session, game: Game, { choices, isCustom }: MatchPlan): GameConfig =>
  configure(game, choices, isCustom ? design.peek() : undefined);
