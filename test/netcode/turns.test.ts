import { describe, expect, test } from 'vitest';
import { kingOfTheApocalypse } from '../../games/king-of-the-apocalypse/rules/game.ts';
import { zombieAttack } from '../../games/zombie-attack/rules/game.ts';
import { TurnClient } from '../../src/client/turn-client.ts';
import { configure } from '../../src/engine/settings.ts';
import { WireError } from '../../src/protocol/bits.ts';
import { INPUTS_FRAME, textFrame } from '../../src/protocol/frames.ts';
import { TurnTable } from '../../src/table/turn-table.ts';

const END = { kind: 'end' };

/** A table on a stepped clock. What its bots are asked waits in `questions` until the test answers. */
function sitDown(choices = {}, game = kingOfTheApocalypse) {
  let now = 0;
  const config = configure(game, choices);
  const questions = [];
  const think = (question) => new Promise((answer, fail) => questions.push({ ...question, answer, fail }));
  const table = new TurnTable({ game, config, seed: 1, levels: Array(config.players).fill('easy') }, () => now, think);
  table.play();
  async function pass(seconds = 0.1) {
    await Promise.resolve();
    for (const end = now + seconds * 1000; now < end; now += 50) table.advance();
  }
  function join(...seats) {
    const player = { losesOrders: false, losesAnswers: false, frames: [] };
    const send = (frame) => player.frames.push(frame) && (player.losesAnswers || player.client.receive(frame));
    player.connection = { send, isBackedUp: () => false };
    player.client = new TurnClient((frame) => player.losesOrders || table.receive(player.connection, frame));
    table.follow(player.connection, seats);
    return player;
  }
  const [first] = table.match.waitingOn;
  const step = game.offers(table.match.view(first), config)[0];
  return { table, match: table.match, config, questions, pass, join, first, second: 1 - first, step };
}

describe('a move', () => {
  test.each(['losesOrders', 'losesAnswers'])('is played exactly once when the connection %s', async (fault) => {
    const { table, match, pass, join, first, second, step } = sitDown();
    const [player] = [join(first), join(second)];
    await pass();
    player[fault] = true;
    player.client.play([step]);
    await pass();
    table.unfollow(player.connection);
    await pass(5);
    expect(player.client.isSending).toBe(true);
    player[fault] = false;
    table.follow(player.connection, [first]);
    player.client.resend();
    await pass();
    expect([match.moves, player.client.isSending, player.client.newest.refusal]).toEqual([1, false, undefined]);
  });

  test('out of turn, or in a pause, is refused with its reason', async () => {
    const { table, match, pass, join, first, second } = sitDown();
    const [early, late] = [join(second), join(first)];
    await pass();
    early.client.play([END]);
    table.pause();
    late.client.play([END]);
    await pass();
    expect([early, late].map(({ client }) => client.newest.refusal)).toEqual([
      'It is not your turn.',
      expect.stringMatching(/not being played/),
    ]);
    expect(match.moves).toBe(0);
  });

  test("for another's seat is dropped, and one that is malformed is a fault of its sender", () => {
    const { table, match, join, first, second } = sitDown();
    const { connection } = join(second);
    const order = (seat, moves) => textFrame({ id: 1, seat, after: 0, moves }, INPUTS_FRAME);
    table.receive(connection, order(first, [END]));
    expect(match.moves).toBe(0);
    expect(() => table.receive(connection, order(second, [{ kind: 'win' }]))).toThrow(WireError);
  });
});

describe('a bot', () => {
  test('thinks away from the table, from its own view, and plays at a pace that people can follow', async () => {
    const { match, questions, pass, join, second, step } = sitDown({ mode: 'veiled' });
    join(second);
    await pass(10);
    expect(questions).toHaveLength(1);
    expect(questions[0].view.position.units.filter(({ type }) => type === 'veiled')).toHaveLength(5);
    questions[0].answer([step, END]);
    await pass(0.2);
    expect(match.moves).toBe(1);
    await pass(0.5);
    expect(match.waitingOn).toEqual([second]);
  });

  test('waits half a minute for someone who dropped, and its plan is forgotten when he is back', async () => {
    const { table, match, questions, pass, join, first, second } = sitDown();
    const [{ connection }] = [join(first), join(second)];
    table.unfollow(connection);
    await pass(29);
    expect(questions).toHaveLength(0);
    await pass(2);
    table.follow(connection, [first]);
    questions[0].answer([END]);
    await pass(5);
    expect(match.moves).toBe(0);
  });

  test('waits for someone who has a seat but has not turned up yet, and not for one who has left', async () => {
    const { table, questions, pass, join, first, second } = sitDown();
    table.reserve(first, true);
    join(second);
    await pass(20);
    expect(questions).toHaveLength(0);
    table.reserve(first, false);
    await pass();
    expect(questions).toHaveLength(1);
  });

  test('does not play on, and nor does the timer, while no player is there', async () => {
    const { table, match, questions, pass, join } = sitDown({ tuning: { turnSeconds: 30 } });
    const { connection } = join(0, 1);
    await pass(1);
    table.unfollow(connection);
    await pass(300);
    table.follow(connection, [0, 1]);
    await pass(1);
    expect([match.moves, questions]).toEqual([0, []]);
  });

  test('that fails ends the match', async () => {
    const { questions, pass, join, second } = sitDown();
    join(second);
    await pass();
    questions[0].fail(new Error('Out of ideas'));
    await expect(pass()).rejects.toThrow('Out of ideas');
  });
});

test('the turn timer ends a turn that runs over, and stops in a pause', async () => {
  const { table, match, pass, join, first, second } = sitDown({ tuning: { turnSeconds: 30 } });
  const [player] = [join(first), join(second)];
  await pass(20);
  table.pause();
  await pass(60);
  table.play();
  await pass(9);
  expect([match.waitingOn, player.client.newest.secondsLeft]).toEqual([[first], expect.closeTo(10, 0)]);
  await pass(2);
  expect([match.waitingOn, player.client.newest.secondsLeft]).toEqual([[second], expect.closeTo(30, 0)]);
});

test("a hint is the hard bot's plan, asked for once, and seen only by the player to move", async () => {
  const { table, questions, pass, join, first, second, step } = sitDown();
  const [player, other] = [join(first), join(second)];
  for (const { client } of [player, player, other]) {
    client.askForHint();
    table.follow(player.connection, [first]);
  }
  await pass();
  expect([questions.length, questions[0].brief.level, player.client.newest.hint]).toEqual([1, 'hard', 'thinking']);
  questions[0].answer([step]);
  await pass();
  expect([player.client.newest.hint, other.client.newest.hint]).toEqual([[step], undefined]);
  player.client.play([step]);
  await pass();
  expect(player.client.newest.hint).toBeUndefined();
});

test('a hint that fails leaves the match alone, and can be asked for again', async () => {
  const { table, questions, pass, join, first, second } = sitDown();
  const [{ connection }] = [join(first), join(second)];
  for (let time = 0; time < 2; time++) {
    table.receive(connection, textFrame('hint', INPUTS_FRAME));
    questions[time].fail(new Error('Broken'));
    await new Promise((resolve) => setTimeout(resolve));
    await pass();
  }
  expect([questions.length, table.phase]).toEqual([2, 'playing']);
});

test('a flood of moves is refused', async () => {
  const { table, match, pass, join, first, second } = sitDown();
  const [player] = [join(first), join(second)];
  const order = (id, moves) => textFrame({ id, seat: first, after: 0, moves }, INPUTS_FRAME);
  table.pause();
  for (let id = 0; id < 4; id++) table.receive(player.connection, order(id, Array(64).fill(END)));
  table.play();
  table.receive(player.connection, order(4, [END]));
  await pass();
  expect([match.moves, player.client.newest.refusal]).toEqual([0, expect.stringMatching(/too quick/)]);
});

test('one device plays both seats, and is shown whoever is to move', async () => {
  const { pass, join, questions, first, second } = sitDown({ mode: 'veiled' });
  const { client } = join(0, 1);
  await pass();
  expect(client.newest.view.side).toBe(first);
  client.play([END]);
  await pass();
  expect([client.newest.seat, client.newest.view.side, questions]).toEqual([second, second, []]);
});

describe('when everyone chooses at once', () => {
  const READY = { kind: 'ready' };
  const together = (players) => sitDown({ players, tuning: { choosingSeconds: 30, settlingSeconds: 0 } }, zombieAttack);

  test('people and bots move in any order, and one idle person holds them up only until the timer ends', async () => {
    const { match, questions, pass, join } = together(4);
    const [, keen] = [join(0), join(1)];
    await pass();
    keen.client.play([READY]);
    for (const { answer } of questions) answer([READY]);
    await pass(29);
    expect(match.waitingOn).toEqual([0]);
    await pass(2);
    expect(keen.client.newest.view.day.night).toBe(2);
  });

  test('the timer runs only while another device could be kept waiting', async () => {
    const { match, pass, join } = together(3);
    const { client } = join(0, 1);
    join();
    await pass(100);
    expect([match.moves, client.newest.secondsLeft]).toEqual([0, undefined]);
    join(2);
    await pass();
    expect(client.newest.secondsLeft).toBeCloseTo(30, 0);
  });

  test('a reload does not start the timer again', async () => {
    const { table, pass, join } = together(2);
    const [{ client }, flaky] = [join(0), join(1)];
    await pass(25);
    table.unfollow(flaky.connection);
    await pass(2);
    join(1);
    await pass();
    expect(client.newest.secondsLeft).toBeCloseTo(5, 0);
  });

  test("another's secret move sends me nothing, and leaves my hint alone", async () => {
    const { questions, pass, join, step } = together(2);
    const [other, me] = [join(0), join(1)];
    me.client.askForHint();
    questions[0].answer([READY]);
    await pass();
    const frames = me.frames.length;
    other.client.play([step]);
    await pass();
    expect([other.client.isSending, me.frames.length]).toEqual([false, frames]);
    other.client.play([READY]);
    await pass();
    expect(me.client.newest).toMatchObject({ hint: [READY], view: { isReady: [true, false] } });
  });
});
