// Head for the nearest present: at the start, and again only after he dies or his target does. He gives up once he
// has its buff, or someone else has taken it.
import type { Mind, Tactic } from '../mind.ts';
import type { Situation } from '../perception.ts';

const isAway = ({ noticed }: Situation, present: number): boolean =>
  noticed.tick <= noticed.scene.presentsAwayUntil[present]!;

export function fetchPresent({ nav: { field, paths } }: Mind): Tactic {
  let life: number | undefined;
  let wanted: { present: number; since: number } | undefined;

  function nearest(situation: Situation): typeof wanted {
    const walks = field.presents.map((present, index) =>
      isAway(situation, index) ? Number.POSITIVE_INFINITY : paths.metresBetween(situation.own, present),
    );
    const min = Math.min(...walks);
    return Number.isFinite(min) ? { present: walks.indexOf(min), since: situation.tick } : undefined;
  }

  return (situation) => {
    const { own, hasTargetDied } = situation;
    if (life !== own.spawnedAt) wanted = own.buffs.length ? undefined : nearest(situation);
    else if (hasTargetDied) wanted = nearest(situation);
    life = own.spawnedAt;
    if (!wanted) return undefined;
    const { present, since } = wanted;
    if (isAway(situation, present) || own.buffs.some(({ givenAt }) => givenAt > since)) wanted = undefined;
    return wanted && { tactic: 'fetch present', way: field.presents[present]!, haste: 'hurry' };
  };
}
