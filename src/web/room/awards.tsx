// An evening's awards.
import './awards.css';
import type { VNode } from 'preact';
import { clockText } from '../../engine/ticks.ts';
import type { Award, EveningStatus } from '../../protocol/status.ts';
import { catalog } from '../../registry/catalog.ts';
import { Avatar } from '../profile/avatar.tsx';

export const figureText = ({ value, unit }: Pick<Award, 'value' | 'unit'>): string =>
  unit === 'seconds' ? clockText(Math.floor(value)) : value.toLocaleString('en', { maximumFractionDigits: 1 });

export function Awards({ awards, standings }: Pick<EveningStatus, 'awards' | 'standings'>): VNode | null {
  if (!awards.length) return null;
  return (
    <ul class="evening-awards" aria-label="Awards">
      {awards.map((award) => {
        const { game, label } = award;
        const listing = catalog.find(({ id }) => id === game);
        const { name, look } = standings.find(({ member }) => member === award.member)!;
        return (
          <li key={`${game} ${label}`} class="panel">
            <strong>{listing?.awards?.[label] ?? label}</strong>
            <span>
              <Avatar look={look} /> <bdi>{name}</bdi>
            </span>
            <small>
              {label} {figureText(award)} in {listing?.name ?? game}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
