// The podium's awards: who has the highest totals in the columns of the evening's results.
import type { Award } from '../protocol/status.ts';

const MAX_AWARDS = 4;

export type Figure = Omit<Award, 'member'>;

const isAlike = (a: Figure, b: Figure): boolean => a.game === b.game && a.label === b.label;

export function addFigures(totals: readonly Figure[] = [], more: readonly Figure[] = []): Figure[] {
  const sums = totals.map((each) => ({
    ...each,
    value: each.value + (more.find((other) => isAlike(each, other))?.value ?? 0),
  }));
  return [...sums, ...more.filter((each) => !totals.some((other) => isAlike(each, other)))];
}

/** A tie earns nothing. The clearest leads come first, and nobody gets a second award before all have had one. */
export function awardsAmong(rows: readonly { member: number; figures?: Figure[] }[]): Award[] {
  const all = rows.flatMap(({ member, figures = [] }) => figures.map((figure) => ({ member, ...figure })));
  const unclaimed = new Set(all);
  const leads: { award: Award; lead: number }[] = [];
  for (const figure of unclaimed) {
    const column = all.filter((each) => isAlike(each, figure)).sort((a, b) => b.value - a.value);
    for (const each of column) unclaimed.delete(each);
    const [best, second = 0] = [column[0]!, column[1]?.value];
    if (best.value > Math.max(0, second)) leads.push({ award: best, lead: 1 - second / best.value });
  }
  const awards = leads.sort((a, b) => b.lead - a.lead).map(({ award }) => award);
  const earlier = (award: Award): number =>
    awards.slice(0, awards.indexOf(award)).filter(({ member }) => member === award.member).length;
  return awards.toSorted((a, b) => earlier(a) - earlier(b)).slice(0, MAX_AWARDS);
}
