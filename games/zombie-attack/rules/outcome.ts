// The last line standing wins, or the strongest at the final dawn. Alone, you win by seeing that dawn.
import type { Outcome } from '../../../src/engine/game.ts';
import type { Stock } from './plan.ts';
import { type Camp, isOut, type State } from './state.ts';

/** A line's strength is its people's evasion, the strength of their hands and their kills, all added up. */
export const strengthOf = ({ people }: Pick<Stock, 'people'>): number =>
  people.reduce(
    (sum, { evasion, leftStrength, rightStrength, kills }) => sum + evasion + leftStrength + rightStrength + kills,
    0,
  );

/** Of lines that fall on the same night, the one that killed most that night leads, and then the stronger at dusk. */
const leadOf = (one: Camp, other: Camp): number =>
  one.nightsSurvived - other.nightsSurvived ||
  strengthOf(one) - strengthOf(other) ||
  (isOut(one) ? one.lastNight!.kills - other.lastNight!.kills : 0) ||
  strengthOf(one.lastNight!.scenario) - strengthOf(other.lastNight!.scenario);

export function outcome({ phase, camps }: State): Outcome | undefined {
  if (phase !== 'over') return undefined;
  const standings = camps.map((camp, seat) => ({
    seat,
    place: 1 + camps.filter((other) => leadOf(other, camp) > 0).length,
    figures: [camp.nightsSurvived, strengthOf(camp), camp.kills],
  }));
  const hasFallenAlone = camps.length === 1 && isOut(camps[0]!);
  const total = (figure: (camp: Camp) => number): number => camps.reduce((sum, camp) => sum + figure(camp), 0);
  return {
    winners: hasFallenAlone ? [] : standings.filter(({ place }) => place === 1).map(({ seat }) => seat),
    isStalemate: false,
    columns: [{ label: 'Nights' }, { label: 'Strength' }, { label: 'Felled' }],
    standings: standings.sort((a, b) => a.place - b.place),
    metrics: {
      nightsSurvived: total(({ nightsSurvived }) => nightsSurvived),
      bitten: total(({ lost }) => lost.length),
      weaponsSpent: total(({ weaponsSpent }) => weaponsSpent),
    },
  };
}
