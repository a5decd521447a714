// The one-page rule sheet of the printed kit. Every number in it comes from the tuning.
import { tuningFor } from '../../../src/engine/tuning.ts';
import { SIDE_NAMES } from '../rules/board.ts';
import { FIGHT_DIE_SIDES } from '../rules/combat.ts';
import type { Puzzle } from '../rules/map-file.ts';
import type { Config } from '../rules/position.ts';
import type { Tuning } from '../rules/tuning.ts';
import { statsOf, UNIT_TYPES, type UnitType } from '../rules/units.ts';
import { counted, drawing, escaped, label, type Sheet } from './paper.ts';
import { type Picture, picture } from './print-art.ts';

const small = (name: Picture, size = 8): string =>
  drawing({ width: size, height: size }, picture(name, size / 2, size / 2, size));

const signed = (bonus: number): string => (bonus > 0 ? `+${bonus}` : String(bonus).replace('-', '−'));

/** Said once where the sides agree, and otherwise for each by name. */
function forSides(tuning: Tuning, say: (own: Tuning, side: number) => string | number): string {
  const said = SIDE_NAMES.map((_, side) => String(say(tuningFor(tuning, side), side)));
  return said[0] === said[1] ? said[0]! : said.map((each, side) => `${each} (${SIDE_NAMES[side]})`).join(' or ');
}

const section = (heading: string, ...paragraphs: string[]): string =>
  `<section><h2>${heading}</h2>${paragraphs.map((words) => `<p>${words}</p>`).join('')}</section>`;

/** Three squares before an action and after it. */
function example(name: string, before: (Picture | '')[], after: (Picture | '')[]): string {
  const square = 9;
  const strip = (names: (Picture | '')[], left: number): string =>
    names
      .map((name, place) => {
        const x = left + place * square;
        return `<rect class="cut" x="${x}" y=".5" width="${square}" height="${square}"/>${name && picture(name, x + square / 2, 5, square - 1)}`;
      })
      .join('');
  return drawing(
    { width: 76, height: 10 },
    label(5, 5, 3.5, name) + strip(before, 13) + label(44, 5, 4.5, '→') + strip(after, 48),
  );
}

const COLUMNS = ['points', 'movePoints', 'blockPoints', 'combatBonus', 'flameTurns', 'awayTurns'] as const;

function unitTable(config: Config): string {
  const gifts: Record<UnitType, string> = {
    ninja: 'Goes two squares for each move that it pays for, while it has no flame.',
    zombie: 'Comes back sooner after a defeat.',
    dragon: 'Is hard to beat in a fight.',
    wizard: `May stand still and move a block up to ${forSides(config.tuning, (own) => counted(own.telekinesisSquares, 'step'))} away, one square in any direction.`,
    robot: 'Shifts blocks cheaply.',
  };
  const rows = UNIT_TYPES.map((type) => {
    const numbers = COLUMNS.map((key) =>
      forSides(config.tuning, (_, side) => (key === 'combatBonus' ? signed : String)(statsOf(type, config, side)[key])),
    );
    return `<tr><th>${small(`${type}-0`, 7)}${small(`${type}-1`, 7)} ${type}</th>${numbers.map((number) => `<td>${number}</td>`).join('')}<td>${gifts[type]}</td></tr>`;
  });
  const headings = [
    'Unit',
    'Points a turn',
    'Cost of a move',
    'Cost of a block',
    'Fight bonus',
    'Flame turns',
    'Turns missed',
    'Gift',
  ];
  return `<table><thead><tr>${headings.map((words) => `<th>${words}</th>`).join('')}</tr></thead><tbody>${rows.join('')}</tbody></table>`;
}

const diceOf = (tuning: Tuning): string => forSides(tuning, ({ dice, dieSides }) => `${dice}d${dieSides}`);

function setUp(tuning: Tuning): string {
  const dieSides = Math.min(...SIDE_NAMES.map((_, side) => tuningFor(tuning, side).dieSides));
  const standIn =
    dieSides < FIGHT_DIE_SIDES
      ? ` A d${FIGHT_DIE_SIDES} will do for a d${dieSides}: roll again above ${dieSides}.`
      : '';
  return section(
    'Set up',
    `Put each unit and block on its faint picture. You need ${diceOf(tuning)}, and a d${FIGHT_DIE_SIDES} each.${standIn}`,
    `Toss a coin to see who goes first. The very first turn rolls only ${forSides(tuning, (own) => `${own.openingDice}d${own.dieSides}`)}.`,
  );
}

function setUpPuzzle({ brief, dice, fightDice, units }: Puzzle): string {
  const flames = units.flatMap(({ type, flame, row, column }) =>
    flame ? [`The ${type} at row ${row}, column ${column} has ${counted(flame, 'turn')} of flame.`] : [],
  );
  return section(
    'This puzzle',
    escaped(brief),
    `Only Atlantis moves. Roll nothing: its turns have ${dice.map((turn) => turn.reduce((sum, die) => sum + die)).join(', then ')} points.
    Fights are ${fightDice[0]} against ${fightDice[1]}, and a tie is lost. ${flames.join(' ')}`,
  );
}

function ruleSections({ map: { puzzle }, tuning }: Config): string[] {
  const { turnsEach, fights } = tuning;
  return [
    section(
      'How to win',
      `Bring a unit with a flame beside the enemy base. “Beside” is north, east, south or west.${puzzle ? '' : ` After ${counted(turnsEach, 'turn')} each, it is a stalemate.`}`,
    ),
    puzzle ? setUpPuzzle(puzzle) : setUp(tuning),
    section(
      'Your turn',
      '<b>1. Return.</b> Bring back your units on “Returns next turn”, then move your other waiting units one box on.',
      `<b>2. Act.</b> Roll ${diceOf(tuning)} action points and spend them on your units in any order, each up to its own limit. Unspent points are lost.`,
      '<b>3. Burn.</b> Move each of your flame counters down by one. Below 1, the flame is out.',
    ),
    section(
      'Moves and blocks',
      '<b>Move</b> one square north, east, south or west. Ruins, blocks, units, torches, bases and the edge stop you.',
      '<b>Push or pull</b> a block beside you: you and the block both go one square along the line that joins you, if the square entered is free. No block may rest on a respawn point.',
      example('Push', ['robot-0', 'block', ''], ['', 'robot-0', 'block']) +
        example('Pull', ['', 'robot-0', 'block'], ['robot-0', 'block', '']),
    ),
    section(
      'Flames and torches',
      'A unit beside its own base, or beside a torch of its own colour, takes a full flame for free: after its action, or at the start of your turn. Put a counter on the highest number of its track.',
      'A carrier who steps beside any other torch, unlit or enemy, puts your marker on it and renews the flame. A unit with no flame cannot change a torch.',
    ),
    section(
      'Fights',
      `When your action leaves your unit beside an enemy${fights === 'diagonals' ? ', or diagonal to one' : ''}, they fight, before any flame, torch or victory. Each rolls a d${FIGHT_DIE_SIDES} and adds its bonus. The higher wins; roll again on a tie. Fight several enemies one by one.`,
      'The loser drops its flame and waits on the track for its “turns missed”. It returns on the free respawn point nearest its own base, or else on the nearest free square. Returning starts no fight.',
    ),
  ];
}

const KEY: [Picture, string][] = [
  ['ruin-0', 'Ruin'],
  ['block', 'Block'],
  ['torch', 'Unlit torch'],
  ['respawn', 'Respawn point'],
  ['base-0', 'Atlantis'],
  ['base-1', 'El Dorado'],
];

export const ruleSheet = (config: Config): Sheet => ({
  title: 'Rules',
  note: 'Icons by DarkZaitzev, Delapouite and Lorc, from game-icons.net (CC BY 3.0), recoloured.',
  body: `<div class="rules">
    <div class="masthead"><h1><small>King of the</small> Apocalypse</h1>
    <p>In 2123 a meteor ends humanity. Two colonies, Atlantis and El Dorado, climb out of the Earth’s core into one ruined city. The first to carry its fire into the other’s base rules the planet.</p>
    <ul>${KEY.map(([name, words]) => `<li>${small(name, 10)}${words}</li>`).join('')}</ul></div>
    <div class="columns">${ruleSections(config).join('')}</div>${unitTable(config)}</div>`,
});
