// The puzzles, in the order in which they are played. The first six are the tutorial.
import bulldozer from './bulldozer.json' with { type: 'json' };
import coldFeet from './cold-feet.json' with { type: 'json' };
import coronation from './coronation.json' with { type: 'json' };
import deadEnd from './dead-end.json' with { type: 'json' };
import firstLight from './first-light.json' with { type: 'json' };
import gifted from './gifted.json' with { type: 'json' };
import handToHand from './hand-to-hand.json' with { type: 'json' };
import heave from './heave.json' with { type: 'json' };
import lastSpark from './last-spark.json' with { type: 'json' };
import makeWay from './make-way.json' with { type: 'json' };
import passItOn from './pass-it-on.json' with { type: 'json' };
import shove from './shove.json' with { type: 'json' };
import softTarget from './soft-target.json' with { type: 'json' };

export const PUZZLES = {
  'first-light': firstLight,
  'pass-it-on': passItOn,
  shove,
  heave,
  'make-way': makeWay,
  gifted,
  'cold-feet': coldFeet,
  bulldozer,
  'hand-to-hand': handToHand,
  'last-spark': lastSpark,
  'soft-target': softTarget,
  'dead-end': deadEnd,
  coronation,
};
