// An evening's awards.
import './awards.css';
import type { VNode } from 'preact';
import { clockText } from '../../engine/ticks.ts';
import type { Award, EveningStatus } from '../../protocol/status.ts';
import { Avatar } from '../profile/avatar.tsx';
import { findManifest } from '../registry.ts';

export const figureText = ({ value, unit }: Pick<Award, 'value' | 'unit'>): string =>
  unit === 'seconds' ? clockText(Math.floor(value)) : value.toLocaleString('en', { maximumFractionDigits: 1 });

export function Awards({ awards, standings }: Pick<EveningStatus, 'awards' | 'standings'>): VNode | null {
  if (!awards.length) return null;
  return (
    <ul class="evening-awards" aria-label="Awards">
      {awards.map((award) => {
        const { game, label } = award;
        const manifest = findManifest(game);
        const { name, look } = standings.find(({ member }) => member === award.member)!;
        return (
          <li key={`${game} ${label}`} class="panel">
            <strong>{manifest?.awards?.[label] ?? label}</strong>
            <span>
              <Avatar look={look} /> <bdi>{name}</bdi>
            </span>
            <small>
              {label} {figureText(award)} in {manifest?.name ?? game}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
