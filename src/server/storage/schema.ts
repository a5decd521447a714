// The tables, and the migrations that make them. A released migration is never changed: add another.
import type { Kysely } from 'kysely';

export interface Tables {
  /** The servers that are running. `beats` counts a server's heartbeats, and `about` is its address, as JSON. */
  processes: { id: string; about: string; beats: number };
  /** `owner` is the process that runs the room, if any does. `record` and `design` are JSON. */
  rooms: { code: string; owner: string | null; record: string | null; design: string | null; changed_at: number };
  /** The journals of the matches that rooms have on their tables. */
  pages: { room: string; match: string; place: number; bytes: Uint8Array };
  /** The newest checkpoint of each of those matches, as `v8.serialize` writes it. */
  checkpoints: { room: string; match: string; bytes: Uint8Array };
  /** Finished matches, and uploaded replays, which have no `result`. `replay` later replaces `log` and `journal`. */
  matches: {
    id: string;
    ended_at: number;
    result: string | null;
    log: string | null;
    journal: Uint8Array | null;
    replay: Uint8Array | null;
    size: number;
    evening: string | null;
  };
  profiles: { id: string; name: string; look: number };
  /** `code` is the hash of a code that transfers a profile to another browser. */
  transfers: { code: string; secret: string; expires_at: number };
  /** `summary` is JSON. */
  evenings: { id: string; room: string; started_at: number; summary: string };
  /**
   * A profile's place at an evening, as `member`, or its `solo` match, as JSON with the id of an uploaded `replay`. A row
   * with neither marks an evening that he has deleted. `final_view` is the evening when he was removed from it, as JSON.
   */
  history: {
    profile: string;
    id: string;
    at: number;
    member: number | null;
    final_view: string | null;
    solo: string | null;
    replay: string | null;
  };
  /** `record` is JSON. It is null only within the transaction that adds the row. */
  records: { profile: string; game: string; record: string | null };
  /** A copy of a browser's design, saved match or solved puzzle. `network` is a hash of the address that it counts for. */
  synced_items: {
    profile: string;
    id: string;
    stamp: string;
    network: string;
    size: number;
    changed_at: number;
    bytes: Uint8Array | null;
  };
  /** A profile's best in the daily challenge of a `day` such as 2026-12-31. A higher `merit` is better. */
  daily_scores: { game: string; day: string; profile: string; score: number; merit: number; at: number };
}

export type Database = Kysely<Tables>;

/** The statements of each version. They are SQL that both databases understand, apart from the name of the blob type. */
export const migrations = (blob: 'blob' | 'bytea'): Record<string, string[]> => ({
  '001': [
    'create table if not exists processes (id text primary key, about text not null, beats integer not null)',
    `create table if not exists rooms (
      code text primary key, owner text, record text, design text, changed_at bigint not null)`,
    `create table if not exists pages (
      room text not null, "match" text not null, place integer not null, bytes ${blob} not null,
      constraint pages_key primary key (room, "match", place))`,
    `create table if not exists matches (
      id text primary key, ended_at bigint not null, size integer not null,
      result text, log text, journal ${blob}, replay ${blob})`,
    'create index if not exists matches_by_age on matches (ended_at)',
  ],
  '002': [
    'create table profiles (id text primary key, name text not null, look integer not null)',
    'create table transfers (code text primary key, secret text not null, expires_at bigint not null)',
    'create table evenings (id text primary key, room text not null, started_at bigint not null, summary text not null)',
    `create table history (
      profile text not null, id text not null, at bigint not null, member integer, final_view text, solo text, replay text,
      constraint history_key primary key (profile, id))`,
    `create table records (
      profile text not null, game text not null, record text, constraint records_key primary key (profile, game))`,
    `create table checkpoints (
      room text not null, "match" text not null, bytes ${blob} not null,
      constraint checkpoints_key primary key (room, "match"))`,
    `create table synced_items (
      profile text not null, id text not null, stamp text not null, network text not null, size integer not null,
      changed_at bigint not null, bytes ${blob}, constraint synced_items_key primary key (profile, id))`,
    'alter table matches add column evening text',
    'create index matches_by_evening on matches (evening)',
    'create index evenings_by_room on evenings (room)',
    'create index history_by_age on history (profile, at, id)',
    'create index synced_items_by_network on synced_items (network, size)',
  ],
  '003': [
    `create table daily_scores (
      game text not null, day text not null, profile text not null, score double precision not null,
      merit double precision not null, at bigint not null, constraint daily_scores_key primary key (game, day, profile))`,
    'create index daily_scores_by_profile on daily_scores (profile)',
  ],
});
