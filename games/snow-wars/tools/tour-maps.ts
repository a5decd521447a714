// The small fields of the tour's first challenges.
const HEADER = { format: 1, game: 'snow-wars', isTwinned: true };

export const BACK_GARDEN = {
  ...{ ...HEADER, name: 'Back Garden', width: 30, depth: 22 },
  bases: [{ x: -8, z: 0 }],
  props: [
    { kind: 'cabin', x: -4, z: -8.4 },
    { kind: 'pine', x: -13.5, z: 9.5, scale: 1.2 },
    { kind: 'lamp', x: 1, z: -8 },
    { kind: 'logs', x: -12.5, z: -10 },
  ],
};

export const PLAYGROUND = {
  ...{ ...HEADER, name: 'Playground', theme: 'sunset', width: 40, depth: 28 },
  bases: [{ x: -15, z: 0 }],
  hills: [{ x: -6, z: 10, radius: 7, height: 1.5 }],
  props: [
    { kind: 'wall', x: -6, z: -5, turn: 70 },
    { kind: 'igloo', x: -17, z: -11, turn: 45 },
    { kind: 'pine', x: -18, z: 12, scale: 1.2 },
    { kind: 'iceBlock', x: 0, z: 8, turn: 30 },
  ],
  presents: [{ x: -9, z: 1 }],
};

/** Twelve presents on a lap of about 120 m. */
export const RACE_TRACK = {
  ...{ ...HEADER, name: 'Race Track', theme: 'thaw', width: 56, depth: 40 },
  patches: [{ kind: 'water', x: 0, z: 0, radius: 5, to: { x: 8, z: 0 } }],
  props: [-22, -11, 0, 11, 22].map((x) => ({ kind: 'blossom', x, z: -18 })),
  presents: [
    { x: -23, z: 0 },
    { x: -20, z: -9 },
    { x: -11, z: -13 },
    { x: 0, z: -14 },
    { x: 11, z: -13 },
    { x: 20, z: -9 },
  ],
};
