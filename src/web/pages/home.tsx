// The front page: play at once, host a room, or join one.
import '../styles/home.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { catalog, type Listing } from '../../catalog/catalog.ts';
import { Refusal } from '../../client/line.ts';
import { arcade } from '../arcade.ts';
import { coverOf, shortcutOf } from '../games.ts';
import { followLink, goTo } from '../route.ts';
import { CodeForm } from './code-form.tsx';
import { Logo } from './logo.tsx';

function Cabinet({ listing: { id, name, tagline } }: { listing: Listing }): VNode {
  const shortcut = shortcutOf(id);
  return (
    <article class="panel cabinet">
      <img src={coverOf(id)} alt="" width={640} height={338} />
      <div>
        <h2>{name}</h2>
        <p>{tagline}</p>
      </div>
      <div class="buttons">
        <a class="button gold large" aria-label={`Play ${name}`} href={`/play/${id}`} onClick={followLink}>
          Play
        </a>
        {shortcut && (
          <a class="button" href={shortcut.path} onClick={followLink}>
            {shortcut.label}
          </a>
        )}
      </div>
    </article>
  );
}

export function Home(): VNode {
  const isOpening = useSignal(false);
  const complaint = useSignal('');

  async function host(): Promise<void> {
    isOpening.value = true;
    try {
      const { createRoom } = await import('../../client/online.ts');
      goTo(`/r/${await createRoom(arcade)}`);
    } catch (error) {
      if (error instanceof Refusal && error.isUpgrade) location.reload();
      complaint.value = error instanceof Refusal ? error.message : 'The server did not answer. Is it still running?';
    }
    isOpening.value = false;
  }

  return (
    <main class="page home">
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="aside">Friends join from any device. Bots fill the empty seats.</p>
      </header>
      <div class="together">
        <section class="panel card">
          <h2>Got a code?</h2>
          <CodeForm />
        </section>
        <section class="panel card">
          <h2>Play with friends</h2>
          <button class="button pink" type="button" disabled={isOpening.value} onClick={host}>
            Host a room
          </button>
          {complaint.value && (
            <p class="complaint" role="alert">
              {complaint.value}
            </p>
          )}
        </section>
      </div>
      <div class="cabinets">
        {catalog.map((listing) => (
          <Cabinet key={listing.id} listing={listing} />
        ))}
      </div>
      <footer class="aside">
        Icons by Lorc, Delapouite and others at game-icons.net, CC BY 3.0. Fredoka font, OFL 1.1.
      </footer>
    </main>
  );
}
