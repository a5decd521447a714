// `/profile`: a name and a look, the others who play in this browser, and carrying a profile to another device.
import './profile.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Profile } from '../../protocol/profiles.ts';
import { MAX_NAME_CHARACTERS } from '../../room/names.ts';
import { hasServer } from '../base.ts';
import { deleteLocalHistory, sendSoloResults } from '../history/solo.ts';
import { deleteHistory } from '../history/source.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { Button, Complaint } from '../pages/controls.tsx';
import { Waiting } from '../pages/dead-end.tsx';
import { PageHeader } from '../pages/header.tsx';
import { isolated } from '../pages/isolated.ts';
import { submitted, useTask } from '../pages/use-task.tsx';
import { route } from '../route.ts';
import { Avatar, COLOURS, colourOf, FACES, faceOf, lookWith } from './avatar.tsx';
import { nameOf, ProfileChoices } from './choices.tsx';
import { forgetProfile, loadProfiles, ownProfile, profileNamed, profiles, saveProfile } from './profiles.ts';
import { TakeTransfer, Transfer } from './transfer.tsx';

function Looks(props: {
  label: string;
  looks: [name: string, look: number][];
  chosen: number;
  onChoose(look: number): void;
}): VNode {
  const { label, looks, chosen, onChoose } = props;
  return (
    <div class="profile-looks" role="radiogroup" aria-label={label}>
      {looks.map(([name, look]) => (
        <label key={name}>
          <input
            type="radio"
            name={label}
            aria-label={name}
            checked={look === chosen}
            onChange={() => onChoose(look)}
          />
          <Avatar look={look} />
        </label>
      ))}
    </div>
  );
}

let lastSave: Promise<unknown> = Promise.resolve();

/** One after another, so that quick changes all count, and a new browser gets only one profile. */
function changeOwn(change: Partial<Profile>): Promise<Profile> {
  const save = lastSave.then(() => saveProfile({ ...ownProfile.peek(), ...change }));
  lastSave = save.catch(() => {});
  return save;
}

function Details({ profile }: { profile: Profile | undefined }): VNode {
  const [look, setLook] = useState(profile?.look ?? 0);
  const [failure, setFailure] = useState('');
  const change = (changes: Partial<Profile>): void =>
    void changeOwn({ look, ...changes }).then(
      () => setFailure(''),
      ({ message }: Error) => setFailure(message),
    );
  const rename = (name: string): void => void (name.trim() && change({ name }));
  function choose(chosen: number): void {
    setLook(chosen);
    change({ look: chosen });
  }
  useEffect(() => setLook((shown) => profile?.look ?? shown), [profile?.id]);

  return (
    <section class="panel card" aria-label="Name and look">
      <form class="profile-name" onSubmit={(event) => rename(submitted(event, 'name'))}>
        <Avatar look={look} />
        <input
          key={profile?.name}
          class="field"
          name="name"
          dir="auto"
          aria-label="Your name"
          placeholder="Your name"
          defaultValue={profile?.name}
          maxLength={200}
          autocomplete="nickname"
          onChange={({ currentTarget }) => rename(currentTarget.value)}
        />
      </form>
      <small>Up to {MAX_NAME_CHARACTERS} characters. Changes are saved as you make them.</small>
      <Looks
        label="Face"
        looks={FACES.map(({ name }, face) => [name, lookWith(colourOf(look), face)])}
        chosen={look}
        onChoose={choose}
      />
      <Looks
        label="Colour"
        looks={COLOURS.map(({ name }, colour) => [name, lookWith(colour, faceOf(look))])}
        chosen={look}
        onChoose={choose}
      />
      <Complaint text={failure} />
    </section>
  );
}

function People({ profile }: { profile: Profile }): VNode {
  const { run, errorMessage } = useTask();
  const name = isolated(nameOf(profile));
  // A solo match that was played before there was a profile belongs to the one that is the browser's own until now.
  const makeOwn = (find: () => Profile | Promise<Profile>): void =>
    run(async () => {
      await sendSoloResults();
      await saveProfile(await find(), true);
    });
  function add(event: SubmitEvent): void {
    const typed = submitted(event, 'name');
    (event.currentTarget as HTMLFormElement).reset();
    makeOwn(() => profileNamed(typed, [profile.id]));
  }
  const forget = (): void =>
    run(async () => {
      await sendSoloResults();
      await deleteLocalHistory(profile.id);
      await forgetProfile(profile.id);
    });
  const [isErased, setErased] = useState(false);
  const erase = (): void =>
    run(async () => {
      await deleteHistory(profile);
      await (await import('../sync/sync.ts')).eraseCopies(profile.id);
      setErased(true);
    });
  useEffect(() => setErased(false), [profile.id]);

  return (
    <section class="panel card">
      <h2>Who plays in this browser</h2>
      <ProfileChoices
        label="Play as"
        among={profiles.value}
        chosen={profile.id}
        onChoose={(other) => makeOwn(() => other)}
      />
      <form class="entry" onSubmit={add}>
        <input
          class="field"
          name="name"
          dir="auto"
          aria-label="Someone else's name"
          placeholder="Someone else"
          maxLength={200}
          required
        />
        <Button label="Add" type="submit" />
      </form>
      <ConfirmButton
        class="button profile-choice"
        question={`Remove ${name} from this browser? Unless another device has the profile, its history is gone for good.`}
        confirm="Remove"
        onConfirm={forget}
      >
        Remove {name} from this browser
      </ConfirmButton>
      {hasServer && (
        <ConfirmButton
          class="button profile-choice"
          question={`Delete the history of ${name} for good, with the server's copies of the designs and saved matches? Those in this browser stay.`}
          confirm="Delete"
          onConfirm={erase}
        >
          Delete my data from the server
        </ConfirmButton>
      )}
      {isErased && <p role="status">Your history and the server's copies have been deleted.</p>}
      {errorMessage}
    </section>
  );
}

export function ProfileRoute(): VNode {
  const [, code] = route.value;
  const [isLoaded, setLoaded] = useState(false);
  useEffect(() => void loadProfiles().then(() => setLoaded(true)), []);
  const profile = ownProfile.value;
  if (code && hasServer) return <TakeTransfer code={code} />;
  if (!isLoaded) return <Waiting text="Loading…" />;
  return (
    <main class="page column profile-page">
      <PageHeader title="Profile" links={{ '/history': 'History' }} />
      <Details profile={profile} />
      {hasServer && <Transfer key={profile?.id} profile={profile} />}
      {profile && <People profile={profile} />}
    </main>
  );
}
