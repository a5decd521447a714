// On the front page: the solo matches that are waiting to be gone on with.
import './saved-matches.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clockText } from '../../engine/ticks.ts';
import { syncFailure } from '../../kit/designs/save-queue.ts';
import { coverOf } from '../games.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { Button, LinkButton } from '../pages/controls.tsx';
import { manifestOf, manifests } from '../registry.ts';
import { discardSave, listSaves, type Save, saveChanges } from './saves.ts';

/** The rest are behind a button. */
const FIRST_SHOWN = 3;

const WHEN = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });

function SavedMatch({ save, onDiscard }: { save: Save; onDiscard(): void }): VNode {
  const { id, game, title, people, seconds, savedAt } = save;
  const { name } = manifestOf(game);
  return (
    <li class="panel">
      <img src={coverOf(game)} alt="" />
      <div>
        <h3>{name}</h3>
        <p>
          <bdi>{title}</bdi>
          {people.length > 1 && people.map((person, place) => [place ? ', ' : ' · ', <bdi key={person}>{person}</bdi>])}
        </p>
        <p>
          {clockText(seconds)} played · {WHEN.format(savedAt)}
        </p>
      </div>
      <div class="buttons">
        <LinkButton label="Continue" colour="gold" to={`/play/${game}/saved/${id}`} aria-label={`Continue ${name}`} />
        <ConfirmButton
          aria-label={`Discard ${name}`}
          question={`Discard this match of ${name}? It cannot be brought back.`}
          confirm="Discard it"
          onConfirm={onDiscard}
        >
          Discard
        </ConfirmButton>
      </div>
    </li>
  );
}

export function SavedMatches(): VNode | null {
  const [saves, setSaves] = useState<Save[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  const [errorMessage, setErrorMessage] = useState('');
  const refresh = async (): Promise<void> =>
    setSaves((await listSaves()).filter(({ game }) => manifests.some(({ id }) => id === game)));
  useEffect(() => {
    void refresh();
    saveChanges.addEventListener('message', refresh);
    return () => saveChanges.removeEventListener('message', refresh);
  }, []);
  const discard = (id: string): void =>
    void discardSave(id).then(refresh, ({ message }: Error) => setErrorMessage(message));

  if (!saves.length) return null;
  const shown = showsAll ? saves : saves.slice(0, FIRST_SHOWN);
  return (
    <section class="saved-matches" aria-labelledby="saved-matches">
      <h2 id="saved-matches" class="unseen">
        Saved matches
      </h2>
      <ul>
        {shown.map((save) => (
          <SavedMatch key={save.id} save={save} onDiscard={() => discard(save.id)} />
        ))}
      </ul>
      {saves.length > FIRST_SHOWN && (
        <Button
          label={showsAll ? 'Show fewer' : `Show all ${saves.length} saved matches`}
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
      {(errorMessage || syncFailure.value) && (
        <p class="panel complaint" role="alert">
          {errorMessage || syncFailure.value}
        </p>
      )}
    </section>
  );
}
