// Replay support: everyone shares the scene, and each seat adds his own snowman.
import type { Seat } from '../../../src/engine/game.ts';
import type { Moment, RealTimeReplaying } from '../../../src/engine/replaying.ts';
import { angle, optional, smooth, stepped, struct } from '../../../src/engine/shape.ts';
import type { Config, Snowman, State } from './state.ts';
import { areEnemies, hasTeams, sideScores, TEAM_NAMES } from './teams.ts';
import { OWN_FIELDS, type View } from './view.ts';

const STREAK = 3;
/** In a larger match, a timeline marker for every kill would hide the other markers. */
const MAX_PLAYERS_FOR_EVERY_KILL = 8;

/** A replay is not predicted, so he can be less precise than on the wire. His aim drives the camera, so it is finer. */
const own = struct<Snowman>({
  ...OWN_FIELDS,
  ...{ x: smooth(0.01), y: smooth(0.01), z: smooth(0.01), vx: stepped(0.5), vy: stepped(0.5), vz: stepped(0.5) },
  ...{ yaw: angle(2048), pitch: smooth(0.004), health: smooth(0.1), stamina: smooth(0.5) },
});

function watchMoments(config: Config): (view: View, before: View) => Moment[] {
  const streaks: number[] = Array(config.players).fill(0);
  const isIntimate = config.players <= MAX_PLAYERS_FOR_EVERY_KILL;
  let leader: number | undefined;
  let lastDeath = -1;

  function streakOf(killer: Seat | undefined, victim: Seat): Moment[] {
    streaks[victim] = 0;
    if (killer === undefined || !areEnemies(killer, victim, config)) return [];
    const streak = ++streaks[killer]!;
    if (streak % STREAK === 0) return [{ seat: killer, text: `has ${streak} kills in a row`, isMajor: isIntimate }];
    return isIntimate ? [{ seat: killer, text: 'scores a kill' }] : [];
  }

  return ({ scene }) => {
    const deaths = scene.deaths.filter(({ id }) => id > lastDeath);
    if (!deaths.length) return [];
    lastDeath = deaths.at(-1)!.id;
    const moments = deaths.flatMap(({ killer, victim }) => streakOf(killer, victim));
    const scores = sideScores(scene.cards, config);
    const best = scores.indexOf(Math.max(...scores));
    if (best === leader || scores.lastIndexOf(scores[best]!) !== best) return moments;
    leader = best;
    const lead = hasTeams(config)
      ? { text: `${TEAM_NAMES[best]} take the lead` }
      : { seat: best, text: 'takes the lead' };
    return [...moments, { ...lead, isMajor: true }];
  };
}

export const replaying: RealTimeReplaying<State, View, Config> = {
  seatShape: struct<Pick<View, 'own'>>({ own: optional(own) }),
  watchMoments,
};
