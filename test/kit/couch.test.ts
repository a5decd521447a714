import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withoutMusic } from '../../src/kit/audio/mixer.ts';
import { claimsAfter } from '../../src/web/couch/pad-claims.ts';
import { readCouch } from '../../src/web/couch/stored.ts';

const pad = (index, model = 'Pad', pressed = []) => ({ index, model, pressed, isActive: pressed.length > 0 });
const held = (index, model = 'Pad') => ({ index, model, isPlugged: true });
const lost = (index, model = 'Pad') => ({ index, model, isPlugged: false });

test('of two pads of one model, only the unplugged one is waited for, and an idle spare is not taken for it', () => {
  const pads = [pad(1), pad(2)];
  expect(claimsAfter([undefined, held(0), held(1)], pads, [0, 1, 2])).toEqual([undefined, lost(0), held(1)]);
});

test('pads that come back find their own players: by index, or else by model', () => {
  expect(claimsAfter([undefined, lost(1), lost(0)], [pad(0), pad(1)], [])).toEqual([undefined, held(1), held(0)]);
  const pads = [pad(0, 'Other'), pad(3)];
  expect(claimsAfter([lost(1, 'Other'), lost(0)], pads, [])).toEqual([held(0, 'Other'), held(3)]);
});

test('any spare pad takes a waiting seat with A, and otherwise falls to a first player who has none', () => {
  const spare = pad(2, 'Other', [0]);
  expect(claimsAfter([undefined, lost(0)], [spare], [2])).toEqual([undefined, held(2, 'Other')]);
  expect(claimsAfter([undefined, held(0)], [pad(0), spare], [0, 2])).toEqual([held(2, 'Other'), held(0)]);
});

test('the players of a screen, stored in format 1, come back to that room only, waiting for their pads', () => {
  const stored = JSON.parse(readFileSync('test/samples/browser/couch-1.json', 'utf8'))['rumpus.couch'];
  expect(readCouch(stored, 'BRWN 0')).toEqual([{ name: '' }, { ...stored.players[1], pad: lost(1) }]);
  for (const other of [{ ...stored, stay: 'GRNT 0' }, { ...stored, players: 7 }, null, 'text'])
    expect(readCouch(other, 'BRWN 0')).toEqual([]);
});

test('a second pane plays its effects, and leaves the music to the first', () => {
  const gains = {};
  const mixer = { channel: (bus) => ({ play: (_, { gain }) => Object.assign(gains, { [bus]: gain }) }) };
  for (const bus of ['music', 'effects']) withoutMusic(mixer).channel(bus).play([], { gain: 0.5 });
  expect(gains).toEqual({ music: 0, effects: 0.3 });
});
