// `/history`: one person's records, evenings and solo matches. `/history/ID` is one evening, and
// `/history/solo/ID` the replay of a solo match that is only in this browser.
import './history.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HistoryPage } from '../../history/pages.ts';
import type { Profile } from '../../protocol/profiles.ts';
import { hasServer } from '../base.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { Button } from '../pages/controls.tsx';
import { Waiting } from '../pages/dead-end.tsx';
import { PageHeader } from '../pages/header.tsx';
import { useTask } from '../pages/use-task.tsx';
import { ProfileChoices } from '../profile/choices.tsx';
import { loadProfiles, profiles } from '../profile/profiles.ts';
import { ReplayPage } from '../replay/entry.tsx';
import { route } from '../route.ts';
import { soloReplay } from '../solo/results.ts';
import { EveningEntry, EveningPage } from './evening.tsx';
import { MatchEntry } from './match.tsx';
import { Records } from './records.tsx';
import { localReplayIds, sendSoloResults } from './solo.ts';
import { deleteHistory, exportHistory, historyPage } from './source.ts';

function Lists({ profile }: { profile: Profile | undefined }): VNode {
  const [page, setPage] = useState<HistoryPage>();
  const [localReplays, setLocalReplays] = useState<Set<unknown>>();
  const { run, errorMessage } = useTask();
  const load = async (): Promise<void> => setPage(await historyPage(profile));
  useEffect(() => {
    run(load);
    void localReplayIds().then(setLocalReplays);
  }, []);
  if (!page) return errorMessage ? <section class="panel card">{errorMessage}</section> : <p class="aside">Loading…</p>;

  const { entries, next, records } = page;
  const showOlder = (): void =>
    run(async () => {
      const older = await historyPage(profile, next);
      setPage({ records, entries: [...entries, ...older.entries], next: older.next });
    });
  if (!entries.length && !records.length)
    return (
      <section class="panel card history-empty">
        <h2>Nothing here yet</h2>
        <p>Every match that you finish is kept here, with its replay.</p>
        {hasServer && <p>If you have played on another device, bring your profile over under Profile.</p>}
      </section>
    );
  return (
    <>
      <Records records={records} />
      <ol class="history-list" aria-label="Evenings and solo matches">
        {entries.map((entry) =>
          'solo' in entry ? (
            <MatchEntry
              key={entry.solo.id}
              match={entry.solo}
              isSolo
              hasLocalReplay={localReplays?.has(entry.solo.id)}
            />
          ) : (
            <EveningEntry key={entry.evening.id} evening={entry.evening} />
          ),
        )}
      </ol>
      {errorMessage && <section class="panel card">{errorMessage}</section>}
      <div class="buttons">
        {next && <Button label="Show older" colour="gold" onClick={showOlder} />}
        <Button label="Export my history" onClick={() => run(() => exportHistory(profile))} />
        <ConfirmButton
          question="Delete your records, ratings, evenings and solo matches for good? Those you played with keep their own history, with your name in it."
          confirm="Delete"
          onConfirm={() => run(() => deleteHistory(profile).then(load))}
        >
          Delete my history
        </ConfirmButton>
      </div>
    </>
  );
}

function Overview(): VNode {
  const [isSent, setSent] = useState<boolean>();
  // The choice is kept in the history entry, so that it is still made after a replay and Back.
  const [chosen, setChosen] = useState<unknown>(Object(history.state).historyOf);
  useEffect(() => void Promise.all([sendSoloResults(), loadProfiles()]).then(([sent]) => setSent(sent)), []);
  if (isSent === undefined) return <Waiting text="Loading…" />;
  const all = profiles.value;
  const profile = all.find(({ id }) => id === chosen) ?? all[0];
  function choose({ id }: Profile): void {
    history.replaceState({ historyOf: id }, '');
    setChosen(id);
  }

  return (
    <main class="page column history-page">
      <PageHeader title="History" links={{ '/profile': 'Profile' }} />
      {all.length > 1 && <ProfileChoices label="Whose history" among={all} chosen={profile!.id} onChoose={choose} />}
      {hasServer && !isSent && profile && (
        <p class="panel card" role="status">
          Some solo matches have not reached the server yet. They are safe in this browser, and will show here once they
          have.
        </p>
      )}
      <Lists key={profile?.id} profile={profile} />
    </main>
  );
}

export function HistoryRoute(): VNode {
  const [, id, soloId] = route.value;
  if (soloId) return <ReplayPage id={soloId} readLocal={soloReplay} />;
  return id ? <EveningPage id={id} /> : <Overview />;
}
