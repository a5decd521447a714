// Writes a game's tuning as a page of the docs. A test compares the two, so that the page stays true.
import type { Game } from '../../src/engine/game.ts';
import { type Setting, settingsIn } from '../../src/engine/tuning.ts';

function allowedBy(setting: Setting): string {
  if ('min' in setting) return `${setting.min} to ${setting.max}${setting.isWhole ? ', whole' : ''}`;
  const values = typeof setting.initial === 'boolean' ? [true, false] : setting.offers!.map(([value]) => value);
  return values.map((value) => `\`${value}\``).join(', ');
}

export function settingsPage(name: string, { tuning }: Pick<Game, 'tuning'>): string {
  const rows = settingsIn(tuning).map(([key, setting]) => {
    const room = setting.label ? ` A room offers it as "${setting.label}".` : '';
    return `| \`${key}\`${setting.isPerSide ? ' †' : ''} | ${setting.initial} | ${allowedBy(setting)} | ${setting.about}${room} |`;
  });
  return [
    `# ${name}: settings`,
    '',
    'Change these with `--set` or a [rule file](../../docs/lab.md#rule-files). This page is written from the tuning table by',
    '`npx vitest run --project unit -u`.',
    '',
    '| Setting | Default | Allowed | Meaning |',
    '| --- | --- | --- | --- |',
    ...rows,
    '',
    ...(rows.some((row) => row.includes('†'))
      ? ['† It may be set for one side alone, with `side1.` or `side2.` before its key.', '']
      : []),
  ].join('\n');
}
