// Every setting of a game, from its tuning table: in groups, with a search, and with those that are changed marked.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/game.ts';
import { type Setting, type SettingValue, settingsWithSides, splitKey } from '../../engine/tuning.ts';
import { inWords } from '../../lab/words.ts';
import type { Tuning } from '../designer/contents.ts';
import { Amount, Menu } from './fields.tsx';

const ON_OR_OFF = [
  [true, 'On'],
  [false, 'Off'],
] as const;

/** All the settings for one side are in one group. */
function groupOf(key: string): string {
  const { side } = splitKey(key);
  if (side !== undefined) return `For side ${side + 1} alone`;
  return key.split('.').slice(0, -1).map(inWords).join(': ') || 'General';
}

function labelIn(key: string): string {
  const { shared, side } = splitKey(key);
  const names = shared.split('.');
  return side === undefined ? inWords(names.at(-1)!) : `Side ${side + 1}: ${names.map(inWords).join(': ')}`;
}

interface RowProps {
  name: string;
  setting: Setting;
  value: SettingValue;
  onChange(value: SettingValue): void;
}

function Row({ name, setting, value, onChange }: RowProps): VNode {
  const label = labelIn(name);
  const { initial, about, offers = ON_OR_OFF } = setting;
  return (
    <li class={value === initial ? 'lab-setting' : 'lab-setting changed'}>
      {'min' in setting ? (
        <Amount
          {...{ label, onChange }}
          value={Number(value)}
          min={setting.min}
          max={setting.max}
          isWhole={setting.isWhole}
        />
      ) : (
        <Menu
          label={label}
          value={String(value)}
          offers={offers.map(([offer, caption]) => [String(offer), caption] as const)}
          onChange={(text) => onChange(typeof initial === 'boolean' ? text === 'true' : text)}
        />
      )}
      <small>
        {about} {'min' in setting && `(${setting.min} to ${setting.max})`}
      </small>
      {value !== initial && (
        <button class="lab-link" type="button" onClick={() => onChange(initial)}>
          Changed. Reset to {String(initial)}
        </button>
      )}
    </li>
  );
}

export function RulesForm(props: { game: Game; tuning: Tuning; onChange(tuning: Tuning): void }): VNode {
  const { game, tuning, onChange } = props;
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = settingsWithSides(game.tuning).filter(([key, { about }]) =>
    words.every((word) => `${key} ${about}`.toLowerCase().includes(word)),
  );
  /** A side's own setting starts from the shared value, and is dropped when it returns to it. */
  const usualOf = (key: string, { initial }: Setting): SettingValue =>
    splitKey(key).side === undefined ? initial : (tuning[splitKey(key).shared] ?? initial);
  function set(key: string, value: SettingValue, usual: SettingValue): void {
    const { [key]: _, ...others } = tuning;
    onChange(value === usual ? others : { ...others, [key]: value });
  }
  const groups = [...new Set(found.map(([key]) => groupOf(key)))];
  const changed = Object.keys(tuning);
  return (
    <div class="lab-rules">
      <input
        class="form-search"
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {groups.map((group) => {
        const changes = changed.filter((key) => groupOf(key) === group).length;
        return (
          <details key={group} open={words.length > 0}>
            <summary>
              {group} {changes > 0 && <b class="lab-chip lopsided">{changes} changed</b>}
            </summary>
            <ul>
              {found
                .filter(([key]) => groupOf(key) === group)
                .map(([key, setting]) => (
                  <Row
                    key={key}
                    name={key}
                    setting={{ ...setting, initial: usualOf(key, setting) } as Setting}
                    value={tuning[key] ?? usualOf(key, setting)}
                    onChange={(value) => set(key, value, usualOf(key, setting))}
                  />
                ))}
            </ul>
          </details>
        );
      })}
      {!found.length && <small role="status">No rule has those words.</small>}
    </div>
  );
}
