// What a room tells its members about itself.
import type { BotLevel } from '../engine/bot.ts';
import type { Outcome, Seat } from '../engine/game.ts';
import type { Choices } from '../engine/settings.ts';

/** Who picks the next game: the host, a playlist, a vote, or each person for himself. */
export const PICK_MODES = ['host', 'playlist', 'vote', 'each'] as const;
export type PickMode = (typeof PICK_MODES)[number];

export const MAX_GAMES_IN_A_PLAYLIST = 20;
export const MAX_PLAYERS_AT_A_DEVICE = 4;

/** Ids count from 1, so this is the member or the television that opened the room. */
export const OPENER_ID = 1;

/** How a game is to be played. */
export interface MatchPlan {
  game: string;
  level: BotLevel;
  /** One of the server's named bots, which gets a free seat at each table. */
  bot?: string;
  /** Every seat is played at the host's device, which is passed round. */
  sharesDevice: boolean;
  /** Those who do not fit watch, and no other table is opened. */
  isOneTable: boolean;
  /** With the room's design. */
  isCustom: boolean;
  /** `players` is the number of seats at each table. */
  choices: Required<Choices>;
}

export type Phase = 'gathering' | 'playing' | 'paused' | 'over';

export interface SeatStatus {
  name: string;
  /** `away` is a person for whom a bot is playing just now. */
  kind: 'person' | 'away' | 'bot';
  member?: number;
  /** The television that he plays this match on, with his phone as the controller. */
  television?: number;
}

export interface MatchStatus {
  /** Counts the room's matches. */
  number: number;
  plan: MatchPlan;
  phase: Phase;
  /** A practice that counts for nothing. The real match replaces it. */
  isWarmUp: boolean;
  seats: SeatStatus[];
  /** Some side has several seats, so its players can ping each other. */
  hasTeams: boolean;
  /** The seats that the match is waiting for: to be ready, or in a game of turns to move. */
  awaited?: Seat[];
  /** The members who get a bot's seat as soon as it would show them no secret. */
  latecomers?: number[];
  /** How long until it starts anyway. In a pause, how long until it goes on after a restart of the server. */
  secondsToStart?: number;
  outcome?: Outcome;
  /** Once it is over: the id of its replay. */
  replay?: string;
}

/** One of the matches that are on at once, in brief. */
export interface TableStatus {
  number: number;
  game: string;
  phase: Phase;
  /** The members who have a seat. */
  members: number[];
}

/** A match that the host ended before its result. */
export interface UnfinishedMatch extends TableStatus {
  /** The id of its replay. */
  replay: string;
}

export interface MemberStatus {
  id: number;
  name: string;
  look: number;
  isConnected: boolean;
  /** He has chosen Just watch. */
  isResting: boolean;
  /** The member whose screen this one shares. */
  beside?: number;
  /** The television that he has chosen to play on. */
  television?: number;
  team?: number;
  vote?: string;
}

export interface Standing {
  member: number;
  name: string;
  look: number;
  place: number;
  points: number;
  /** In the latest round. */
  gained: number;
  wins: number;
}

/** The highest total of the evening in one column of one game's results. */
export interface Award {
  member: number;
  game: string;
  label: string;
  unit?: 'seconds';
  value: number;
}

export interface EveningStatus {
  /** Its address in the history, from its first result on. */
  id?: string;
  order: PickMode;
  playlist: string[];
  /** How many games of the playlist have been played. */
  played: number;
  warmsUp: boolean;
  /** Best first, with those who have left. */
  standings: Standing[];
  /** The podium is up. */
  isFinished: boolean;
  /** Empty until the podium is up. */
  awards: Award[];
}

/** The server is short of space for replays, or can save nothing at all. */
export type StorageWarning = 'short' | 'unsaved';

export interface RoomStatus {
  host: number | undefined;
  isLocked: boolean;
  members: MemberStatus[];
  /** The ids of those that are connected. */
  televisions: number[];
  /** Those who stay out until the host lets them in. */
  removed: { id: number; name: string }[];
  evening: EveningStatus;
  /** What is next. */
  plan: MatchPlan;
  /** The names of its teams, if it has any. */
  teams?: string[];
  /** The server's named bots for that game, if it has any. */
  bots?: readonly string[];
  /** Empty in the lobby. */
  tables: TableStatus[];
  /** The last round's matches that were ended early. It is cleared when the next round starts. */
  unfinished: UnfinishedMatch[];
  storage?: StorageWarning;
  /** The one that this member plays at or watches. */
  match?: MatchStatus;
}
