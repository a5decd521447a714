// What a room needs from whatever runs it: the server, or the worker of a solo match.
import type { Chance } from '../engine/chance.ts';
import type { Design } from '../engine/settings.ts';
import type { MatchPlan, StorageWarning } from '../protocol/status.ts';
import type { Playable } from '../registry/registry.ts';
import type { Think } from '../table/turn-table.ts';
import type { NamedBotService } from './named-bot.ts';

export interface RoomServices {
  /** By id. The first is what a new room plans to play. */
  games: ReadonlyMap<string, Playable>;
  /** Other rooms run on the same thread, so a design may take only a part of it. */
  isShared: boolean;
  /** In milliseconds. */
  now(): number;
  /** Must be unguessable. */
  drawToken(): string;
  drawSeed(): number;
  /** Without it, a match follows from its seed alone, as tests need. */
  drawSecret: (() => string) | undefined;
  think: Think;
  /** Only a server can have any. */
  namedBots?: NamedBotService;
  /** Resolves to the reason why a design cannot be played here, if there is one. */
  checkDesign(design: Design): Promise<string | undefined>;
  /** A match was ended by an error in its rules or its bots. */
  reportFault(error: unknown, match: Chance & { plan: MatchPlan; room?: string }): void;
  /** How often a match's position is stored, besides at each pause. Without it, only journals are. */
  checkpointEvery?: { seconds: number; moves: number };
  /** Whether the server is too loaded to start another round without slowing the current ones. */
  isBusy?(): boolean;
  storageWarning?(): StorageWarning | undefined;
  /** Called with how many ticks late each tick of a real-time match was played. */
  onTick?(ticksLate: number): void;
}
