// `/designs`: every map, rule set and fight that has been made in this browser.
import './designs.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { exportDesigns } from '../../kit/designs/archive.ts';
import type { DesignEntry } from '../../kit/designs/records.ts';
import { SaveWarning } from '../../kit/designs/save-warning.tsx';
import { allDesigns } from '../../kit/designs/store.ts';
import { useReading } from '../../kit/designs/use-designs.ts';
import { hasServer } from '../base.ts';
import { pageOf } from '../games.ts';
import { Button, FileButton, LinkButton } from '../pages/controls.tsx';
import { manifests } from '../registry.ts';
import { Row as ChoiceRow } from '../room/choice-row.tsx';
import { importFile } from './actions.ts';
import { type Act, aboutOf, DeletedRow, Row } from './row.tsx';

const PAGE_ROWS = 30;

const SHELVES = [
  ['all', 'All'],
  ['map', 'Maps'],
  ['rules', 'Rule sets'],
  ['fight', 'Fights'],
  ['deleted', 'Deleted'],
] as const;
type Shelf = (typeof SHELVES)[number][0];

const GAME_PAGES = [
  { path: '/editor', label: 'Map editor' },
  { path: '/lab', label: 'Lab' },
  ...manifests.flatMap(({ id }) => pageOf(id) ?? []),
];

interface News {
  text: string;
  isBad?: boolean;
  undo?(): Promise<string>;
}

function found(designs: readonly DesignEntry[], shelf: Shelf, search: string): DesignEntry[] {
  const words = search.toLowerCase().split(/\s+/);
  return designs
    .filter(({ game }) => manifests.some(({ id }) => id === game))
    .filter(({ kind, deletedAt }) => (deletedAt ? shelf === 'deleted' : shelf === 'all' || shelf === kind))
    .filter((entry) => words.every((word) => `${entry.name} ${aboutOf(entry)}`.toLowerCase().includes(word)));
}

function NewsBar({ news, act, onClose }: { news: News | undefined; act: Act; onClose(): void }): VNode {
  const undo = useRef<HTMLButtonElement>(null);
  // The row that had the focus has gone.
  useLayoutEffect(() => undo.current?.focus(), [news]);
  return (
    <div class="designs-news" role="status">
      {news && (
        <div class={news.isBad ? 'panel bad' : 'panel'}>
          <p>{news.text}</p>
          {news.undo && <Button label="Undo" colour="teal" ref={undo} onClick={() => act(news.undo!())} />}
          <Button label="OK" onClick={onClose} />
        </div>
      )}
    </div>
  );
}

export function DesignsPage(): VNode {
  const designs = useReading('all', allDesigns);
  const [shelf, setShelf] = useState<Shelf>('all');
  const [search, setSearch] = useState('');
  const [count, setCount] = useState(PAGE_ROWS);
  const [news, setNews] = useState<News>();
  const rows = found(designs ?? [], shelf, search);
  const Item = shelf === 'deleted' ? DeletedRow : Row;
  const act: Act = (work, undo) =>
    void work.then(
      (text) => setNews({ text, undo }),
      ({ message }: Error) => setNews({ text: message, isBad: true }),
    );

  return (
    <main class="page column designs" aria-busy={!designs}>
      <header>
        <h1 class="shout">My designs</h1>
        <nav class="designs-buttons" aria-label="Workshop">
          {[...GAME_PAGES, { path: '/', label: 'Arcade' }].map(({ path, label }) => (
            <LinkButton key={path} label={label} to={path} />
          ))}
        </nav>
      </header>
      <SaveWarning />
      <section class="panel designs-tools" aria-label="Find, export and import">
        <ChoiceRow label="Show" offers={SHELVES} value={shelf} onPick={setShelf} />
        <input
          class="field"
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <div class="designs-buttons">
          <Button label="Export all" disabled={!designs?.length} onClick={exportDesigns} />
          <FileButton label="Import" onPick={(file) => act(importFile(file))} />
        </div>
      </section>
      <ul class="designs-list" aria-label="Designs">
        {rows.slice(0, count).map((entry) => (
          <Item key={entry.id} {...{ entry, act }} />
        ))}
      </ul>
      {rows.length > count && (
        <button class="button" type="button" onClick={() => setCount(count + PAGE_ROWS)}>
          Show more ({rows.length - count} to go)
        </button>
      )}
      {designs && !rows.length && (
        <p class="aside">
          {designs.length
            ? 'Nothing here.'
            : 'Draw a map, change a rule in the lab or set up a fight, and it is saved here as you go.'}
        </p>
      )}
      <p class="aside designs-note">
        {hasServer
          ? 'Designs are saved in this browser, and copied to the server under your profile.'
          : 'Designs live in this browser. Export them to keep a copy, or to move them.'}
      </p>
      <NewsBar {...{ news, act }} onClose={() => setNews(undefined)} />
    </main>
  );
}
