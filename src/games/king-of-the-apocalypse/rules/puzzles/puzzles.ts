// The puzzles, in the order in which they are played. The first few are the tutorial.
import firstLight from './first-light.json' with { type: 'json' };

export const PUZZLES = { 'first-light': firstLight };
