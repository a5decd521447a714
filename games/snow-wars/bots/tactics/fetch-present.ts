// Head for the nearest present: at the start, and again only after he dies or his target does. He gives up once he
// has its buff, or someone else has taken it.
import type { Mind, Tactic } from '../mind.ts';
import type { Moment } from '../senses.ts';

const isAway = ({ noticed }: Moment, present: number): boolean =>
  noticed.tick <= noticed.scene.presentsAwayUntil[present]!;

export function fetchPresent({ chart: { field, paths } }: Mind): Tactic {
  let life: number | undefined;
  let wanted: { present: number; since: number } | undefined;

  function nearest(moment: Moment): typeof wanted {
    const walks = field.presents.map((present, index) =>
      isAway(moment, index) ? Number.POSITIVE_INFINITY : paths.metresBetween(moment.own, present),
    );
    const least = Math.min(...walks);
    return Number.isFinite(least) ? { present: walks.indexOf(least), since: moment.tick } : undefined;
  }

  return (moment) => {
    const { own, hasTargetDied } = moment;
    if (life !== own.spawnedAt) wanted = own.buffs.length ? undefined : nearest(moment);
    else if (hasTargetDied) wanted = nearest(moment);
    life = own.spawnedAt;
    if (!wanted) return undefined;
    const { present, since } = wanted;
    if (isAway(moment, present) || own.buffs.some(({ givenAt }) => givenAt > since)) wanted = undefined;
    return wanted && { tactic: 'fetch present', way: field.presents[present]!, haste: 'hurry' };
  };
}
