import { expect, test } from 'vitest';
import { FileError } from '../../src/engine/files/fault.ts';
import { BitWriter } from '../../src/protocol/bits.ts';
import { join, MAX_BYTES, MAX_PART_BYTES, pack, seal, split, unseal } from '../../src/replay/container.ts';
import { jsonBytes } from '../../src/replay/json.ts';
import { openReplay } from '../support/games.ts';
import { sample, withHeader, withPart } from './forging.ts';

const [chase, run] = [sample('crown-chase'), sample('zombie-attack')];
const text = (words) => new TextEncoder().encode(words);
const headed = (change, file = chase) => withHeader(file, (header) => Object.assign(header, change(header)));
const configured = (change) => headed(({ config }) => ({ config: { ...config, ...change(config) } }));
const shaped = (field) => headed(({ realTime }) => void Object.assign(realTime.overview.fields, { field }));
const withFirstFrame = (file, change) =>
  withPart(file, 1, (block) => join(split(block, 200).map((frame, index) => (index ? frame : change(frame)))));

function understated(part) {
  new DataView(part.buffer).setUint32(0, 1000);
  return part;
}

/** A keyframe whose only field is a list that claims a billion items. */
function vastList() {
  const writer = new BitWriter();
  writer.flag(true);
  writer.unsigned(1);
  writer.flag(true);
  writer.signed(1e9);
  const overview = { kind: 'struct', fields: { cards: { kind: 'list', item: { kind: 'flag', isPress: false } } } };
  const file = headed(({ realTime }) => ({
    realTime: { ...realTime, overview },
    steps: 0,
    marks: [],
    hashes: Array(2).fill('0'.repeat(16)),
  }));
  return withPart(file, 1, () => join([writer.finish()]));
}

const zeros = pack(new Uint8Array(MAX_PART_BYTES));
const nest = (depth) => (depth ? { kind: 'optional', item: nest(depth - 1) } : { kind: 'flag', isPress: false });

test.each([
  ['an empty file', () => new Uint8Array(), 'the file is empty'],
  ['a map', () => text('{ "format": 1 }'), 'not a Rumpus replay'],
  ['a file cut off in its stamp', () => chase.subarray(0, 10), 'cut off'],
  ['a file without its last byte', () => chase.subarray(0, -1), 'cut off'],
  ['a changed byte', () => chase.with(900, chase[900] ^ 1), 'altered'],
  ['a byte too many', () => Uint8Array.of(...chase, 10), 'altered'],
  ['a newer format', () => chase.with(7, 3), 'of format 3, and this release reads up to 2'],
  ['a huge file', () => seal([new Uint8Array(MAX_BYTES)]), 'at most 32 MB'],
  ['an unknown game', () => headed(() => ({ game: 'pong\x1b[2J' })), '"pong\\u001b[2J", a game that'],
  ['an unknown mode', () => configured(() => ({ mode: 'tag' })), 'the mode "tag"'],
  ['parts that unpack past the limit', () => seal([...unseal(chase), ...Array(33).fill(zeros)]), 'past the limit'],
  ['a part that hides its size', () => seal([...unseal(chase), understated(zeros.slice())]), 'past its stated size'],
  ['too many parts', () => seal(Array(20_001).fill(pack(text('.')))), 'too many parts'],
  ['a header that is not JSON', () => withPart(chase, 0, () => text('{')), 'not JSON'],
  ['a deep header', () => withPart(chase, 0, () => text('['.repeat(1e5) + ']'.repeat(1e5))), 'nested more than 40'],
  ['a huge length', () => headed(() => ({ steps: 1e12 })), 'header.steps'],
  ['a length that its tracks have not got', () => headed(() => ({ steps: 1e6 })), 'do not fit its length'],
  ['a million players', () => configured(() => ({ players: 1e6 })), 'header.config.players'],
  ['a setting out of range', () => configured(() => ({ tuning: { matchSeconds: 1e9 } })), 'tuning.matchSeconds'],
  ['a vast map', () => configured(({ map }) => ({ map: { ...map, width: 1e9 } })), 'map.width'],
  ['a mark for nobody', () => headed(() => ({ marks: [{ step: 1, seat: 7, text: '' }] })), 'list of players'],
  ['the clock of another kind of game', () => headed(() => ({ realTime: undefined })), 'keep time'],
  ['an unknown kind of shape', () => shaped({ kind: 'wasm' }), 'header.realTime.overview'],
  ['a keyed list of flags', () => shaped({ kind: 'keyed', isTimed: false, item: nest(0) }), 'expected a struct'],
  ['a deep shape', () => shaped(nest(100)), 'nested more than 40'],
  ['a list of a billion items', vastList, 'a view cannot be read'],
  ['a view that names a prototype', () => withFirstFrame(run, () => text('[[{"__proto__":1}],0,0]')), 'not allowed'],
  ['a view of another game', () => withFirstFrame(run, () => jsonBytes([[{}], 0, 0])), 'a view'],
  [
    'a horde of a billion',
    () => withFirstFrame(run, (frame) => text(new TextDecoder().decode(frame).replace(/"count":\d+/g, '"count":1e9'))),
    'not one of its game',
  ],
])('%s is refused in one clear line', async (_, forge, words) => {
  const error = await openReplay(forge(), 'match.rumpus').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FileError);
  expect(error.message).toMatch(/^match\.rumpus: \P{Cc}+$/u);
  expect(error.message).toContain(words);
});
