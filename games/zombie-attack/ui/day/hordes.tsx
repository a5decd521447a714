// Tonight's horde with advice against it, and the vote on tomorrow's.
import type { JSX } from 'preact';
import { HORDES, type Horde } from '../../rules/hordes.ts';
import { lookOfHordeZombie } from '../looks.ts';
import { Card, Fact, Picture } from '../parts.tsx';
import type { UiProps } from '../ui-state.ts';

function Numbers({ horde: { zombies } }: { horde: Horde }): JSX.Element {
  const { health, maxAttack } = zombies.find(({ isGiant }) => !isGiant) ?? zombies[0]!;
  return (
    <span class="za-facts">
      <Fact icon="zombie" label="Zombies" value={zombies.length} />
      <Fact icon="health" label="Health" value={`1–${health}`} />
      <Fact icon="die" label="Roll" value={`1–${maxAttack}`} />
    </span>
  );
}

export function Tonight({ horde }: { horde: Horde }): JSX.Element {
  const { name, advice } = HORDES[horde.kind];
  const giantAt = horde.zombies.findIndex(({ isGiant }) => isGiant);
  const friends = horde.zombies.flatMap(({ formerName }) => formerName ?? []);
  return (
    <section class="za-tonight" aria-label="Tonight's horde">
      <h2>
        <small>Tonight</small> {name}
      </h2>
      <Numbers horde={horde} />
      <p>
        {advice}
        {giantAt >= 0 && (
          <b>
            {' '}
            It is number {giantAt + 1}, with health up to {horde.zombies[giantAt]!.health}.
          </b>
        )}
        {friends.length > 0 && <b> Back for you: {friends.join(', ')}.</b>}
      </p>
    </section>
  );
}

export function HordeVote({ ui: { planner, pictures } }: UiProps): JSX.Element {
  const { day, own } = planner.view;
  if (!day.candidates.length) return <p class="za-draft za-lull">This is the last night.</p>;
  return (
    <div class="za-draft">
      <section
        class="za-offers za-ballot za-dead"
        aria-label="Tomorrow's horde"
        data-lead={own?.vote === undefined || undefined}
      >
        <h2>{own ? "Choose tomorrow's horde" : 'Tomorrow, one of these'}</h2>
        {day.candidates.map((horde, at) => (
          <Card
            key={horde.kind}
            name={`vote ${at}`}
            isTaken={own?.vote === at}
            isOpen={planner.task === 'vote'}
            onTap={() => planner.vote(at)}
          >
            <Picture kind="face" of={pictures.face(lookOfHordeZombie(horde.zombies[0]!))} />
            <strong>{HORDES[horde.kind].name}</strong>
            <Numbers horde={horde} />
            <em>{HORDES[horde.kind].advice}</em>
          </Card>
        ))}
      </section>
    </div>
  );
}
