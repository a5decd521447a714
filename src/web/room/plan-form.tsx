// What will be played next. The host changes it, and everyone else sees it change.
import type { VNode } from 'preact';
import type { BotLevel } from '../../engine/bot.ts';
import type { Game, Range } from '../../engine/game.ts';
import { type Choices, canShareDevice, playersIn } from '../../engine/settings.ts';
import { type SettingValue, settingsIn } from '../../engine/tuning.ts';
import type { PlanChanges } from '../../protocol/messages.ts';
import type { RoomStatus } from '../../protocol/status.ts';
import type { Session } from '../session.ts';
import { useSolved } from '../solo/use-solved.ts';
import { type Offers, Row } from './choice-row.tsx';

const LEVELS: Offers<BotLevel> = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['hard', 'Hard'],
];

/** Every count of a small game, and round ones of a large game. */
function seatOffers({ min, max }: Range, chosen: number): Offers<number> {
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const isRound = (count: number): boolean => count % (count <= 8 ? 2 : count <= 16 ? 4 : 8) === 0;
  return counts.filter((count) => max <= 8 || isRound(count) || count === chosen).map((count) => [count, `${count}`]);
}

const WARM_UPS: Offers<boolean> = [
  [true, 'Before a new game'],
  [false, 'Never'],
];

const TABLES: Offers<boolean> = [
  [false, 'Enough for all'],
  [true, 'One, in turns'],
];

export function PlanForm({ session, status, game }: { session: Session; status: RoomStatus; game: Game }): VNode {
  const { plan, evening, members } = status;
  const { choices } = plan;
  const { client } = session;
  // A solo room has only the one game.
  const isSolo = !session.code;
  const design = session.design.value?.game === plan.game ? session.design.value : undefined;
  const custom = plan.isCustom ? design : undefined;
  const replan = (changes: Omit<PlanChanges, 'game'>): void =>
    client.ask({ type: 'options', changes: { ...changes, game: plan.game } });
  const change = (changes: Choices): void => replan({ choices: changes });
  const maps = game.modes.find(({ id }) => id === choices.mode)!.maps;
  const solved = useSolved(game.id);
  const devices: Offers<boolean> = [
    [false, 'A device each'],
    [true, isSolo ? 'This device, in turn' : "The host's, in turn"],
  ];
  const offered = settingsIn(game.tuning).filter(
    ([, { label, mode = choices.mode }]) => label && mode === choices.mode,
  );

  return (
    <fieldset class="plan" disabled={!session.isHost.value} aria-label="Options">
      <Row<boolean>
        label="Version"
        offers={
          design
            ? [
                [false, 'Standard'],
                [true, design.name],
              ]
            : []
        }
        value={plan.isCustom}
        onPick={(isCustom) => replan({ isCustom })}
      />
      <Row
        label="Mode"
        offers={game.modes.map(({ id, name }) => [id, name])}
        value={choices.mode}
        onPick={(mode) => change({ mode })}
      />
      <Row
        label="Map"
        offers={custom?.map ? [] : maps.map((id) => [id, game.maps[id]!.name + (solved.includes(id) ? ' ✓' : '')])}
        value={choices.map}
        onPick={(map) => change({ map })}
      />
      <Row
        label="Seats"
        offers={seatOffers(playersIn(game, choices.mode), choices.players)}
        value={choices.players}
        onPick={(players) => change({ players })}
      />
      <Row
        label="Tables"
        offers={plan.isOneTable || (members.length > choices.players && !plan.sharesDevice) ? TABLES : []}
        value={plan.isOneTable}
        onPick={(isOneTable) => replan({ isOneTable })}
      />
      <Row
        label="Play on"
        offers={canShareDevice(game, choices) ? devices : []}
        value={plan.sharesDevice}
        onPick={(sharesDevice) => replan({ sharesDevice })}
      />
      <Row
        label="Bots"
        offers={plan.sharesDevice || choices.players === 1 ? [] : LEVELS}
        value={plan.level}
        onPick={(level) => replan({ level })}
      />
      <Row
        label="Guest bot"
        offers={plan.sharesDevice ? [] : [['', 'None'], ...(status.bots ?? []).map((name) => [name, name] as const)]}
        value={plan.bot ?? ''}
        onPick={(bot) => replan({ bot })}
      />
      {offered.map(([key, { label, offers = [], initial, suggest }]) => (
        <Row<SettingValue>
          key={key}
          label={label!}
          offers={offers}
          value={choices.tuning[key] ?? custom?.tuning?.[key] ?? initial}
          suggestion={suggest && { value: suggest(choices.players), why: `for ${choices.players} players` }}
          onPick={(value) => change({ tuning: { [key]: value } })}
        />
      ))}
      <Row
        label="Warm-up"
        offers={isSolo || !session.isHost.value ? [] : WARM_UPS}
        value={evening.warmsUp}
        onPick={(warmsUp) => client.ask({ type: 'evening', warmsUp })}
      />
    </fieldset>
  );
}
