// The view track of a replay: anyone's view at any frame. It runs none of the game's rules.
import { FileError, quoted, withSource } from '../engine/files/fault.ts';
import type { Game, GameConfig, Seat } from '../engine/game.ts';
import type { RealTimeReplaying } from '../engine/replaying.ts';
import { WireError } from '../protocol/bits.ts';
import type { Registry } from '../registry/registry.ts';
import { damaged, split, unpack } from './container.ts';
import { configOf, fitFor } from './fitting.ts';
import { type Frame, type FrameReader, realTimeOf, tickReader, turnReader } from './frames.ts';
import { frameCountOf } from './header.ts';
import { type Replay, readReplay } from './read.ts';

/** Whose view to show. */
export type Viewpoint = Seat | 'all';

/** Every method, and the constructor, may throw a FileError. */
export class Playback {
  readonly config: GameConfig;
  readonly frameCount: number;
  private readonly reader: FrameReader;
  private readonly fit: Record<'overview' | 'seat', (data: unknown) => unknown> | undefined;
  /** The block that was last unpacked, and its last two frames that were read: the picture lies between those. */
  private open: { block: number; pieces: Uint8Array[]; at: number; frames: [Frame?, Frame?] } | undefined;

  constructor(
    readonly replay: Replay,
    readonly game: Game,
  ) {
    const { header } = replay;
    const { realTime: then } = header;
    const now = game.clock === 'turns' ? undefined : realTimeOf(game);
    this.frameCount = frameCountOf(header);
    this.config = this.guarded(() => {
      if (!then !== !now) throw damaged('it does not keep time as its game does');
      return configOf(header, game);
    });
    this.reader = then ? tickReader(then, header.players.length) : turnReader(header.players.length);
    this.fit = then && now && { overview: fitFor(then.overview, now.overview), seat: fitFor(then.seat, now.seat) };
  }

  /** How many ticks or moves had been played at a frame. */
  stepOf(frame: number): number {
    const { stepsPerFrame, steps } = this.replay.header;
    return Math.min(frame * stepsPerFrame, steps);
  }

  viewAt(frame: number, eyes: Viewpoint): unknown {
    const { reader, fit, config } = this;
    const replaying = this.game.replaying as RealTimeReplaying<unknown, unknown, GameConfig> | undefined;
    const { rulesVersion } = this.replay.header;
    return this.guarded(() => {
      const read = this.frameAt(frame);
      const own = eyes === 'all' ? undefined : reader.seat(read, eyes);
      const recorded = fit
        ? { ...(fit.overview(reader.overview(read)) as object), ...(own ? (fit.seat(own) as object) : {}) }
        : (own ?? reader.overview(read));
      const view = replaying?.upgrade?.(recorded, rulesVersion) ?? recorded;
      if (!this.isPossible(view)) throw damaged('a view is not one of its game');
      return (own && replaying?.narrow?.(view, config)) || view;
    });
  }

  private isPossible(view: unknown): boolean {
    try {
      return this.game.replaying?.isPossible?.(view as never) ?? true;
    } catch {
      return false;
    }
  }

  private frameAt(frame: number): Frame {
    const { framesPerBlock } = this.replay.header;
    const [block, wanted] = [Math.floor(frame / framesPerBlock), frame % framesPerBlock];
    if (this.open?.block !== block) {
      const pieces = split(unpack(this.replay.blocks[block]!), framesPerBlock);
      if (pieces.length !== Math.min(framesPerBlock, this.frameCount - block * framesPerBlock))
        throw damaged('a block of views does not fit its length');
      this.open = { block, pieces, at: -1, frames: [] };
    }
    const { open } = this;
    if (wanted < open.at - 1) Object.assign(open, { at: -1, frames: [] });
    for (; open.at < wanted; open.at++)
      open.frames = [this.reader.read(open.pieces[open.at + 1]!, open.frames[0]), open.frames[0]];
    return open.frames[open.at - wanted]!;
  }

  private guarded<Value>(read: () => Value): Value {
    return withSource(this.replay.name, () => {
      try {
        return read();
      } catch (error) {
        throw error instanceof WireError ? damaged('a view cannot be read') : error;
      }
    });
  }
}

/** Reads a file, loads its game, and checks that its first and last views can be had. Rejects with a FileError. */
export async function openReplay(bytes: Uint8Array, name: string, { findManifest }: Registry): Promise<Playback> {
  const replay = readReplay(bytes, name);
  const { game } = replay.header;
  const manifest = findManifest(game);
  if (!manifest)
    throw new FileError(
      `${replay.name}: this is a replay of ${quoted(game)}, a game that is not here. One from outside is added with --game.`,
    );
  const playback = new Playback(replay, await manifest.loadRules());
  for (const frame of [playback.frameCount - 1, 0]) playback.viewAt(frame, 'all');
  return playback;
}
