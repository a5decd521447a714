// What is played next: each game's options, the playlist, votes, and a match that everyone only watches.
import { expect, test } from 'vitest';
import { textFrame } from '../../src/protocol/frames.ts';
import { makeReplay } from '../../src/replay/make.ts';
import { readReplay } from '../../src/replay/read.ts';
import { pollText } from '../../src/web/room/poll.ts';
import { loadPlayable, manifests } from '../support/games.ts';
import { crownChase, evening } from './evening.ts';

const SHORT = { tuning: { matchSeconds: 5, countdownSeconds: 0 } };
const snowWars = await loadPlayable('snow-wars');
const other = { ...crownChase, game: { ...crownChase.game, id: 'other' } };

function lobby(games) {
  const room = evening(games);
  const [ana, ben, cy] = ['Ana', 'Ben', 'Cy'].map((name) => room.join(name));
  const change = (game, changes) => ana.ask({ type: 'options', changes: { game, ...changes } });
  return { ...room, ana, ben, cy, change };
}

test('each game keeps its own options', () => {
  const { ana, change } = lobby([crownChase, snowWars]);
  change('crown-chase', { level: 'hard', isOneTable: true, choices: { players: 2 } });
  ana.ask({ type: 'pick', game: 'snow-wars' });
  expect(ana.status.plan).toMatchObject({ game: 'snow-wars', level: 'normal', isOneTable: false });
  change('snow-wars', { level: 'easy' });
  ana.ask({ type: 'pick', game: 'crown-chase' });
  expect(ana.status.plan).toMatchObject({ level: 'hard', isOneTable: true, choices: { players: 2 } });
});

test('a change leaves the other options, and the pick of game, as they are', () => {
  const { ana, change } = lobby([crownChase, snowWars]);
  change('crown-chase', { choices: { tuning: { matchSeconds: 5 } } });
  change('crown-chase', { choices: { players: 6 } });
  change('crown-chase', { choices: { tuning: { countdownSeconds: 0 } } });
  change('snow-wars', { level: 'hard' });
  expect(ana.status.plan).toMatchObject({ game: 'crown-chase', level: 'normal', choices: { players: 6, ...SHORT } });
});

test('another mode has its own seats, and an option that is not offered changes nothing', () => {
  const { ana, change } = lobby([snowWars]);
  change('snow-wars', { level: 'hard', choices: { players: 16 } });
  change('snow-wars', { choices: { mode: snowWars.game.modes[1].id } });
  change('snow-wars', { level: 'easy', choices: { tuning: { timeLimitSeconds: 7 } } });
  expect(ana.last('notice').text).toBe('A room does not offer 7 for timeLimitSeconds.');
  expect(ana.status.plan).toMatchObject({ level: 'hard', choices: { mode: snowWars.game.modes[1].id, players: 8 } });
});

test('quick edits of the playlist all count, though each names the places of the list before them', () => {
  const { ana } = lobby([crownChase, snowWars, other]);
  const edit = (what, game, place) => ana.ask({ type: 'playlist', edit: what, game, place });
  edit('add', 'snow-wars', 3);
  edit('add', 'crown-chase', 3);
  edit('drop', 'crown-chase', 0);
  edit('advance', 'other', 2);
  expect(ana.status.evening.playlist).toEqual(['other', 'snow-wars', 'snow-wars', 'crown-chase']);
  for (const game of ana.status.evening.playlist) edit('drop', game, 0);
  expect(ana.status.evening.playlist).toEqual(['crown-chase']);
});

test.each(['vote', 'each'])('with the order "%s", a rematch is of the same game when its voters have gone', (order) => {
  const { ana, ben, cy, change, pass } = lobby([crownChase, other]);
  change('other', { choices: SHORT });
  ana.ask({ type: 'evening', order });
  ben.ask({ type: 'vote', game: 'other' });
  ana.ask({ type: 'start' });
  pass(6);
  ben.drop();
  ana.ask({ type: 'start' });
  expect(cy.status.tables).toMatchObject([{ number: 2, game: 'other' }]);
});

test('the lobby says that a game leads only when it does', () => {
  const { ana, ben, cy } = lobby([crownChase, snowWars]);
  ana.ask({ type: 'evening', order: 'vote' });
  expect(pollText(ana.status)).toBe('With no votes, it will be Crown Chase');
  ben.ask({ type: 'vote', game: 'snow-wars' });
  expect(pollText(ana.status)).toBe('Snow Wars leads');
  cy.ask({ type: 'vote', game: 'crown-chase' });
  expect(pollText(ana.status)).toBe('A tie goes to Crown Chase');
});

/** Four seconds of a match between bots, which Ana watches. */
async function watched(id) {
  const playable = await loadPlayable(id);
  const entries = [];
  const { join, pass } = evening([playable], {
    think: async ({ view, brief }) => playable.bots.think(view, { ...brief, level: 'easy' }),
    persist(entry, onStored) {
      entries.push(entry);
      onStored();
    },
  });
  const ana = Object.assign(join('Ana'), { isLoading: true });
  ana.ask({ type: 'rest', isResting: true });
  ana.ask({ type: 'start' });
  ana.send(textFrame({ type: 'follow', match: 1 }));
  for (let step = 0; step < 8; step++) await new Promise((resolve) => setTimeout(resolve, 0, pass(0.5)));
  return { ana, game: playable.game, stored: (kind) => entries.flatMap((entry) => entry[kind] ?? []) };
}

test.each(manifests)('$name starts at once and goes on when everyone watches', async ({ id }) => {
  const { ana, stored } = await watched(id);
  expect(ana.status.match.phase).toBe('playing');
  expect(stored('pages').length).toBeGreaterThan(1);
});

test.each(manifests)('a match of $name that is ended early has a true replay, and no result', async ({ id }) => {
  const { ana, game, stored } = await watched(id);
  ana.ask({ type: 'end' });
  const [match] = stored('unfinished');
  expect(ana.status.unfinished).toMatchObject([{ game: id, replay: match.id }]);
  expect(stored('results')).toEqual([]);
  // It throws unless the inputs lead to the very state in which the match was ended.
  const { header } = readReplay(makeReplay(game, match.log), 'unfinished');
  expect([header.outcome, header.steps > 1]).toEqual([undefined, true]);
  ana.ask({ type: 'start' });
  expect(ana.status.unfinished).toEqual([]);
});
