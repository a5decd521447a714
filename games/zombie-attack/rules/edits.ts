// The small edits that build a plan: one for each tap, key or drag. Bots use the same edits.
import { MAX_WEAPONS } from './combat/scenario.ts';
import { type Plan, picksIn, type Resources, weaponsIn } from './plan.ts';

export type Edit =
  /** Takes a survivor on offer. He replaces today's earlier recruit and gets his weapons, or else joins the back. */
  | { kind: 'recruit'; person: number }
  /** Moves a person to a place in the line, counted from 0. */
  | { kind: 'place'; person: number; at: number }
  /** Offers a person a weapon from anywhere, first (0) or second (1). With two already, that one goes to the pack. */
  | { kind: 'give'; weapon: number; person: number; slot: number }
  /** Puts a weapon from anywhere at the top of the pack. */
  | { kind: 'stow'; weapon: number }
  /** Puts a survivor or weapon that was taken today back among the offers. */
  | { kind: 'return'; id: number };

const without = ({ line, pack }: Plan, weapon: number): Plan => ({
  line: line.map((post) =>
    post.weapons.includes(weapon) ? { ...post, weapons: post.weapons.filter((id) => id !== weapon) } : post,
  ),
  pack: pack.filter((id) => id !== weapon),
});

const placeOf = ({ line }: Plan, person: number | undefined): number =>
  line.findIndex((post) => post.person === person);

function recruit(plan: Plan, person: number, { offers }: Resources): Plan {
  const at = placeOf(plan, picksIn(plan, offers).people[0]);
  const line = at < 0 ? [...plan.line, { person, weapons: [] }] : plan.line.with(at, { ...plan.line[at]!, person });
  return { ...plan, line };
}

function give(plan: Plan, { weapon, person, slot }: Extract<Edit, { kind: 'give' }>): Plan {
  const { line, pack } = without(plan, weapon);
  const at = placeOf(plan, person);
  const weapons = [...line[at]!.weapons];
  const displaced = weapons.splice(slot, weapons.length < MAX_WEAPONS ? 0 : 1, weapon);
  return { line: line.with(at, { person, weapons }), pack: [...displaced, ...pack] };
}

function giveBack(plan: Plan, id: number): Plan {
  const at = placeOf(plan, id);
  return at < 0
    ? without(plan, id)
    : { line: plan.line.toSpliced(at, 1), pack: [...plan.line[at]!.weapons, ...plan.pack] };
}

/** Whoever an edit moves or arms must be in the line. `planFault` says whether the result is allowed. */
export function edited(plan: Plan, edit: Edit, resources: Resources): Plan {
  switch (edit.kind) {
    case 'recruit':
      return recruit(plan, edit.person, resources);
    case 'place': {
      const from = placeOf(plan, edit.person);
      return { ...plan, line: plan.line.toSpliced(from, 1).toSpliced(edit.at, 0, plan.line[from]!) };
    }
    case 'give':
      return give(plan, edit);
    case 'stow': {
      const { line, pack } = without(plan, edit.weapon);
      return { line, pack: [edit.weapon, ...pack] };
    }
    case 'return':
      return giveBack(plan, edit.id);
  }
}

/** Every edit that is allowed now. */
export function editsOf(plan: Plan, { offers, tuning }: Resources): Edit[] {
  const picks = picksIn(plan, offers);
  const taken = weaponsIn(plan);
  const untaken = picks.weapons.length < tuning.weaponPicks ? offers.weapons.map(({ id }) => id) : [];
  const edits: Edit[] = [];
  for (const { id } of offers.people) if (!picks.people.includes(id)) edits.push({ kind: 'recruit', person: id });
  for (const weapon of new Set([...taken, ...untaken])) {
    edits.push({ kind: 'stow', weapon });
    for (const { person, weapons } of plan.line) {
      const others = weapons.filter((id) => id !== weapon).length;
      for (let slot = 0; slot <= others && slot < MAX_WEAPONS; slot++) {
        if (weapons[slot] !== weapon) edits.push({ kind: 'give', weapon, person, slot });
      }
    }
  }
  for (const [from, { person }] of plan.line.entries()) {
    for (const at of plan.line.keys()) if (at !== from) edits.push({ kind: 'place', person, at });
  }
  for (const id of [...picks.people, ...picks.weapons]) edits.push({ kind: 'return', id });
  return edits;
}

/** For a player whose time has run out: keeps his choices, and spends his unused picks on the first offers. */
export function completed(plan: Plan, resources: Resources): Plan {
  const { offers, tuning } = resources;
  const picks = picksIn(plan, offers);
  const [first] = offers.people;
  let whole = picks.people.length || !first ? plan : recruit(plan, first.id, resources);
  const untaken = offers.weapons.filter(({ id }) => !picks.weapons.includes(id));
  for (const { id: weapon } of untaken.slice(0, tuning.weaponPicks - picks.weapons.length)) {
    const unarmed = whole.line.find(({ weapons }) => !weapons.length);
    whole = unarmed
      ? give(whole, { kind: 'give', weapon, person: unarmed.person, slot: 0 })
      : { ...whole, pack: [...whole.pack, weapon] };
  }
  return whole;
}
