// The state of a room: its people, its schedule, its current round and its scoreboard, from the lobby to the podium.
import type { EveningReport, EveningSummary } from '../history/evening.ts';
import type { EveningStatus, MatchPlan, RoomStatus } from '../protocol/status.ts';
import { awardsAmong } from './awards.ts';
import type { RoomMatch, RoomMatchRecord } from './room-match.ts';
import { Roster, type RosterRecord } from './roster.ts';
import { Round } from './round.ts';
import { Schedule, type ScheduleRecord } from './schedule.ts';
import { type MatchScores, type Row, Scoreboard } from './scoreboard.ts';
import type { RoomServices } from './services.ts';
import type { Result } from './storage.ts';

/** What has been played since the scoreboard was last at zero. The id is that of the first match. */
interface Played extends Pick<EveningSummary, 'id' | 'games' | 'matches'> {
  /** The members who had a seat in one of its matches, or were there for its result. */
  attendees?: number[];
  matchIds?: string[];
}

/** Someone who is removed from a longer evening sees only its latest matches. */
const MAX_MATCH_IDS = 1000;

/** What is stored of a room, besides its design and its matches' journals. Its keys are a stored format. */
export interface RoomRecord {
  format: 1;
  roster: RosterRecord;
  programme: ScheduleRecord;
  scoreboard: Row[];
  /** The rows of those who were removed. */
  struck?: Row[];
  rounds?: MatchScores[][];
  played?: Played;
  isFinished: boolean;
  /** The games that have had a result since the lobby. */
  counted: string[];
  matches: number;
  sittings: RoomMatchRecord[];
}

export class Party {
  readonly roster = new Roster();
  readonly scoreboard = new Scoreboard();
  readonly schedule: Schedule;
  readonly round: Round;
  isFinished = false;
  played: Played | undefined;
  /** For the history of those who were just removed. The room takes them from here and stores them. */
  readonly finalReports: EveningReport[] = [];
  private counted: string[] = [];

  constructor(services: RoomServices) {
    this.schedule = new Schedule(services.games, services.namedBots?.names);
    this.round = new Round(services, () => this.schedule.design);
  }

  get plan(): MatchPlan {
    const { schedule, roster } = this;
    return schedule.planFor(schedule.next(roster.people), roster.players);
  }

  get hasResults(): boolean {
    return this.played !== undefined || this.scoreboard.rows.length > 0;
  }

  /** Starts a new round, unless one is under way, so that a double click does not restart it. */
  start(): void {
    const { round } = this;
    if (round.isUnderWay) return;
    const last = round.roomMatches;
    round.clear();
    try {
      this.deal(last);
    } catch (error) {
      round.clear();
      throw error;
    }
    this.scoreboard.startRound();
    this.isFinished = false;
    // A page that is still hidden will send `away` again.
    for (const member of this.roster.members) member.isAway = false;
  }

  /** Opens the tables. If the `last` round is still up, this is a rematch of the same games, however the votes stand. */
  private deal(last: readonly RoomMatch[]): void {
    const { round, roster, schedule, scoreboard } = this;
    const { order, warmsUp } = schedule.record;
    const again = order === 'host' ? undefined : last[0]?.spec.plan.game;
    const plan = again ? schedule.planFor(again, roster.players) : this.plan;
    // The leaders meet each other, which gives everyone else a chance to catch up.
    const players = roster.players.filter(({ connection }) => connection);
    players.sort((a, b) => scoreboard.pointsOf(b.id) - scoreboard.pointsOf(a.id));
    if (order !== 'each' || !players.length) {
      round.open(plan, plan.sharesDevice ? [roster.host!] : players, warmsUp);
      return;
    }
    // Those who share a screen play what its first player picked.
    const pickOf = (id: number): string =>
      last.find(({ people }) => people.some((each) => each.id === id))?.spec.plan.game ??
      roster.members.find((each) => each.id === id)?.vote ??
      plan.game;
    const picks = players.map(({ id, beside }) => pickOf(beside ?? id));
    for (const game of new Set(picks)) {
      const pickers = players.filter((_, index) => picks[index] === game);
      round.open({ ...schedule.planFor(game, pickers), sharesDevice: false }, pickers, warmsUp);
    }
  }

  /** Back to the lobby, or on to the podium at the end of a playlist. */
  endRound(): void {
    this.round.end();
    this.isFinished = false;
    if (this.schedule.isPlayedOut) this.schedule.record.played = 0;
    if (!this.counted.length) return;
    this.schedule.moveOn(this.counted.splice(0));
    for (const member of this.roster.members) member.vote = undefined;
    this.isFinished = this.schedule.isPlayedOut && this.scoreboard.rows.length > 0;
  }

  finish(): void {
    this.endRound();
    this.isFinished = this.scoreboard.rows.length > 0;
  }

  startAfresh(): void {
    this.endRound();
    this.isFinished = false;
    this.scoreboard.clear();
    this.played = undefined;
    for (const absentee of this.roster.absentees) absentee.lastMatch = 0;
    this.schedule.record.played = 0;
  }

  /** Adds a finished match to the evening. One on a device that is passed round is nobody's win. */
  count(roomMatch: RoomMatch): Result {
    const { plan } = roomMatch.spec;
    const { id = roomMatch.spec.id, games = [], matches = 0, attendees = [], matchIds = [] } = this.played ?? {};
    const attending = this.roster.people.filter((member) => member.connection || this.round.seatOf(member));
    const absentPlayers = this.roster.absentees.filter((absentee) => roomMatch.hasSeated(absentee.id));
    const present = this.roster.members.map(({ id }) => id);
    roomMatch.isCounted = true;
    this.played = {
      id,
      games: [...new Set([...games, plan.game])],
      matches: matches + 1,
      attendees: [...new Set([...attendees, ...[...attending, ...absentPlayers].map((person) => person.id)])],
      matchIds: [...matchIds, roomMatch.spec.id].slice(-MAX_MATCH_IDS),
    };
    if (!this.counted.includes(plan.game)) this.counted.push(plan.game);
    if (!plan.sharesDevice)
      this.scoreboard.count(plan.game, roomMatch.table.match.outcome!, roomMatch.occupants, present);
    for (const { knows } of roomMatch.people) if (!knows.includes(plan.game)) knows.push(plan.game);
    return roomMatch.result(id, this.roster);
  }

  status(): RoomStatus {
    const { roster, schedule, round, plan } = this;
    return {
      host: roster.host?.id,
      isLocked: roster.isLocked,
      members: roster.status(),
      televisions: roster.televisions.filter(({ connection }) => connection).map(({ id }) => id),
      removed: roster.removed.map(({ id, name }) => ({ id, name })),
      evening: this.eveningStatus(),
      plan,
      teams: schedule.teamsIn(plan.game),
      bots: schedule.namedBotsFor(plan.game),
      tables: round.roomMatches.map((roomMatch) => roomMatch.summary()),
      unfinished: round.unfinished,
    };
  }

  private eveningStatus(): EveningStatus {
    const { order, playlist, played, warmsUp } = this.schedule.record;
    const { scoreboard, isFinished } = this;
    const awards = isFinished ? awardsAmong(scoreboard.rows) : [];
    return {
      id: this.played?.id,
      order,
      playlist,
      played,
      warmsUp,
      standings: scoreboard.standings(),
      isFinished,
      awards,
    };
  }

  /** The evening as history stores it. There is none before the first result. */
  report(): EveningReport | undefined {
    const { played, roster, scoreboard } = this;
    if (!played) return undefined;
    const { id, games, matches } = played;
    const attendees = [...roster.people, ...roster.absentees]
      .filter((person) => played.attendees?.includes(person.id))
      .flatMap(({ id: member, profiles = [] }) => profiles.map((profile) => ({ profile, member })));
    const standings = scoreboard.standings().map((standing) => ({ ...standing, gained: 0 }));
    const mergedRows = scoreboard.rows.flatMap(({ member, merged }) => (merged ? [[member, ...merged]] : []));
    return { id, games, matches, standings, awards: awardsAmong(scoreboard.rows), mergedRows, attendees };
  }

  /** These members are about to be removed. Their history shows the evening as it is now, and nothing later. */
  freezeHistoryOf(members: readonly number[]): void {
    const report = this.report();
    if (!report) return;
    const { attendees, ...summary } = report;
    const finalView = { ...summary, matchIds: this.played!.matchIds };
    const removed = attendees.filter(({ member }) => members.includes(member));
    this.finalReports.push({ ...summary, attendees: removed.map((attendee) => ({ ...attendee, finalView })) });
  }

  mergeAttendees(kept: number, dropped: number): void {
    if (this.played?.attendees?.includes(dropped)) this.played.attendees.push(kept);
  }

  save(): RoomRecord {
    const { roster, schedule, scoreboard, round, isFinished, counted } = this;
    return {
      format: 1,
      roster: roster.save(),
      programme: schedule.record,
      scoreboard: scoreboard.rows,
      struck: scoreboard.removedRows,
      rounds: scoreboard.rounds,
      played: this.played,
      isFinished,
      counted,
      matches: round.matches,
      sittings: round.roomMatches.map((roomMatch) => roomMatch.save()),
    };
  }

  /** Restores everything but the matches. */
  restore(record: RoomRecord, now: number): void {
    this.roster.restore(record.roster, now);
    this.schedule.record = record.programme;
    this.scoreboard.rows = record.scoreboard;
    this.scoreboard.removedRows = record.struck ?? [];
    this.scoreboard.rounds = record.rounds ?? [];
    this.played = record.played;
    this.isFinished = record.isFinished;
    this.counted = record.counted;
    this.round.matches = record.matches;
  }
}
