// A puzzle's dice on one line: "2 2, 3 2" is two turns of two dice each.

export const DICE_TEXT = /^\s*[1-6](\s+[1-6]){0,3}(\s*,\s*[1-6](\s+[1-6]){0,3}){0,9}\s*$/;

export const DICE_EXPECTED = 'expected up to four dice a turn, with commas between up to ten turns, such as "2 2, 3 2"';

export const diceText = (dice: readonly (readonly number[])[]): string => dice.map((turn) => turn.join(' ')).join(', ');

export const diceIn = (text: string): number[][] => text.split(',').map((turn) => turn.trim().split(/\s+/).map(Number));
