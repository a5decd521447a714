// What each game shows to someone who only watches.
import { describe, expect, test } from 'vitest';
import { ChaserTracker, turnToShow } from '../../games/crown-chase/ui/camera/director.ts';
import { remarkOn, Director as ShelterDirector } from '../../games/shelter/ui/director.ts';
import { bots } from '../../games/snow-wars/bots/bots.ts';
import { fieldOf } from '../../games/snow-wars/rules/field.ts';
import { snowWars } from '../../games/snow-wars/rules/game.ts';
import { Director as SnowDirector } from '../../games/snow-wars/ui/director.ts';
import { SpectatorCycle } from '../../games/zombie-attack/ui/night/spectator-cycle.ts';
import { firstHit } from '../../src/engine/ray.ts';
import { configure } from '../../src/engine/settings.ts';
import { NEVER } from '../../src/engine/ticks.ts';
import { ahead, raised } from '../../src/engine/vector.ts';
import { timerWarning } from '../../src/kit/hud/live-region.ts';
import { TickMatch } from '../../src/table/tick-match.ts';

describe('Crown Chase', () => {
  const at = (seat, x, z = 0) => ({ seat, x, y: 0, z });
  const holder = at(0, 0);

  test('names the nearest chaser, keeps to her through a jostle, and names nobody who is far off', () => {
    const tracker = new ChaserTracker();
    expect(tracker.chaserOf(holder, [holder, at(1, 4), at(2, 6)], 1)).toBe(1);
    expect(tracker.chaserOf(holder, [holder, at(1, 4), at(2, 3.5)], 5)).toBe(1);
    expect(tracker.chaserOf(holder, [holder, at(1, 4), at(2, 1)], 1)).toBe(2);
    expect(tracker.chaserOf(holder, [holder, at(1, 30), at(2, 30)], 1)).toBeUndefined();
  });

  test('turns until a chaser behind the camera is in the picture, and then rests', () => {
    const chaser = at(1, 1, -8);
    let heading = 0;
    for (let frame = 0; frame < 300; frame++) heading -= turnToShow(heading, holder, chaser) * 0.1;
    expect(Math.cos(heading - Math.atan2(1, -8))).toBeGreaterThan(0.5);
    expect(turnToShow(Math.PI, holder, chaser)).toBeCloseTo(0);
  });
});

describe('Snow Wars', () => {
  const config = configure(snowWars, { players: 4 });
  const figure = (x, more = {}) => ({ x, y: 0, z: 0, yaw: 0, threwAt: NEVER, diedAt: undefined, ...more });
  const film = (director, figures, seconds, tick = 1000) => director.take({ scene: { figures }, tick }, seconds);
  const throwing = { threwAt: 990 };
  const west = [figure(-30, throwing), figure(-22), figure(22), figure(30)];
  const east = [figure(-30), figure(-22), figure(22), figure(30, throwing)];

  test('films the one who is throwing, and cuts to a hotter fight only after some seconds', () => {
    const director = new SnowDirector(config);
    film(director, west, 0);
    expect([director.followedSeat, director.foe]).toEqual([0, 1]);
    expect(film(director, east, 4).isCut).toBe(false);
    expect(film(director, east, 1.5).isCut).toBe(true);
    expect([director.followedSeat, director.foe]).toEqual([3, 2]);
  });

  test('stays a moment with the pieces of its star', () => {
    const director = new SnowDirector(config);
    const fallen = east.with(0, figure(-30, { diedAt: 1000 }));
    film(director, west, 0);
    film(director, fallen, 1, 1060);
    expect(director.followedSeat).toBe(0);
    film(director, fallen, 1, 1120);
    expect(director.followedSeat).toBe(3);
  });

  test.each(['team-deathmatch', 'free-for-all'])('in %s it seldom cuts, and finds room behind its star', (mode) => {
    const played = configure(snowWars, { mode });
    const match = new TickMatch({
      game: snowWars,
      bots,
      config: played,
      seed: 1,
      levels: Array(played.players).fill('easy'),
    });
    const director = new SnowDirector(played);
    const takes = [];
    while (match.tick < 3600 && !match.outcome) {
      match.step();
      if (match.tick % 6 === 0) takes.push(director.take(match.view('spectator'), 0.1));
    }
    const cramped = takes.filter(({ shot: { subject, yaw, pitch } }) => {
      const eye = raised(ahead(subject, yaw, -2 * Math.cos(pitch)), -2 * Math.sin(pitch));
      return firstHit(fieldOf(played.map).world, subject, eye) !== undefined;
    });
    expect(takes.length / takes.filter(({ isCut }) => isCut).length).toBeGreaterThan(40);
    expect(cramped.length / takes.length).toBeLessThan(0.05);
  });
});

describe('Shelter', () => {
  const person = (id, x, more = {}) => ({ id, x, z: 0, fate: 'alive', health: 100, holders: 0, ...more });
  const players = [0, 1].map((id) => ({ body: 'person', id }));
  const calm = { players, people: [person(0, 0), person(1, 50)], zombies: [] };
  const hunted = { ...calm, zombies: [7, 8].map((id) => ({ id, x: 53, z: 0, prey: 1 })) };

  test('goes to the player in most danger, once the shot has had its time', () => {
    const director = new ShelterDirector();
    expect([director.follow(calm, 0).x, director.follow(hunted, 4).x, director.follow(hunted, 2).x]).toEqual([
      0, 0, 50,
    ]);
    expect(director.follow(calm, 60).x).toBe(50);
    expect(remarkOn(hunted.people[1], hunted)).toBe('has a pack in pursuit');
  });

  test('leaves a player who has gone at once, and prefers the living to one who has turned', () => {
    const director = new ShelterDirector();
    director.follow(hunted, 0);
    const turned = { ...hunted, players: [players[0], { body: 'zombie', id: 7 }] };
    expect(director.follow(turned, 6).x).toBe(0);
    expect(director.follow({ ...turned, people: [person(0, 0, { fate: 'escaped' })] }, 0).x).toBe(53);
  });
});

test('Zombie Attack! starts a night with the lines that the last one had no time for', () => {
  const tour = new SpectatorCycle();
  tour.begin([0, 1, 2, 3]);
  for (const seat of [0, 1]) tour.saw(seat);
  expect(tour.unseen.value).toEqual([2, 3]);
  tour.begin([0, 1, 3]);
  expect(tour.unseen.value).toEqual([3, 0, 1]);
  expect([tour.isDue(3, 'dawn'), tour.isDue(1, 'dawn'), tour.isDue(1, 'dawn')]).toEqual([false, true, false]);
});

test('a timer is spoken of only twice as it runs down', () => {
  const said = Array.from({ length: 45 }, (_, gone) => timerWarning(45 - gone, 44 - gone));
  expect(said.filter(Boolean)).toEqual(['30 seconds left.', '10 seconds left.']);
});
