// The costliest maps known for each game: those just within its limits, and those that only its limits keep out.
import { MAX_RAISED_SQUARE_METRES, MAX_SOLIDS_TOGETHER } from '../../games/crown-chase/rules/map-check.ts';
import { fileSchema as stageForm } from '../../games/crown-chase/rules/map-file.ts';
import { MAX_SQUARES_ACROSS } from '../../games/king-of-the-apocalypse/rules/map-file.ts';
import { MAX_FENCE_METRES } from '../../games/shelter/rules/map-check.ts';
import { fileSchema as townForm } from '../../games/shelter/rules/map-file.ts';
import { MAX_SOLIDS_TOGETHER as MAX_ON_FIELD } from '../../games/snow-wars/rules/field.ts';
import { fileSchema as fieldForm } from '../../games/snow-wars/rules/map-file.ts';
import { outlineOf } from '../../src/engine/files/outline.ts';
import { streamOf } from '../../src/engine/random.ts';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function builder(form, game) {
  const [fields, chance] = [outlineOf(form).properties, streamOf(1)];
  const side = fields.width.maximum;
  return {
    head: { format: 1, game, name: 'Extreme', width: side, depth: side },
    side,
    fill: (list, make, others = 0) => times(fields[list].maxItems - others, make),
    /** Along either axis, it is from `near` to `far` parts of the way from the middle to the edge. */
    spot(near = 0, far = 0.95) {
      const along = () => (chance() < 0.5 ? -side : side) * (near + chance() * (far - near)) * 0.5;
      return { x: along(), z: along() };
    },
    /** In rows of heaps across the north, each of `size` things. */
    heaped(index, size, metres) {
      const [heap, across] = [Math.floor(index / size), Math.floor(side / metres)];
      const along = (place) => (place + 0.5) * metres - side / 2;
      return { x: along(heap % across), z: along(Math.floor(heap / across)), turn: (index * 7) % 360 };
    },
  };
}

function stages() {
  const { head, side, fill, spot, heaped } = builder(stageForm, 'crown-chase');
  const needed = [0, 5, -5].map((x) => ({ kind: x ? 'vanity' : 'pedestal', x, z: 0 }));
  const stage = (parts) => ({ ...head, startRadius: 2, props: needed, ...parts });
  const props = (make) => [...needed, ...fill('props', make, needed.length)];
  const heaps = (size) => props((index) => ({ kind: 'lounger', ...heaped(index, size, 10), y: (index % 8) * 2.4 }));
  const storeys = (count, width) =>
    times(count, (index) => ({ x: 0, z: 30, width, depth: width, height: 20 - (index % 8) * 2.3 }));
  const beside = ({ x, z }) => ({ x, z, to: { x: x * 0.9, z } });
  const tower = storeys(MAX_SOLIDS_TOGETHER, Math.floor(Math.sqrt(MAX_RAISED_SQUARE_METRES / MAX_SOLIDS_TOGETHER)));
  return {
    within: [
      stage({
        props: props(() => ({ kind: 'bag', ...spot(0.15) })),
        walls: fill('walls', () => beside(spot(0.15))),
        decks: fill('decks', () => ({ ...spot(0.3), width: 4.5, depth: 4.5, height: 0.3 })),
        stairs: fill('stairs', () => ({ ...spot(0.3), width: 3, depth: 3, height: 0.3 })),
      }),
      stage({ props: heaps(MAX_SOLIDS_TOGETHER), decks: tower }),
    ],
    beyond: [
      [stage({ decks: storeys(8, side) }), /may cover 1200 square metres, and these cover 80000/],
      [stage({ props: heaps(250) }), /247 solids are crowded round x -4\d, z -4\d, and the limit is 14/],
    ],
  };
}

function fields() {
  const { head, side, fill, spot, heaped } = builder(fieldForm, 'snow-wars');
  const field = (parts) => ({ ...head, isTwinned: true, presents: fill('presents', () => spot(0, 0.05)), ...parts });
  const ground = {
    hills: fill('hills', () => ({ ...spot(), radius: side / 2, height: 0.1 })),
    patches: fill('patches', () => ({ kind: 'ice', ...spot(), radius: 2, to: spot() })),
  };
  const heaps = (size) =>
    fill('props', (index) => ({ kind: 'logs', ...heaped(index, size, 13), scale: 2 - (index % size) / size }));
  return {
    within: [
      field({ ...ground, props: fill('props', () => ({ kind: 'rock', ...spot(0.15), scale: 0.5 })) }),
      field({ ...ground, props: heaps(MAX_ON_FIELD) }),
    ],
    beyond: [[field({ props: heaps(400) }), /400 solids are crowded/]],
  };
}

function towns() {
  const { head, side, fill, spot } = builder(townForm, 'shelter');
  const home = { name: 'Home', z: 0, gate: 'south', residents: Array(8).fill('scavenger') };
  const shop = { supply: 'fuel', loads: 999 };
  const fence = { x: -side / 2, z: -side / 2, to: { x: side / 2, z: -side * 0.1 } };
  const town = (fences) => ({
    ...head,
    shelters: fill('shelters', (index) => ({ ...home, x: (index - 2.5) * side * 0.15 })),
    shops: fill('shops', (index) => ({ ...shop, x: (index / 30 - 0.48) * side, z: side * (index % 2 ? 0.48 : 0.43) })),
    busStop: { x: 0, z: 15 },
    graves: fill('graves', () => ({ x: spot().x, z: 18 })),
    loners: fill('loners', () => ({ x: spot().x, z: -15, trade: 'doctor' })),
    houses: fill('houses', () => ({ ...spot(0.25, 0.75), width: 8, depth: 8 })),
    props: fill('props', () => ({ kind: 'car', ...spot(0.25, 0.75) })),
    fences: times(fences, () => fence),
  });
  return {
    within: [town(Math.floor(MAX_FENCE_METRES / (side * 1.08)))],
    beyond: [[town(100), /fences may be 3000 m long in all/]],
  };
}

function boards() {
  function board(across, filling) {
    const rows = times(across, (row) =>
      times(across, (column) => (row % 4 === 2 && column % 4 === 2 ? 't' : filling)).join(''),
    );
    rows[0] = 'A.aaaaa'.padEnd(across, '.');
    rows[across - 1] = 'eeeeer.E'.padStart(across, '.');
    return { format: 1, game: 'king-of-the-apocalypse', name: 'Extreme', rows };
  }
  return {
    within: [...'.or'].map((filling) => board(MAX_SQUARES_ACROSS, filling)),
    beyond: [[board(MAX_SQUARES_ACROSS + 1, '.'), /at most 64 by 64/]],
  };
}

/** By game. Each map that is `beyond` the limits comes with what its refusal should say. */
export const extremeMaps = () => ({
  'crown-chase': stages(),
  'snow-wars': fields(),
  shelter: towns(),
  'king-of-the-apocalypse': boards(),
});
