// The day's offers, as cards. A small screen shows one kind at a time, and switches after a pick.
import type { JSX } from 'preact';
import { personOf, picksIn, type Stock } from '../../rules/plan.ts';
import { CALLINGS, type Survivor, sayingOf } from '../../rules/survivors.ts';
import { type Item, WEAPONS } from '../../rules/weapons.ts';
import { Card, Fact, Icon, Picture } from '../parts.tsx';
import type { PlanProps } from '../ui-state.ts';

function Recruit({ ui, person, isTaken }: PlanProps & { person: Survivor; isTaken: boolean }): JSX.Element {
  const { planner, pictures } = ui;
  return (
    <Card
      name={`offer ${person.id}`}
      isTaken={isTaken}
      isOpen={planner.task === 'plan'}
      onTap={() => planner.pick('people', person.id)}
    >
      <Picture kind="face" of={pictures.person(person, isTaken ? 'happy' : 'calm')} />
      <strong>
        {person.name} <small>{CALLINGS[person.calling].title}</small>
      </strong>
      <span class="za-facts">
        <Fact icon="evasion" label="Evasion" value={person.evasion} />
        <Fact icon="hand" label="Hands" value={`${person.leftStrength}+${person.rightStrength}`} />
      </span>
      <em>“{sayingOf(person)}”</em>
      {person.limps && <span class="za-flag">Limps</span>}
    </Card>
  );
}

function WeaponOffer({ ui, item, isTaken }: PlanProps & { item: Item; isTaken: boolean }): JSX.Element {
  const { planner, pictures } = ui;
  const people = planner.plan.line.map(({ person }) => personOf(planner.resources, person));
  const isHeavy = people.every(
    ({ leftStrength, rightStrength }) => leftStrength + rightStrength < item.strengthRequired,
  );
  return (
    <Card
      name={`offer ${item.id}`}
      isTaken={isTaken}
      isOpen={planner.task === 'plan'}
      onTap={() => planner.pick('weapons', item.id)}
    >
      <Picture kind="weapon" of={pictures.weapon(item.type)} />
      <strong>{item.type}</strong>
      <span class="za-facts">
        <Fact icon="blow" label="Hit" value={`+${item.damageBonus}`} />
        <Fact icon="uses" label="Uses" value={item.uses} />
        <Fact icon="hand" label="Needs" value={item.strengthRequired} />
      </span>
      <em>{WEAPONS[item.kind].about}</em>
      {isHeavy && <span class="za-flag">Too heavy</span>}
    </Card>
  );
}

export function Draft({ ui }: PlanProps): JSX.Element {
  const { planner } = ui;
  const { offers } = planner.resources;
  const [picks, left] = [picksIn(planner.plan, offers), planner.picksLeft];
  const due = left.people ? 'people' : left.weapons ? 'weapons' : undefined;
  const open = planner.tab.value ?? due;
  const heading = (part: keyof Stock, noun: string): JSX.Element => (
    <>
      {noun}
      <span class={`za-picks ${part === due ? 'za-due' : ''}`}>
        {left[part] ? `pick ${left[part]}` : <Icon name="tick" />}
        {!left[part] && <span class="unseen">picked</span>}
      </span>
    </>
  );
  const tab = (part: keyof Stock, noun: string): JSX.Element => (
    <button
      type="button"
      aria-expanded={open === part}
      onClick={() => {
        planner.tab.value = planner.tab.value === part ? undefined : part;
      }}
    >
      {heading(part, noun)}
    </button>
  );
  return (
    <div class="za-draft" data-open={open ?? 'neither'}>
      <div class="za-tabs">
        {tab('people', 'Survivors')}
        {tab('weapons', 'Weapons')}
      </div>
      <section class="za-offers za-people" aria-label="Survivors on offer" data-lead={due === 'people' || undefined}>
        <h2>{heading('people', 'Survivors')}</h2>
        {!offers.people.length && <p class="za-lull za-nobody">Nobody can get through today.</p>}
        {offers.people.map((person) => (
          <Recruit key={person.id} ui={ui} person={person} isTaken={picks.people.includes(person.id)} />
        ))}
      </section>
      <section class="za-offers za-weapons" aria-label="Weapons on offer" data-lead={due === 'weapons' || undefined}>
        <h2>{heading('weapons', 'Weapons')}</h2>
        {offers.weapons.map((item) => (
          <WeaponOffer key={item.id} ui={ui} item={item} isTaken={picks.weapons.includes(item.id)} />
        ))}
      </section>
    </div>
  );
}
