// What a solo player last chose for each game, and so what its next match is.
import * as z from 'zod';
import { BOT_LEVELS } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { type Design, fitChoices, isSeries } from '../../engine/settings.ts';
import { withDatabase } from '../../kit/database.ts';
import { transact } from '../../kit/transaction.ts';
import type { PlanRequest } from '../../protocol/messages.ts';
import type { RoomRecord } from '../../room/party.ts';
import { solvedMaps } from './solved.ts';

const STORE = 'soloOptions';

const optionsSchema = z.object({
  format: z.literal(1),
  game: z.string(),
  level: z.enum(BOT_LEVELS).optional(),
  /** The `designId` of a pick from My designs. */
  design: z.string().optional(),
  choices: z
    .object({
      mode: z.string(),
      map: z.string(),
      players: z.number().optional(),
      tuning: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
    })
    .optional(),
});

type Options = Omit<z.output<typeof optionsSchema>, 'format' | 'game'>;

async function readOptions(game: string): Promise<Options> {
  const stored = await withDatabase((database) => database.get(STORE, game)).catch(() => undefined);
  return optionsSchema.safeParse(stored).data ?? {};
}

/** It keeps what another tab chose. The player hears of full or blocked storage when his match cannot be saved. */
const changeOptions = (game: string, changes: Options): Promise<void> =>
  transact([STORE], async (transaction) => {
    const store = transaction.objectStore(STORE);
    const stored = optionsSchema.safeParse(await store.get(game)).data;
    await store.put({ ...stored, ...changes, format: 1, game });
  }).catch(() => {});

export const rememberedDesign = async (game: string): Promise<string | undefined> => (await readOptions(game)).design;

/** Someone who has chosen nothing meets easy bots, since this may be his first match ever. */
export async function firstPlan(game: Game, mode: string | undefined): Promise<PlanRequest> {
  const { level = 'easy', choices } = await readOptions(game.id);
  if (isSeries(game, mode)) {
    const solved = await solvedMaps(game.id);
    const map = game.modes.find(({ id }) => id === mode)!.maps.find((id) => !solved.includes(id));
    return { game: game.id, level, choices: { mode, map } };
  }
  if (!choices || (mode ?? choices.mode) !== choices.mode) return { game: game.id, level, choices: { mode } };
  const fitted = fitChoices(game, choices);
  return { game: game.id, level, choices: { ...fitted, players: choices.players && fitted.players } };
}

export interface RoomState {
  record: RoomRecord;
  design: Design | undefined;
}

/** What the player has changed in a room. A series has its own way in, and a design from files no id to find it by. */
function changesBetween(game: Game, before: RoomState, after: RoomState): Options {
  const [was, is] = [before, after].map(({ record, design }) => {
    const { plan, hasFixedSeats } = record.programme.setups[game.id]!;
    const choices = { ...plan.choices, players: hasFixedSeats ? plan.choices.players : undefined };
    return { level: plan.level, choices, design: plan.isCustom ? design?.id : undefined };
  });
  const { level, choices, design } = is!;
  const isOtherDesign = design !== was!.design;
  const isChosen = !after.record.sittings.length && !isSeries(game, choices.mode);
  return {
    ...(level !== was!.level && { level }),
    ...(isOtherDesign && { design }),
    ...(isChosen && (isOtherDesign || JSON.stringify(choices) !== JSON.stringify(was!.choices)) && { choices }),
  };
}

export async function rememberOptions(game: Game, before: RoomState, after: RoomState): Promise<void> {
  const changes = changesBetween(game, before, after);
  if (Object.keys(changes).length) await changeOptions(game.id, changes);
}
