// A line, front first, with what is in each hand, and the pack. Only the player's own can be changed.
import type { JSX } from 'preact';
import { arm, type Hold, isHeld } from '../../rules/combat/arming.ts';
import { dodgeChance } from '../../rules/combat/blows.ts';
import { type Defender, itemOf, type Plan, type Resources } from '../../rules/plan.ts';
import type { Item } from '../../rules/weapons.ts';
import { hindranceText } from '../../tools/story.ts';
import { GRIP_NAMES, Icon, Picture, Stat } from '../parts.tsx';
import type { PlanProps } from '../ui-state.ts';
import { defenderOf, handed, hitOf } from './equip.ts';

interface Props extends PlanProps {
  plan: Plan;
  resources: Resources;
  isOpen: boolean;
}

function Chip({
  ui,
  resources,
  isOpen,
  item,
  hold,
  place,
}: Props & { item: Item; hold?: Hold; place: string }): JSX.Element {
  const { planner, pictures } = ui;
  const { id, kind, type, damageBonus, uses, strengthRequired } = item;
  const label = `${type}, ${place}: hit +${damageBonus}, uses ${uses}, needs strength ${strengthRequired}`;
  return (
    <button
      type="button"
      class={`za-chip za-hold-${hold ? (isHeld(hold) ? hold : 'none') : 'pack'}`}
      style={{ '--share': uses / resources.tuning.weapons[kind].uses }}
      data-name={`weapon ${id}`}
      title={label}
      aria-pressed={planner.lifted.value?.id === id}
      disabled={!isOpen}
      onClick={() => planner.tapWeapon(id)}
    >
      <Picture kind="weapon" of={pictures.weapon(type)} />
      <span class="unseen">{label}</span>
      <small aria-hidden="true">{place}</small>
      <b aria-hidden="true">
        +{damageBonus} <Stat icon="uses" label="Uses" value={uses} />
      </b>
    </button>
  );
}

function Hands({ defender, ...props }: Props & { defender: Defender }): JSX.Element {
  const holds = arm(defender);
  const { leftStrength: left, rightStrength: right, weapons } = defender;
  const strengths = { left, right, both: left + right };
  const empty = (['left', 'right'] as const).filter((hand) => !holds.includes(hand) && !holds.includes('both'));
  return (
    <>
      {weapons.map((item, at) => {
        const hold = holds[at]!;
        const place = isHeld(hold) ? `${GRIP_NAMES[hold]} ${strengths[hold]}` : 'Not held';
        return [
          <Chip key={item.id} {...props} item={item} hold={hold} place={place} />,
          !isHeld(hold) && (
            <p key="why" class="za-why">
              The {item.type}: {hindranceText(defender, item.strengthRequired, hold)}.
            </p>
          ),
        ];
      })}
      {empty.map((hand) => (
        <span key={hand} class={`za-empty za-hold-${hand}`}>
          {GRIP_NAMES[hand]} <Stat icon="hand" label="hand is empty, with strength" value={strengths[hand]} />
        </span>
      ))}
    </>
  );
}

function Post({ at, ...props }: Props & { at: number }): JSX.Element {
  const { ui, plan, resources, isOpen } = props;
  const { planner, pictures, tuning } = ui;
  const defender = defenderOf(plan, plan.line[at]!.person, resources);
  const { id, name, evasion } = defender;
  const lifted = isOpen ? planner.lifted.value : undefined;
  const given = lifted?.kind === 'weapon' ? handed(plan, lifted.id, id, resources) : plan;
  const [hit, hitIfGiven] = [hitOf(defender), given && hitOf(defenderOf(given, id, resources))];
  const dodges = Math.round(100 * dodgeChance(evasion, planner.view.day.horde.zombies[0]!.maxAttack));
  const isLeaving = at >= tuning.longestLine;
  return (
    <li class={`za-post ${isLeaving ? 'za-leaving' : ''} ${lifted && given ? 'za-target' : ''}`}>
      <button
        type="button"
        class="za-who"
        data-name={`person ${id}`}
        aria-pressed={lifted?.id === id}
        disabled={!isOpen}
        title={`${name} dodges ${dodges}% of tonight's rolls`}
        onClick={() => planner.tapPerson(id)}
      >
        <Picture kind="face" of={pictures.person(defender, isLeaving ? 'despairing' : 'calm')} />
        <i>{at + 1}</i>
        <strong>
          {name} {isLeaving && <span class="za-why">leaves</span>}
        </strong>
        {given ? (
          <span>
            {hitIfGiven === hit && <Stat icon="evasion" label="Evasion" value={evasion} />}{' '}
            <Stat icon="blow" label="Hits for" value={hitIfGiven === hit ? hit : `${hit} › ${hitIfGiven}`} />
          </span>
        ) : (
          <span class="za-why">Too heavy</span>
        )}
      </button>
      <Hands {...props} defender={defender} />
      {isOpen && at > 0 && (
        <button
          type="button"
          class="za-up"
          data-name={`up ${id}`}
          aria-label={`Move ${name} forward`}
          onClick={() => planner.place(id, at - 1)}
        >
          <Icon name="up" />
        </button>
      )}
    </li>
  );
}

export function Line(props: Props): JSX.Element {
  const { ui, plan, resources, isOpen } = props;
  const [{ planner }, { tuning }] = [ui, resources];
  const lifted = planner.lifted.value;
  return (
    <>
      <ol aria-label="The line, front first">
        {plan.line.map(({ person }, at) => (
          <Post key={person} {...props} at={at} />
        ))}
      </ol>
      <fieldset class="za-pack" aria-label="Pack">
        <span>
          Pack{' '}
          <small>
            {plan.pack.length}/{tuning.packSize}
          </small>
        </span>
        {plan.pack.map((id, at) => {
          const item = itemOf(resources, id);
          return (
            <Chip
              key={id}
              {...props}
              item={item}
              place={at < tuning.packSize ? `Needs ${item.strengthRequired}` : 'No room'}
            />
          );
        })}
        {isOpen && lifted?.kind === 'weapon' && (
          <button type="button" class="za-stow" onClick={() => planner.stow(lifted.id)}>
            {plan.pack.includes(lifted.id) ? 'Keep it' : 'Put it here'}
          </button>
        )}
      </fieldset>
    </>
  );
}
