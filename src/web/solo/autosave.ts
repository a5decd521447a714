// Turns what a solo room hands over into saves and results, and a save back into a room.
import type { Game } from '../../engine/game.ts';
import { type Design, isSeries } from '../../engine/settings.ts';
import { challengeIdIn } from '../../registry/challenge-id.ts';
import type { AnyChallenge } from '../../registry/challenges.ts';
import type { MatchLog } from '../../replay/log.ts';
import type { Checkpoint } from '../../room/input-log.ts';
import type { RoomRecord } from '../../room/party.ts';
import type { Entry, Result, StoredRoom } from '../../room/storage.ts';
import { isPlayedAsSet } from './challenge-records.ts';
import { rememberOptions } from './options.ts';
import { SaveWriter } from './save-writer.ts';
import { type PartContent, type Save, saveChanges, type WholeSave } from './saves.ts';

/** Safari's database can stop answering once a page has been left in the middle of a write. */
const MAX_WRITE_MILLISECONDS = 5000;

export interface AutosaveEvents {
  /** A reload should now go on with this save, or with none. */
  onSaved(id: string | undefined): void;
  /** A match that has a replay has ended, and its result is stored if it can be. */
  onEnded(id: string, log: MatchLog): void;
  /** Storage has begun to refuse. The message is for the player. */
  onRefused(message: string): void;
  /** Another tab has the save now. */
  onTaken(): void;
}

/** A match that had begun comes back paused. */
export function storedRoomIn({ save, parts }: WholeSave): StoredRoom {
  const record = JSON.parse(save.record) as RoomRecord;
  const journals = new Map(record.sittings.map(({ id }): [string, Uint8Array[]] => [id, []]));
  const checkpoints = new Map<string, Checkpoint>();
  let design: Design | undefined;
  for (const part of parts) {
    if ('design' in part) design = part.design;
    else if ('checkpoint' in part) checkpoints.set(part.match, part.checkpoint);
    else if ('bytes' in part && journals.has(part.match)) journals.get(part.match)![part.index] = part.bytes;
  }
  for (const roomMatch of record.sittings)
    if (roomMatch.phase === 'playing') Object.assign(roomMatch, { phase: 'paused', isHeld: true });
  return { record, design, journals, checkpoints };
}

export class Autosave {
  private readonly writer: SaveWriter;
  private readonly life = new AbortController();
  private save: Omit<Save, 'revision'> | undefined;
  private record: RoomRecord | undefined;
  private design: Design | undefined;
  private readonly restarts: { match: string; restart: number }[];
  private hasFailed = false;
  private announced: string | undefined;
  private isRefused = false;
  private isStalled = false;

  constructor(
    private readonly game: Game,
    resumed: WholeSave | undefined,
    private readonly events: AutosaveEvents,
    private readonly challenge?: AnyChallenge,
  ) {
    this.writer = new SaveWriter(resumed?.save);
    this.save = resumed?.save;
    this.restarts = resumed?.parts.filter((part) => 'restart' in part) ?? [];
    const stored = resumed && storedRoomIn(resumed);
    [this.record, this.design] = [stored?.record, stored?.design];
    for (const [match, { length: restart }] of (challenge && stored?.journals) ?? []) {
      this.restarts.push({ match, restart });
      this.addPart(`restart ${match} ${restart}`, { match, restart });
    }
    saveChanges.addEventListener('message', ({ data }) => this.verify(data), { signal: this.life.signal });
  }

  /** The room's `Persist`. */
  persist({ record, design, pages, checkpoints = [], results, unfinished = [] }: Entry, onStored: () => void): void {
    const before = this.record && { record: this.record, design: this.design };
    this.design = design ?? this.design;
    if (record) this.follow(record.json);
    if (before && !this.challenge)
      void rememberOptions(this.game, before, { record: this.record!, design: this.design });
    for (const page of pages) this.addPart(`page ${page.match} ${page.index}`, page);
    for (const each of checkpoints) this.addPart(`checkpoint ${each.match}`, each);
    const endedAt = Date.now();
    for (const result of results) this.addResult(result, endedAt);
    if (this.save) {
      const seconds = Math.max(this.save.seconds, ...checkpoints.map(({ checkpoint }) => checkpoint.seconds));
      this.save = { ...this.save, savedAt: endedAt, seconds, hasBegun: this.save.hasBegun || pages.length > 0 };
      this.writer.putSave(this.save);
    }
    void this.unlessStalled(this.write(results.length + unfinished.length > 0)).then((mayGoOn) => {
      if (!mayGoOn) return;
      for (const { id, log, hasReplay } of results) if (hasReplay) this.events.onEnded(id, { ...log, endedAt });
      for (const { id, log } of unfinished) this.events.onEnded(id, { ...log, endedAt });
      onStored();
    });
  }

  /** A fault is about to end the match. Its save stays, since a later release may be able to go on with it. */
  noteFault(): void {
    this.hasFailed = true;
  }

  /** Resolves once everything is stored, or has been refused. */
  async close(): Promise<void> {
    this.life.abort();
    await this.writer.write(true);
  }

  /** A save lasts from the start of a round until its last result, or until the player ends the round. */
  private follow(json: string): void {
    const [before, record] = [this.record, JSON.parse(json) as RoomRecord];
    const live = record.sittings.filter(({ isCounted }) => !isCounted);
    this.record = record;
    if (this.save && !live.some(({ id }) => before!.sittings.some((each) => each.id === id))) {
      if (!this.save.hasBegun || !this.wasInterrupted(before!, record)) this.writer.removeSave(this.save.id);
      this.save = undefined;
    }
    this.hasFailed = false;
    if (!live.length) return;
    const isNew = !this.save;
    const { id = live[0]!.id, seconds = 0, hasBegun = false } = this.save ?? {};
    const people = record.roster.members.filter((member) => isSeated(record, member.id)).map(({ name }) => name);
    const about = { game: this.game.id, title: this.titleOf(live[0]!.plan), people, seconds, hasBegun };
    this.save = { format: 1, id, savedAt: Date.now(), ...about, record: json };
    if (isNew && this.design) this.addPart('design', { design: this.design });
  }

  /** The round was ended by a fault, or to seat someone who has just joined, and so not at the player's wish. */
  private wasInterrupted(before: RoomRecord, after: RoomRecord): boolean {
    if (after.sittings.some(({ isCounted }) => isCounted)) return false;
    return this.hasFailed || before.roster.members.some(({ id }) => !isSeated(before, id));
  }

  private titleOf({ choices, isCustom }: RoomRecord['sittings'][number]['plan']): string {
    const { modes, maps } = this.game;
    const map = isCustom ? this.design!.name : maps[choices.map]!.name;
    return modes.length > 1 ? `${modes.find(({ id }) => id === choices.mode)!.name}: ${map}` : map;
  }

  private addPart(name: string, content: PartContent): void {
    if (this.save) this.writer.putPart({ save: this.save.id, name, ...content });
  }

  private addResult({ id, outcome, log, seconds, hasReplay, details }: Result, endedAt: number): void {
    const { plan } = this.record!.sittings.find((each) => each.id === id)!;
    const { game, choices } = plan;
    const { mapName } = log;
    const { isCustom, sharesDevice, players } = details;
    const { mode, map } = choices;
    const challenge = challengeIdIn(this.design) === this.challenge?.id ? this.challenge : undefined;
    const counts =
      challenge &&
      isPlayedAsSet(
        this.game,
        challenge,
        plan,
        players.map(({ isBot }) => !isBot),
      );
    const restarts = [...new Set(this.restarts.flatMap(({ match, restart }) => (match === id ? [restart] : [])))];
    const proof = { rulesVersion: this.game.rulesVersion, pages: log.pages, restarts, hash: log.hash };
    this.writer.addResult({
      earned: counts
        ? { game, profile: players[0]!.profile ?? '', challenge, outcome, proof: hasReplay ? proof : undefined }
        : undefined,
      result: { format: 1, id, endedAt, game, mode, mapName, isCustom, sharesDevice, seconds, players, outcome },
      log: hasReplay ? { ...log, endedAt } : undefined,
      solved: isSeries(this.game, mode) && !isCustom && outcome.winners.length ? map : undefined,
    });
  }

  /** Another tab has touched a save. If it is this one, a write tells whose it is now. */
  private verify(id: string): void {
    if (id !== this.save?.id) return;
    this.writer.putSave(this.save);
    void this.write(true);
  }

  /** A match of turns waits for each write, but goes on without one that takes too long. */
  private unlessStalled(writing: Promise<boolean>): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.isStalled = true;
        this.report('This browser has stopped saving.');
        resolve(true);
      };
      const timer = setTimeout(giveUp, this.isStalled ? 0 : MAX_WRITE_MILLISECONDS);
      writing.then((mayGoOn) => {
        clearTimeout(timer);
        this.isStalled = false;
        resolve(mayGoOn);
      }, reject);
    });
  }

  /** Resolves to whether the match may go on here. */
  private async write(isUrgent: boolean): Promise<boolean> {
    const id = this.save?.id;
    const status = await this.writer.write(isUrgent);
    if (status === 'taken') this.events.onTaken();
    else if (status !== 'stored') this.report(status.message);
    else {
      if (id !== this.announced) this.events.onSaved(id);
      this.announced = id;
      this.isRefused = false;
    }
    return status !== 'taken';
  }

  private report(cause: string): void {
    if (!this.isRefused) this.events.onRefused(`${cause} You can play on, but it will be lost when you leave.`);
    this.isRefused = true;
  }
}

const isSeated = ({ sittings }: RoomRecord, member: number): boolean =>
  sittings.some(({ sitters }) => sitters.includes(member));
