// Who had a seat in a finished match.
import * as z from 'zod';
import { BOT_LEVELS } from '../engine/bot.ts';
import { lookSchema } from '../protocol/messages.ts';

export const playerSchema = z.object({
  name: z.string().max(500),
  isBot: z.boolean(),
  /** The level of the bot that played the seat, or stood in for its player. */
  level: z.enum(BOT_LEVELS).optional(),
  /** A bot from outside the game, whose strength is not known. */
  isNamedBot: z.boolean().optional(),
  look: lookSchema.optional(),
  profile: z.string().max(64).optional(),
  /** His id in the room. */
  member: z.int().optional(),
  /** A bot played most of the match in his seat, so it is not in his record, and others are rated against the bot. */
  isLate: z.boolean().optional(),
});
