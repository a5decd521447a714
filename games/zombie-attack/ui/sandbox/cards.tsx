// The fields of one person, of one group of zombies, and of the rules.
import type { JSX } from 'preact';
import { arm, isHeld } from '../../rules/combat/arming.ts';
import { MAX_WEAPONS } from '../../rules/combat/scenario.ts';
import { hindranceText } from '../../tools/story.ts';
import { GRIP_NAMES } from '../parts.tsx';
import { Choice, Field, Tool } from './controls.tsx';
import { type PersonDraft, personOf, type WeaponDraft, type ZombieDraft } from './draft.ts';
import type { EditorState } from './editor-state.ts';
import { type Faults, faultsOf } from './faults.ts';
import type { RowProps } from './line-editor.tsx';
import { WEAPON_PRESETS } from './presets.ts';
import { Thumbnail } from './thumbnail.tsx';

/** Returns the props of a Field for each key of `typed`. */
const binder =
  <Typed,>(typed: Typed, faults: Faults, change: (changes: Partial<Typed>, field: string) => void, prefix = '') =>
  (key: keyof Typed & string) => ({
    value: typed[key] as string,
    fault: faults[prefix + key],
    set: (text: string): void => change({ [key]: text } as Partial<Typed>, prefix + key),
  });

const ARMING_KEYS = ['leftStrength', 'rightStrength', '0.strengthRequired', '1.strengthRequired'];

function Holding({ row, faults, slot }: { row: PersonDraft; faults: Faults; slot: number }): JSX.Element {
  if (ARMING_KEYS.some((key) => faults[key])) return <p class="sb-hold">Which hand takes it is not yet known.</p>;
  const person = personOf(row);
  const hold = arm(person)[slot]!;
  if (isHeld(hold)) return <p class="sb-hold sb-held">{`${GRIP_NAMES[hold]} hand${hold === 'both' ? 's' : ''}`}</p>;
  const why = hindranceText(person, person.weapons[slot]!.strengthRequired, hold);
  return <p class="sb-hold sb-dropped">Left behind: {why}.</p>;
}

export function PersonCard({ editor, row, at, faults, change, tools }: RowProps<PersonDraft>): JSX.Element {
  const { weapons } = row;
  const bind = binder(row, faults, change);
  const strength = (key: 'leftStrength' | 'rightStrength') => ({
    ...bind(key),
    blame: faults.hands && `sb-hands-${at}`,
  });
  function rearm(next: readonly WeaponDraft[], part: string): void {
    change({ weapons: next });
    editor.visit('people', at, part);
  }
  function offer(): void {
    const take = (weapon: WeaponDraft): void => rearm([...weapons, weapon], '.sb-weapon:last-of-type');
    editor.offer.value = { title: 'Add a weapon', presets: WEAPON_PRESETS, take };
  }
  return (
    <>
      <div class="sb-row sb-head">
        <Thumbnail subject="person" name={row.name} />
        <Field label="Name" isText {...bind('name')} />
        {tools}
      </div>
      <div class="sb-row">
        <Field label="Evasion" {...bind('evasion')} />
        <Field label="Left strength" {...strength('leftStrength')} />
        <Field label="Right strength" {...strength('rightStrength')} />
        {faults.hands && (
          <p id={`sb-hands-${at}`} class="sb-fault">
            {faults.hands}
          </p>
        )}
      </div>
      {weapons.map((weapon, slot) => {
        const alter = (changes: Partial<WeaponDraft>, field: string): void =>
          change({ weapons: weapons.with(slot, { ...weapon, ...changes }) }, field);
        const part = binder(weapon, faults, alter, `${slot}.`);
        return (
          <fieldset key={slot} class="sb-weapon" aria-label={`Weapon ${slot + 1}`} tabIndex={-1}>
            <div class="sb-row">
              <Field label="Weapon" isText {...part('type')} />
              <Field label="Needs" {...part('strengthRequired')} />
              <Field label="Bonus" {...part('damageBonus')} />
              <Field label="Uses" {...part('uses')} />
            </div>
            <div class="sb-foot">
              <Thumbnail subject="weapon" name={weapon.type} />
              <Holding row={row} faults={faults} slot={slot} />
              {slot > 0 && (
                <Tool sign="swap" label="Offer this first" act={() => change({ weapons: weapons.toReversed() })} />
              )}
              <Tool sign="remove" label="Remove weapon" act={() => rearm(weapons.toSpliced(slot, 1), '.sb-small')} />
            </div>
          </fieldset>
        );
      })}
      {weapons.length < MAX_WEAPONS && (
        <button type="button" class="sb-small" onClick={offer}>
          Add a weapon
        </button>
      )}
    </>
  );
}

export function ZombieCard({ row, faults, change, tools }: RowProps<ZombieDraft>): JSX.Element {
  const bind = binder(row, faults, change);
  return (
    <>
      <div class="sb-row sb-head za-dead">
        <Thumbnail subject="zombie" name={row.formerName} />
        <Field label="Former name" isText placeholder="none" {...bind('formerName')} />
        {tools}
      </div>
      <div class="sb-row">
        <Field label="Health" {...bind('health')} />
        <Field label="Max attack" {...bind('maxAttack')} />
        <Field label="Count" {...bind('count')} />
      </div>
    </>
  );
}

const STRIKERS = [
  ['zombie', 'The zombie'],
  ['person', 'The person'],
] as const;
const PLACES = [
  ['back', 'Goes to the back'],
  ['stays', 'Stays in front'],
] as const;

export function RulesEditor({ editor }: { editor: EditorState }): JSX.Element {
  const { turned, rules } = editor.draft.value;
  const bind = binder(turned, faultsOf('zombies', turned), (changes, field) =>
    editor.edit({ turned: { ...turned, ...changes } }, field),
  );
  const rule = (changes: Partial<typeof rules>): void => editor.edit({ rules: { ...rules, ...changes } });
  return (
    <section class="sb-section sb-rules" aria-label="Rules">
      <h2 class="shout">Rules</h2>
      <div class="panel sb-card">
        <h3>Who strikes first</h3>
        <Choice
          label="Who strikes first"
          captions={STRIKERS}
          value={rules.firstStrike}
          set={(firstStrike) => rule({ firstStrike })}
        />
        <h3>The winner of a duel</h3>
        <Choice
          label="The winner of a duel"
          captions={PLACES}
          value={rules.winner}
          set={(winner) => rule({ winner })}
        />
      </div>
      <fieldset class="panel sb-card" aria-label="Those who turn">
        <h3>Those who turn</h3>
        <small>A bitten person joins the back of the horde. Like any zombie, he rolls his health from 1 to this.</small>
        <div class="sb-row">
          <Field label="Health" {...bind('health')} />
          <Field label="Max attack" {...bind('maxAttack')} />
        </div>
      </fieldset>
    </section>
  );
}
