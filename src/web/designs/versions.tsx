// A design's versions, with the ways to get one back.
import type { VNode } from 'preact';
import { dateText } from '../../kit/designs/date-text.ts';
import type { DesignEntry, Version } from '../../kit/designs/records.ts';
import { listVersions } from '../../kit/designs/store.ts';
import { useReading } from '../../kit/designs/use-designs.ts';
import { counted, inWords } from '../../lab/words.ts';
import { Button } from '../pages/controls.tsx';
import { duplicate, restore } from './actions.ts';
import type { Act } from './row.tsx';

/** Enough to tell one version from the next: the settings that it changes, or the length of each of its lists. */
function outlineOf({ json }: Version): string {
  const { tuning, sheet, map, draft } = { ...JSON.parse(json) } as Record<string, object | undefined>;
  if (tuning) return `${counted(Object.keys(tuning).length, 'setting')} changed`;
  const lists = Object.entries(sheet ?? map ?? draft ?? {}).filter(([, list]) => Array.isArray(list) && list.length);
  return lists.map(([key, { length }]) => `${inWords(key)}: ${length}`).join(' · ');
}

export function Versions({ entry, act }: { entry: DesignEntry; act: Act }): VNode {
  const versions = useReading(entry.id, () => listVersions(entry.id)) ?? [];
  return (
    <ol class="designs-versions" aria-label="Versions">
      {versions.map((version) => {
        const date = dateText(version.savedAt, 'medium');
        return (
          <li key={version.version}>
            <p>
              {date} <small>{outlineOf(version)}</small>
            </p>
            {version.version === entry.head.version ? (
              <b>Current</b>
            ) : (
              <div class="designs-buttons">
                <Button
                  label="Restore"
                  onClick={() => act(restore(version).then(() => `Restored the version of ${date}.`))}
                />
                <Button
                  label="Make a copy"
                  onClick={() => act(duplicate(entry, version).then((name) => `Made ${name}.`))}
                />
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
