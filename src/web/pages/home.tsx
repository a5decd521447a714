// The front page: a card for each game, and the ways to host a room or join one.
import '../styles/home.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Refusal } from '../../client/connection.ts';
import { createRoom } from '../../client/online.ts';
import type { Manifest } from '../../registry/manifest.ts';
import { arcade } from '../arcade.ts';
import { addressOf, hasServer } from '../base.ts';
import { coverOf, shortcutOf } from '../games.ts';
import { Avatar } from '../profile/avatar.tsx';
import { ownProfile } from '../profile/profiles.ts';
import { manifests } from '../registry.ts';
import { followLink, goTo } from '../route.ts';
import { SettingsButton } from '../settings/button.tsx';
import { SavedMatches } from '../solo/saved-matches.tsx';
import { CodeForm } from './code-form.tsx';
import { Button, Complaint, LinkButton } from './controls.tsx';
import { Logo } from './logo.tsx';

const GAME_PAGES = { '/designs': 'My designs', '/editor': 'Map editor', '/lab': 'Lab', '/replays': 'Replays' };

function Cabinet({ manifest: { id, name, tagline, loadTour } }: { manifest: Manifest }): VNode {
  const shortcut = shortcutOf(id);
  return (
    <article class="cabinet">
      <h2 class="shout">{name}</h2>
      <div class="glass">
        <img src={coverOf(id)} alt="" width={640} height={338} />
        <p>{tagline}</p>
      </div>
      <div class="buttons">
        <LinkButton label="Play" colour="gold" to={`/play/${id}`} aria-label={`Play ${name}`} />
        {shortcut && <LinkButton label={shortcut.label} to={shortcut.path} />}
      </div>
      <a
        class="button cabinet-options"
        aria-label={`Options for ${name}`}
        href={addressOf(`/play/${id}/options`)}
        onClick={followLink}
      >
        Options
      </a>
      {loadTour && (
        <a
          class="button cabinet-challenges"
          aria-label={`Challenges for ${name}`}
          href={addressOf(`/challenges/${id}`)}
          onClick={followLink}
        >
          Challenges
        </a>
      )}
    </article>
  );
}

function Together(): VNode {
  const isOpening = useSignal(false);
  const errorMessage = useSignal('');

  async function host(view: string): Promise<void> {
    isOpening.value = true;
    try {
      goTo(`/r/${await createRoom(arcade)}${view}`);
    } catch (error) {
      if (error instanceof Refusal && error.isUpgrade) location.reload();
      errorMessage.value = error instanceof Refusal ? error.message : 'The server did not answer. Is it still running?';
    }
    isOpening.value = false;
  }

  return (
    <div class="together">
      <section class="panel card">
        <h2>Got a code?</h2>
        <CodeForm />
      </section>
      <section class="panel card">
        <h2>Play with friends</h2>
        <div class="buttons">
          <Button label="Host a room" colour="pink" disabled={isOpening.value} onClick={() => host('')} />
          <Button label="Open one on this TV" disabled={isOpening.value} onClick={() => host('/tv')} />
        </div>
        <Complaint text={errorMessage.value} />
      </section>
    </div>
  );
}

export function Home(): VNode {
  return (
    <main class="page home">
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="aside">{hasServer && 'Friends join from any device. '}Bots fill the empty seats.</p>
      </header>
      {hasServer && <Together />}
      <SavedMatches />
      <div class="cabinets">
        {manifests.map((manifest) => (
          <Cabinet key={manifest.id} manifest={manifest} />
        ))}
      </div>
      <nav class="buttons" aria-label="More">
        <a class="button profile-choice" href={addressOf('/profile')} onClick={followLink}>
          {ownProfile.value && <Avatar look={ownProfile.value.look} />}
          Profile
        </a>
        <LinkButton label="History" to="/history" />
        <SettingsButton />
        {Object.entries(GAME_PAGES).map(([path, label]) => (
          <LinkButton key={path} label={label} to={path} />
        ))}
      </nav>
      <footer class="aside">
        Icons by Lorc, Delapouite and others at game-icons.net, CC BY 3.0. Fredoka font, OFL 1.1.
      </footer>
    </main>
  );
}
