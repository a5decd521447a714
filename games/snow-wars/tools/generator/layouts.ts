// The kinds of field that the generator knows. Each has one idea, and places the presents that its fights are over.
import { pick } from '../../../../src/engine/random.ts';
import type { FieldMap } from '../../rules/map-file.ts';
import type { PropKind } from '../../rules/props.ts';
import { around, MIDDLE, type Site } from './site.ts';

export interface Layout {
  /** The last word of its name. */
  nouns: readonly string[];
  themes: readonly FieldMap['theme'][];
  /** What is scattered over the rest of the field, and how many to each half. */
  cover: readonly [kinds: readonly PropKind[], count: number];
  lay(site: Site): void;
}

/** A river splits the field, so every attack goes through a crossing. */
function river(site: Site): void {
  const [bridge, bend] = [site.between(11, 15), site.between(-6, 6)];
  const end = { x: bend, z: site.depth / 2 + 2 };
  site.patch('water', MIDDLE, 2.5, { x: 0, z: bridge + 4 });
  site.patch('water', { x: 0, z: bridge + 4 }, 2.5, end);
  const ford = pick(site.random, ['stone', 'ice'] as const);
  site.patch(ford, MIDDLE, ford === 'ice' ? 5 : 4, { x: -4, z: 0 });
  if (ford === 'stone') site.prop('archway', MIDDLE, 90);
  site.prop('bridge', { x: 0, z: bridge }, 90);
  site.present({ x: 0, z: bridge });
  site.present(MIDDLE);
  site.prop('lookout', { x: -11, z: -bridge + site.between(-2, 2) }, 90);
  site.offer('wall', { x: -10, z: bridge - 2 }, 90);
}

/** The middle is a sheet of ice, where nobody regrows or stops quickly. */
function lake(site: Site): void {
  const radius = site.between(13, 16);
  site.patch('ice', MIDDLE, radius, { x: 0, z: site.between(0, 12) });
  const [bearing, heading] = [site.between(-30, 30), site.between(70, 110)];
  const ship = around(bearing, 6.5);
  site.prop('ship', ship, bearing + heading);
  site.present(around(bearing + heading, -1.5, ship));
  site.patch('water', around(site.between(-20, 20), radius + 3), site.between(2, 3));
  site.offer('lighthouse', { x: -radius - 2, z: site.depth / 2 - 5 });
  for (const turn of [60, 100, 140]) site.offer('iceBlock', around(bearing + turn, radius - 3), turn);
}

/** One hill has all the presents, and whoever holds it sees everyone coming. */
function peak(site: Site): void {
  const turn = site.between(0, 90);
  site.hill(MIDDLE, site.between(20, 24), site.between(5, 7));
  site.patch('stone', MIDDLE, 4.5);
  site.prop(pick(site.random, ['crystal', 'greatTree'] as const), MIDDLE, 0, 1.2);
  site.present(around(turn, 5));
  for (const quarter of [0, 90]) {
    site.prop('crystal', around(turn + quarter + 45, 9), turn);
    site.offer('boulder', around(turn + quarter, 14.5));
  }
  site.patch('water', { x: -site.width / 2 + 3, z: site.depth / 2 - 3 }, 3.5);
}

/** Houses round a square make short lines of sight, and paving gives no snow back. */
function village(site: Site): void {
  const [square, turn] = [site.between(8, 9.5), site.between(0, 60)];
  site.patch('stone', MIDDLE, square);
  site.prop('clockTower', MIDDLE);
  site.present({ x: 0, z: 4 });
  for (const bearing of [turn, turn + 60, turn + 120]) {
    site.patch('stone', around(bearing + 30, square), 2, around(bearing + 30, square + 11));
    site.offer('cabin', around(bearing, square + 5.5), bearing + 180);
    site.offer('stall', around(bearing, square - 1.5), bearing);
    site.offer('lamp', around(bearing + 22, square + 10));
  }
  site.present(around(turn + 30, square + 5));
}

/** Streams cut the field into four. Bridges join the parts, and a sprinter can jump. */
function islands(site: Site): void {
  const turn = site.between(-8, 8);
  site.patch('water', MIDDLE, site.between(4, 6));
  for (const bearing of [turn + 45, turn + 135]) {
    const bridge = around(bearing, site.between(12, 17));
    site.patch('water', MIDDLE, 1.5, around(bearing, 46));
    site.prop('bridge', bridge, bearing + 90);
    site.present(bridge);
  }
  site.offer('windmill', { x: site.between(-3, 3), z: site.depth / 2 - 5 }, 180);
}

/** A thick wood round a glade, where enemies meet at a few paces. */
function wood(site: Site): void {
  const turn = site.between(0, 180);
  site.hill(MIDDLE, 11, 1.5);
  site.prop('greatTree', MIDDLE);
  site.present(around(turn, 5));
  site.present(around(turn + 90, 15));
  site.patch('water', { x: site.between(-14, 14), z: site.depth / 2 - 1 }, 4);
}

/** Two forts face each other over open ground, so there is a long way to go under fire. */
function forts(site: Site): void {
  const fort = { x: -site.between(10, 12), z: pick(site.random, [-1, 1]) * site.between(7, 10) };
  site.prop('lookout', fort, 90);
  site.present({ x: fort.x - 0.5, z: fort.z });
  site.present(MIDDLE);
  for (const bearing of [20, 160]) site.offer('wall', around(bearing, 7.5, fort), bearing);
  site.offer('igloo', { x: fort.x - 2, z: -fort.z * 1.3 }, 90);
  site.patch('ice', MIDDLE, site.between(3, 5));
  site.patch('water', { x: 0, z: site.depth / 2 }, 5);
}

export const LAYOUTS: readonly Layout[] = [
  {
    nouns: ['Crossing', 'Ford', 'Bridges'],
    themes: ['noon', 'dawn', 'thaw'],
    cover: [['pine', 'pine', 'wall', 'boulder', 'logs'], 9],
    lay: river,
  },
  {
    nouns: ['Bay', 'Lake', 'Sound'],
    themes: ['sunset', 'aurora', 'noon'],
    cover: [['logs', 'iceBlock', 'lamp', 'boulder'], 7],
    lay: lake,
  },
  {
    nouns: ['Summit', 'Fell', 'Heights'],
    themes: ['aurora', 'sunset', 'dawn'],
    cover: [['crystal', 'rock', 'boulder', 'pine'], 7],
    lay: peak,
  },
  {
    nouns: ['Square', 'Fair', 'Village'],
    themes: ['night', 'sunset'],
    cover: [['stall', 'lamp', 'pine', 'logs'], 7],
    lay: village,
  },
  {
    nouns: ['Marsh', 'Brooks', 'Meadows'],
    themes: ['thaw', 'dawn'],
    cover: [['blossom', 'blossom', 'rock', 'boulder'], 9],
    lay: islands,
  },
  {
    nouns: ['Wood', 'Glade', 'Thicket'],
    themes: ['dawn', 'night', 'noon'],
    cover: [['pine', 'pine', 'pine', 'pine', 'logs', 'lamp'], 22],
    lay: wood,
  },
  {
    nouns: ['Forts', 'Ramparts', 'Field'],
    themes: ['noon', 'sunset', 'aurora'],
    cover: [['wall', 'rock', 'pine'], 5],
    lay: forts,
  },
];
