// A private room for the people at one screen and bots. It is the room that the server runs, with a timer of its own,
// and the browser's database for its storage.
import type { Game } from '../../engine/game.ts';
import { drawSecret } from '../../engine/secret.ts';
import { type Design, isSeries, withDefaults } from '../../engine/settings.ts';
import { StorageError } from '../../kit/database.ts';
import { type Connection, parseTextFrame, TEXT_FRAME, textFrame } from '../../protocol/frames.ts';
import type { Hello, Report, Request } from '../../protocol/messages.ts';
import { challengeIdIn } from '../../registry/challenge-id.ts';
import { designOf, loadChallenge } from '../../registry/challenges.ts';
import { checkDesign } from '../../registry/design-check.ts';
import { think } from '../../registry/thinker.ts';
import type { MatchLog } from '../../replay/log.ts';
import { Room } from '../../room/room.ts';
import type { RoomServices } from '../../room/services.ts';
import type { StoredRoom } from '../../room/storage.ts';
import { loadPlayable, registry } from '../registry.ts';
import { Autosave, storedRoomIn } from './autosave.ts';
import { firstPlan } from './options.ts';
import { claimSave, type WholeSave } from './saves.ts';

const TIMER_MILLISECONDS = 5;
const CHECKPOINT_EVERY = { seconds: 2, moves: 1 };

const GONE = 'That match is over, or was saved in another browser.';
const UNFIT = 'This release of Rumpus cannot go on with that match. Its save has been left as it is.';

export interface SoloCall {
  game: string;
  /** The id of a save to go on with. */
  save?: string;
  /** The id of a challenge to start, unless the save is found. */
  challenge?: string;
  mode?: string;
  design?: Design;
  /** The design is only what he last chose, so it gives way if it has since been made unplayable. */
  isRemembered?: boolean;
  /** It opens on the options, and not on a match. */
  showsOptions?: boolean;
}

/** Someone who shared the screen when the match was saved. */
export type Companion = Pick<Hello, 'name' | 'look' | 'profile' | 'token'>;

/**
 * Each player has a numbered connection. A message with neither a hello nor a frame closes it, and the first one closes
 * the room.
 */
export type ToRoom = { line: number; hello?: Hello; frame?: Uint8Array };

export type FromRoom =
  | { type: 'frame'; line: number; frame: Uint8Array }
  | { type: 'resumed'; companions: Companion[] }
  | { type: 'saved'; id: string | undefined }
  | { type: 'ended'; id: string; log: MatchLog }
  | { type: 'taken' }
  | { type: 'closed' };

/** Ids of results must be unique across devices. */
const drawToken = (): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))))
    .replaceAll('+', '-')
    .replaceAll('/', '_');

/** The save, or else why there is none. */
async function findSave(game: Game, id: string): Promise<WholeSave | string> {
  try {
    const whole = await claimSave(id);
    return whole?.save.game === game.id ? whole : GONE;
  } catch (error) {
    if (error instanceof StorageError) return error.message;
    throw error;
  }
}

const isFromLaterRules = ({ record }: StoredRoom, game: Game): boolean =>
  record.sittings.some(({ rulesVersion }) => rulesVersion > game.rulesVersion);

const isLeave = (frame: Uint8Array): boolean =>
  frame[0] === TEXT_FRAME && (parseTextFrame(frame) as Request).type === 'leave';

/** Gives the function that takes the page's messages. The room starts when its first player joins. */
export async function openSoloRoom(
  call: SoloCall,
  post: (message: FromRoom) => void,
): Promise<(message: ToRoom) => void> {
  const playable = await loadPlayable(call.game);
  const { game } = playable;
  const found = call.save === undefined ? undefined : await findSave(game, call.save);
  const resumed = typeof found === 'object' ? found : undefined;
  const stored = resumed && storedRoomIn(resumed);
  const challengeId = stored ? challengeIdIn(stored.design) : call.challenge;
  const challenge =
    challengeId === undefined ? undefined : await loadChallenge(registry.manifestOf(game.id), challengeId);
  // A remembered design is played in the remembered mode, which is never a series.
  const takesMode = !call.isRemembered || isSeries(game, call.design?.mode);
  const plan = await firstPlan(game, takesMode ? (call.design?.mode ?? call.mode) : undefined);
  const fault =
    call.design && (await checkDesign(registry, { ...call.design, ...(!takesMode && { mode: plan.choices.mode }) }));
  const design = fault ? undefined : call.design;
  const connections = new Map<number, Connection>();
  const tell = (report: Report): void => connections.get(0)!.send(textFrame(report));
  let refusal = stored && isFromLaterRules(stored, game) ? UNFIT : call.isRemembered ? undefined : fault;
  if (!stored && call.challenge !== undefined && !challenge) refusal = 'There is no such challenge.';
  let timer: ReturnType<typeof setInterval> | undefined;

  const autosave = new Autosave(
    game,
    resumed,
    {
      onSaved: (id) => post({ type: 'saved', id }),
      onEnded: (id, log) => post({ type: 'ended', id, log }),
      onRefused: (text) => tell({ type: 'notice', text }),
      onTaken() {
        clearInterval(timer);
        post({ type: 'taken' });
      },
    },
    challenge,
  );
  const services: RoomServices = {
    games: new Map([[game.id, playable]]),
    isShared: false,
    now: () => performance.now(),
    // Thinking holds up only this worker, which has no other room.
    think: (question) => think(registry, question),
    checkDesign: (design) => checkDesign(registry, design),
    drawToken,
    drawSeed: () => challenge?.seed ?? Math.floor(Math.random() * 2 ** 32),
    drawSecret: challenge ? undefined : drawSecret,
    checkpointEvery: CHECKPOINT_EVERY,
    reportFault(error, match) {
      console.error(error, match);
      autosave.noteFault();
      if (stored && !connections.size) refusal = UNFIT;
    },
  };
  const room = new Room(services, (entry, onStored) => autosave.persist(entry, onStored), stored);

  function setUp(connection: Connection): void {
    const ask = (request: Request): void => room.receive(connection, textFrame(request));
    ask({ type: 'evening', warmsUp: false });
    if (challenge) {
      const { mode, players } = withDefaults(game, challenge);
      room.adopt(designOf(game, challenge));
      ask({
        type: 'plan',
        plan: { game: game.id, level: challenge.level, isCustom: true, choices: { mode, players } },
      });
      ask({ type: 'start' });
      return;
    }
    if (design) room.adopt(design);
    const choices = design && !call.isRemembered ? { mode: design.mode } : plan.choices;
    ask({ type: 'plan', plan: { ...plan, isCustom: design !== undefined, choices } });
    if (fault) tell({ type: 'notice', text: `The standard game stands in for ${call.design!.name}. ${fault}` });
    if (typeof found === 'string') tell({ type: 'notice', text: found });
    else if (!call.showsOptions) ask({ type: 'start' });
  }

  function open(connection: Connection, hello: Hello): void {
    const [first, ...others] = stored?.record.roster.members ?? [];
    const companions = others.map(({ name, look, profiles, token }) => ({ name, look, profile: profiles?.[0], token }));
    if (stored) post({ type: 'resumed', companions });
    room.join(connection, { ...hello, token: first?.token });
    if (!stored) setUp(connection);
    timer = setInterval(() => room.advance(), TIMER_MILLISECONDS);
  }

  function join(line: number, hello: Hello): void {
    const connection: Connection = {
      send: (frame) => post({ type: 'frame', line, frame }),
      isBackedUp: () => false,
      close() {},
    };
    connections.set(line, connection);
    if (line) room.join(connection, hello);
    else if (refusal) tell({ type: 'goodbye', text: refusal });
    else open(connection, hello);
  }

  async function close(): Promise<void> {
    clearInterval(timer);
    if (!refusal) room.handOver();
    await autosave.close();
    post({ type: 'closed' });
  }

  return ({ line, hello, frame }) => {
    if (hello) join(line, hello);
    else if (!frame) line ? room.drop(connections.get(line)!) : void close();
    // The first player keeps his seat when he leaves, since the match waits for him.
    else if (line || !isLeave(frame)) room.receive(connections.get(line)!, frame);
  };
}
