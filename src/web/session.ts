// One member's stay in one room, online or solo, as signals for the pages to show.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Connect, Refusal } from '../client/connection.ts';
import { RoomClient } from '../client/room-client.ts';
import type { GameConfig } from '../engine/game.ts';
import type { Design } from '../engine/settings.ts';
import { preferences } from '../kit/preferences.ts';
import type { Hello, Report, Welcome } from '../protocol/messages.ts';
import { REACTION_RATE_LIMIT, type Reaction } from '../protocol/reactions.ts';
import type { RoomStatus } from '../protocol/status.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import type { ChallengeParts } from './challenges/slot.ts';

const WATCH_SECONDS = 0.1;
const REACTIONS_SHOWN = { count: 5, seconds: 4 };

type SentReaction = Extract<Report, { type: 'reaction' }>;

/** Where a room is. */
export interface Endpoint {
  connect: Connect;
  /** Absent in solo play. */
  code?: string;
  /** In solo play, where no server keeps replays: makes that of a match. */
  makeReplay?(id: string): Promise<Uint8Array>;
  /** In a saved solo match, from the welcome on: those who shared the screen. */
  companions?: Hello[];
  /** Where leaving leads, if not to the front page. */
  exit?: { path: string; label: string };
}

export class Session {
  /** Absent in solo play. */
  readonly code: string | undefined;
  readonly isTelevision: boolean;
  readonly profile: string | undefined;
  readonly status = signal<RoomStatus>();
  readonly design = signal<Design>();
  /** In solo play, once it has been downloaded. */
  readonly challenge = signal<ChallengeParts>();
  /** A new value each time that the room lets this page in, and undefined while disconnected. */
  readonly welcome = signal<Welcome>();
  readonly member = signal<number>();
  readonly isHost: ReadonlySignal<boolean> = computed(() => this.status.value?.host === this.member.value);
  readonly notice = signal<{ text: string }>();
  /** Those of the last few seconds, oldest first. */
  readonly reactions = signal<readonly SentReaction[]>([]);
  readonly ending = signal<Refusal>();
  /** Why the room has not let this page in yet. */
  readonly delay = signal<string>();
  /** One that is being watched in place of the results. Another match puts it away. */
  readonly replay = signal<{
    match: number;
    name: string;
    id: string | undefined;
    bytes: Uint8Array;
    analysis?: { seat: number | undefined };
  }>();
  /** A controller's lobby has been asked for the next game's options, which it otherwise does not download. */
  readonly showsOptions = signal(false);
  readonly client: RoomClient;
  /** The games whose prelude this member has been shown, and the cards. */
  readonly preludesShown = new Set<string>();
  readonly lessonsShown = new Set<string>();
  /** The match that was on when this page came into a room, as a latecomer or by a reload. */
  joinedDuring: number | undefined;
  /** For a controller in a game of turns: that of the match that is on. */
  config: GameConfig | undefined;
  onSnapshot: ((frame: Uint8Array) => void) | undefined;
  onRelayed: ((frame: Uint8Array) => void) | undefined;
  private readonly reactionLimit = new TokenBucket(REACTION_RATE_LIMIT.perSecond, REACTION_RATE_LIMIT.burst);
  private readonly watch: number | undefined;
  private token: string | undefined;

  constructor(
    readonly endpoint: Endpoint,
    hello: Hello,
  ) {
    const { connect, code } = endpoint;
    this.code = code;
    this.isTelevision = hello.isTelevision === true;
    this.profile = hello.profile;
    this.client = new RoomClient(connect, hello, {
      onReport: (report) =>
        batch(() => {
          if (report.type === 'status' && code && !this.status.peek()) this.joinedDuring = report.status.match?.number;
          if (report.type === 'status') this.status.value = report.status;
          else if (report.type === 'notice') this.notice.value = report;
          else if (report.type === 'reaction') this.showReaction(report);
          else if (report.type === 'config') this.config = report.config;
          else if (report.type === 'wait') this.delay.value = report.text;
          else if (report.type === 'design') this.design.value = report.design;
          else {
            this.token = report.token;
            this.member.value = report.member;
            this.welcome.value = report;
          }
        }),
      onSnapshot: (frame) => this.onSnapshot?.(frame),
      onRelayed: (frame) => this.onRelayed?.(frame),
      onDrop: () => {
        this.welcome.value = undefined;
      },
      onEnd: (reason) => {
        this.ending.value = reason;
      },
    });
    // Counting calls, and not the clock, leaves out the time for which the page was frozen.
    if (code) this.watch = setInterval(() => this.client.pass(WATCH_SECONDS), WATCH_SECONDS * 1000);
  }

  /** Another player at this screen, once this one has been let in. */
  companion({ name, look, profile, token }: Hello): Session {
    return new Session(this.endpoint, { name, look, profile, token, beside: this.token });
  }

  react(reaction: Reaction): void {
    if (this.reactionLimit.take(performance.now())) this.client.ask({ type: 'react', reaction });
    else this.notice.value = { text: 'One moment: that was too quick.' };
  }

  close(): void {
    clearInterval(this.watch);
    this.client.close();
  }

  private showReaction(sent: SentReaction): void {
    const { reactions } = this;
    if (!preferences.peek().showsReactions && sent.member !== this.member.peek()) return;
    reactions.value = [...reactions.peek(), sent].slice(-REACTIONS_SHOWN.count);
    setTimeout(() => {
      reactions.value = reactions.peek().filter((each) => each !== sent);
    }, REACTIONS_SHOWN.seconds * 1000);
  }
}
