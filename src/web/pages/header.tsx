// The top of a page that is a list or a form: its title, and the ways out.
import './header.css';
import type { VNode } from 'preact';
import { LinkButton } from './controls.tsx';

/** `links` are labels by path. The front page is always among them. */
export function PageHeader({ title, links }: { title: string; links: Record<string, string> }): VNode {
  return (
    <header class="page-header">
      <h1 class="shout">{title}</h1>
      {Object.entries({ ...links, '/': 'Arcade' }).map(([path, label]) => (
        <LinkButton key={path} label={label} to={path} data-back={path === '/' || undefined} />
      ))}
    </header>
  );
}
