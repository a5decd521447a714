// The top of a page that is a list or a form: its title, and the ways out.
import './header.css';
import type { VNode } from 'preact';
import { addressOf } from '../base.ts';
import { followLink } from '../route.ts';

/** `links` are labels by path. The front page is always among them. */
export function PageHeader({ title, links }: { title: string; links: Record<string, string> }): VNode {
  return (
    <header class="page-header">
      <h1 class="shout">{title}</h1>
      {Object.entries({ ...links, '/': 'Arcade' }).map(([path, label]) => (
        <a key={path} class="button" href={addressOf(path)} onClick={followLink} data-back={path === '/' || undefined}>
          {label}
        </a>
      ))}
    </header>
  );
}
