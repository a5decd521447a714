// What will be played next. The host changes it, and everyone else sees it change.
import type { VNode } from 'preact';
import { catalog } from '../../catalog/catalog.ts';
import type { Plan, Request } from '../../protocol/messages.ts';
import type { BotLevel } from '../../sim/bot.ts';
import type { Game, Range } from '../../sim/game.ts';
import { type Choices, canShareDevice, playersIn } from '../../sim/settings.ts';
import { type SettingValue, settingsIn } from '../../sim/tuning.ts';

type Offers<Value> = readonly (readonly [value: Value, caption: string])[];

const LEVELS: Offers<BotLevel> = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['hard', 'Hard'],
];

/** A row with one offer is no choice, and is left out. */
function Row<Value>(props: {
  label: string;
  offers: Offers<Value>;
  value: Value;
  suggestion?: { value: Value; why: string };
  onPick(value: Value): void;
}): VNode | null {
  const { label, offers, value, suggestion, onPick } = props;
  if (offers.length < 2) return null;
  return (
    <div
      class="choice"
      role="radiogroup"
      aria-label={label}
      data-chosen={offers.find(([offer]) => offer === value)?.[1]}
    >
      <span>{label}</span>
      <div>
        {offers.map(([offer, caption]) => (
          <label key={caption}>
            <input type="radio" name={label} checked={offer === value} onChange={() => onPick(offer)} />
            <span>{caption}</span>
          </label>
        ))}
      </div>
      {suggestion && suggestion.value !== value && (
        <small>
          {String(suggestion.value)} is suggested {suggestion.why}.
        </small>
      )}
    </div>
  );
}

/** Every count of a small game, and round ones of a large game. */
function seatOffers({ min, max }: Range, chosen: number): Offers<number> {
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const isRound = (count: number): boolean => count % (count <= 8 ? 2 : count <= 16 ? 4 : 8) === 0;
  return counts.filter((count) => max <= 8 || isRound(count) || count === chosen).map((count) => [count, `${count}`]);
}

interface Props {
  plan: Plan;
  game: Game;
  isHost: boolean;
  /** A solo room has only the one game. */
  isSolo: boolean;
  ask(request: Request): void;
}

export function PlanForm({ plan, game, isHost, isSolo, ask }: Props): VNode {
  const { choices } = plan;
  const replan = (changes: Partial<Omit<Plan, 'choices'>> & { choices?: Choices }): void =>
    ask({ type: 'plan', plan: { ...plan, ...changes } });
  const change = (changes: Choices): void => replan({ choices: { ...choices, ...changes } });
  const maps = game.modes.find(({ id }) => id === choices.mode)!.maps;
  const devices: Offers<boolean> = [
    [false, 'A device each'],
    [true, isSolo ? 'This device, in turn' : "The host's, in turn"],
  ];
  const offered = settingsIn(game.tuning).filter(
    ([, { label, mode = choices.mode }]) => label && mode === choices.mode,
  );

  return (
    <fieldset class="plan" disabled={!isHost} aria-label="Options">
      <Row
        label="Game"
        offers={isSolo ? [] : catalog.map(({ id, name }) => [id, name])}
        value={plan.game}
        onPick={(id) => replan({ game: id, choices: {} })}
      />
      <Row
        label="Mode"
        offers={game.modes.map(({ id, name }) => [id, name])}
        value={choices.mode}
        onPick={(mode) => replan({ choices: { mode, tuning: choices.tuning } })}
      />
      <Row
        label="Map"
        offers={maps.map((id) => [id, game.maps[id]!.name])}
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
      {offered.map(([key, { label, offers = [], initial, suggest }]) => (
        <Row<SettingValue>
          key={key}
          label={label!}
          offers={offers}
          value={choices.tuning[key] ?? initial}
          suggestion={suggest && { value: suggest(choices.players), why: `for ${choices.players} players` }}
          onPick={(value) => change({ tuning: { ...choices.tuning, [key]: value } })}
        />
      ))}
    </fieldset>
  );
}
