// Small finished matches, for history.
import { rank } from '../../src/engine/game.ts';

let count = 0;

/** `scores` are by player, where a name such as `easy bot` is a bot and any other is a profile. */
export function played(scores, more = {}) {
  const standings = rank(Object.values(scores).map((score) => [score]));
  const players = Object.keys(scores).map((name, member) =>
    name.includes(' bot')
      ? { name, isBot: true, level: name.split(' ')[0] }
      : { name, isBot: false, profile: name, member },
  );
  const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const outcome = {
    winners,
    isStalemate: false,
    columns: [{ label: 'Score' }],
    standings,
    metrics: {},
    ...more.outcome,
  };
  const facts = { game: 'crown-chase', mode: 'classic', mapName: 'stage', isCustom: false, sharesDevice: false };
  return { id: `match-${++count}`, endedAt: Date.now() + count, ...facts, players, ...more, outcome };
}

/** As a room hands it to storage, with its evening's report. */
export function roomWriteOf(evening, matches, code = 'BRWN') {
  const results = matches.map(({ id, outcome, game, mode, mapName, endedAt, ...details }) => {
    const log = { game, mapName, config: { mode }, endedAt, pages: [] };
    return { id, outcome, evening, details, log, hasReplay: true };
  });
  const people = matches.at(-1).players.filter(({ profile }) => profile);
  const standings = people.map(({ name, member }) => ({
    member,
    name,
    look: member,
    place: member + 1,
    points: 9 - member,
    gained: 0,
    wins: 0,
  }));
  const attendees = people.map(({ profile, member }) => ({ profile, member }));
  const report = { id: evening, games: [matches[0].game], matches: matches.length, standings, awards: [], attendees };
  return { code, pages: [], results, evenings: [report] };
}
