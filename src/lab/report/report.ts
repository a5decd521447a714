// A run as one HTML file.
import type { Game } from '../../engine/game.ts';
import { configure } from '../../engine/settings.ts';
import { changesBetween } from '../comparison.ts';
import type { LabPlan } from '../plan.ts';
import { labelOf } from '../words.ts';
import { captionOf, type Found, findingsOf, matchesIn } from './findings.ts';
import { htmlOf, type Tag, tag } from './markup.ts';
import { FINDINGS_STYLE, REPORT_STYLE } from './style.ts';

const titleOf = (name: string): string => `${name} in the lab`;

function headerOf(game: Game, plans: readonly LabPlan[], matches: number, name: string): Tag {
  const plan = plans[0]!;
  const changed = changesBetween(game, { ...plan, config: configure(game) }, plan)
    .filter(({ setting }) => !(setting in (plan.set ?? {})))
    .map(({ setting, b }) => `${labelOf(game, setting)} = ${b}`);
  return tag(
    'header',
    {},
    tag('h1', {}, titleOf(name)),
    tag('p', {}, captionOf(game, plan, matches)),
    tag('p', {}, `${plan.suffix === 'a' ? 'A’s rules' : 'Rules'}: ${changed.join(', ') || 'the defaults'}`),
  );
}

/** Whether this could be the report of these plans, as far as can be told before they are played. */
export const mayBeReportOf = (html: string, game: Game, plans: readonly LabPlan[], name: string): boolean =>
  html.includes(htmlOf(headerOf(game, plans, plans[0]!.matches, name)));

function digestsIn(found: Found): string[] {
  if ('exploits' in found) return [];
  if ('ablation' in found) return [found.digest];
  const runs = 'sweep' in found ? found.sweep : 'goals' in found ? [found.confirmation] : [found, found.against];
  return runs.flatMap((run) => run?.digest ?? []);
}

/** `name` is the game's, as players know it. */
export function reportOf(game: Game, plans: readonly LabPlan[], study: Found, name: string): string {
  const digests = digestsIn(study).join(' and ');
  return pageOf(
    titleOf(name),
    headerOf(game, plans, matchesIn(study), name),
    findingsOf(game, plans, study, () => (_, contents) => tag('div', { class: 'lab-odd' }, contents)),
    tag(
      'footer',
      {},
      `Bot matches show whether a game is fair and works, and cannot show that it is fun.${digests && ` Digest ${digests}.`}`,
    ),
  );
}

/** One file, which needs no script and no network. */
export function pageOf(title: string, ...contents: Tag[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
${htmlOf(tag('title', {}, title))}
<style>${REPORT_STYLE}${FINDINGS_STYLE}</style>
${htmlOf(tag('main', {}, contents))}
</html>
`;
}
