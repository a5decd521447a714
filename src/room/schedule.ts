// What the room plays next: who decides, and how each game is set up.

import { ChoiceError } from '../engine/choice-error.ts';
import type { Game } from '../engine/game.ts';
import { canShareDevice, configure, type Design, playersIn, withDefaults } from '../engine/settings.ts';
import { settingsIn } from '../engine/tuning.ts';
import type { HostRequest, PlanChanges, PlanRequest } from '../protocol/messages.ts';
import { MAX_GAMES_IN_A_PLAYLIST, type MatchPlan, type PickMode } from '../protocol/status.ts';
import type { Playable } from '../registry/registry.ts';
import { teamsAmong } from './dealing.ts';
import type { NamedBotService } from './named-bot.ts';
import type { Member } from './roster.ts';

interface Setup {
  plan: MatchPlan;
  /** The host chose the number of seats. Otherwise it follows the number of people. */
  hasFixedSeats: boolean;
  teams?: string[];
}

/** Its keys are a stored format. */
export interface ScheduleRecord {
  order: PickMode;
  /** The host's own pick. */
  picked: string;
  playlist: string[];
  /** How many games of the playlist have been played. */
  played: number;
  warmsUp: boolean;
  /** The games that have been played, with the latest last. */
  history: string[];
  setups: Record<string, Setup>;
}

export class Schedule {
  record: ScheduleRecord;
  design: Design | undefined;

  constructor(
    private readonly games: ReadonlyMap<string, Playable>,
    private readonly namedBots: NamedBotService['names'] = {},
  ) {
    const playlist = [...games.keys()];
    this.record = { order: 'host', picked: playlist[0]!, playlist, played: 0, warmsUp: true, history: [], setups: {} };
  }

  get isPlayedOut(): boolean {
    const { order, played, playlist } = this.record;
    return order === 'playlist' && played >= playlist.length;
  }

  gameOf(id: string): Game {
    const game = this.games.get(id)?.game;
    if (!game) throw new ChoiceError(`There is no game "${id}" here.`);
    return game;
  }

  /** A tie in a vote goes to the game that has waited longest. */
  next(people: readonly Member[]): string {
    const { order, picked, playlist, played, history } = this.record;
    if (order === 'host') return picked;
    if (order === 'playlist') return playlist[played] ?? playlist[0]!;
    const votes = (id: string): number => people.filter(({ vote, connection }) => connection && vote === id).length;
    return [...this.games.keys()].sort((a, b) => votes(b) - votes(a) || history.indexOf(a) - history.indexOf(b))[0]!;
  }

  /** The game's plan, with seats enough for these players. */
  planFor(id: string, players: readonly Member[]): MatchPlan {
    const { plan, hasFixedSeats, teams } = this.setupOf(id);
    if (hasFixedSeats) return plan;
    const { max } = playersIn(this.gameOf(id), plan.choices.mode);
    const tables = plan.isOneTable ? 1 : Math.ceil(players.length / max) || 1;
    const inTeam = (side: number): number => players.filter(({ team }) => team === side).length;
    const heads = teams ? Math.max(players.length, 2 * inTeam(0), 2 * inTeam(1)) : players.length;
    const wanted = teams ? 2 * Math.ceil(heads / tables / 2) : Math.ceil(heads / tables);
    return { ...plan, choices: { ...plan.choices, players: Math.max(plan.choices.players, Math.min(wanted, max)) } };
  }

  namedBotsFor(id: string): readonly string[] | undefined {
    return Object.hasOwn(this.namedBots, id) ? this.namedBots[id] : undefined;
  }

  teamsIn(id: string): string[] | undefined {
    return this.setupOf(id).teams;
  }

  /** Picks a game, with a whole plan for it. */
  choose(request: PlanRequest, players: readonly Member[]): void {
    const { game: id, choices } = request;
    const isAsShown = !this.setupOf(id).hasFixedSeats && choices.players === this.planFor(id, players).choices.players;
    this.setUp({ ...request, choices: { ...choices, players: isAsShown ? undefined : choices.players } });
    this.pick(id);
  }

  /** Each game keeps its own options. */
  pick(id: string): void {
    this.record.picked = this.gameOf(id).id;
  }

  /** Options that are not given keep their values, except that another mode starts with its own map and seats. */
  change({ choices: changes = {}, ...others }: PlanChanges): void {
    const { plan, hasFixedSeats } = this.setupOf(others.game);
    const { mode, map, players, tuning } = plan.choices;
    const kept = (changes.mode ?? mode) === mode ? { mode, map, players: hasFixedSeats ? players : undefined } : {};
    this.setUp({ ...plan, ...others, choices: { ...kept, ...changes, tuning: { ...tuning, ...changes.tuning } } });
  }

  /** The design must have been checked. */
  adopt(design: Design, players: readonly Member[]): void {
    const { game, mode } = design;
    for (const setup of Object.values(this.record.setups)) setup.plan = { ...setup.plan, isCustom: false };
    this.design = design;
    this.record.order = 'host';
    this.choose({ game, level: this.setupOf(game).plan.level, isCustom: true, choices: { mode } }, players);
  }

  arrange({ order, playlist, warmsUp }: Extract<HostRequest, { type: 'evening' }>): void {
    const { record } = this;
    for (const id of playlist ?? []) this.gameOf(id);
    record.order = order ?? record.order;
    record.playlist = playlist ?? record.playlist;
    record.warmsUp = warmsUp ?? record.warmsUp;
    if (record.played >= record.playlist.length) record.played = 0;
  }

  /** `place` is where the host saw the game, which an edit just before may have moved it from. */
  editPlaylist({ edit, game, place }: Extract<HostRequest, { type: 'playlist' }>): void {
    const { playlist, played } = this.record;
    const places = [...playlist.keys()].filter((each) => each >= played && playlist[each] === game);
    const [at = -1] = places.sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
    if (edit === 'add' && playlist.length < MAX_GAMES_IN_A_PLAYLIST)
      this.record.playlist = [...playlist, this.gameOf(game).id];
    else if (edit === 'drop' && at >= 0 && playlist.length > played + 1)
      this.record.playlist = playlist.toSpliced(at, 1);
    else if (edit === 'advance' && at > played)
      this.record.playlist = playlist.toSpliced(at - 1, 2, game, playlist[at - 1]!);
  }

  /** Records that these games were played to a result, and moves the playlist on. */
  moveOn(games: readonly string[]): void {
    const { record } = this;
    record.history = [...record.history.filter((id) => !games.includes(id)), ...new Set(games)];
    if (record.order === 'playlist') record.played++;
  }

  /** Without `choices.players`, the seats follow the number of people. */
  private setUp(request: PlanRequest): void {
    const { game: id, level } = request;
    const game = this.gameOf(id);
    // Other values could make a match cost more than the server has, and stall every room.
    const settings = new Map(settingsIn(game.tuning));
    for (const [key, value] of Object.entries(request.choices.tuning ?? {})) {
      const isOffered = settings.get(key)?.offers?.some(([offer]) => offer === value);
      if (!isOffered) throw new ChoiceError(`A room does not offer ${value} for ${key}.`);
    }
    const choices = withDefaults(game, request.choices);
    const plan: MatchPlan = {
      game: id,
      level,
      bot: this.namedBotsFor(id)?.find((name) => name === request.bot),
      sharesDevice: request.sharesDevice === true && canShareDevice(game, choices),
      isOneTable: request.isOneTable === true,
      isCustom: request.isCustom === true && this.design?.game === id,
      choices,
    };
    const hasFixedSeats = request.choices.players !== undefined;
    this.record.setups[id] = { plan, hasFixedSeats, teams: teamNames(game, choices.mode) };
  }

  private setupOf(id: string): Setup {
    const { setups } = this.record;
    const game = this.gameOf(id);
    if (!setups[id]) {
      const choices = withDefaults(game, {});
      const plan: MatchPlan = {
        game: id,
        level: 'normal',
        sharesDevice: false,
        isOneTable: false,
        isCustom: false,
        choices,
      };
      setups[id] = { plan, hasFixedSeats: false, teams: teamNames(game, choices.mode) };
    }
    return setups[id];
  }
}

function teamNames(game: Game, mode: string): string[] | undefined {
  const fullest = configure(game, { mode, players: playersIn(game, mode).max });
  return teamsAmong(game.sides(fullest))?.map(({ name }) => name);
}
