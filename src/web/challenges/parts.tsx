// What the page of challenges and a challenge's match both show: stars, goals and scores.
import './challenges.css';
import type { VNode } from 'preact';
import type { Challenge } from '../../engine/challenge.ts';
import { clockText } from '../../engine/ticks.ts';
import { inWords } from '../../lab/words.ts';
import type { Daily } from '../../registry/challenges.ts';

export const challengePath = (game: string, id: string): string => `/play/${game}/challenge/${id}`;

const Star = ({ isWon }: { isWon: boolean }): VNode => (
  <svg class={isWon ? 'challenge-star won' : 'challenge-star'} viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 2.5l3 6.2 6.7 .9-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7L2.3 9.6 9 8.7z" />
  </svg>
);

export const Stars = ({ won }: { won: number }): VNode => (
  <span class="challenge-stars" role="img" aria-label={`${won} of 3 stars`}>
    {[0, 1, 2].map((star) => (
      <Star key={star} isWon={star < won} />
    ))}
  </span>
);

export const Goals = ({ challenge, won }: { challenge: Challenge; won: number }): VNode => (
  <ol class="challenge-goals" aria-label="Goals">
    {challenge.stars.map(({ text }, star) => (
      <li key={star}>
        <Star isWon={star < won} />
        {text}
        {star < won && <span class="unseen"> (won)</span>}
      </li>
    ))}
  </ol>
);

/** The name of a figure ends in its unit, as in `survivedSeconds`. */
export const figureName = ({ figure }: Daily): string => inWords(figure.replace(/Seconds$/, ''));

export const scoreText = ({ figure }: Daily, score: number): string =>
  /Seconds$/.test(figure)
    ? `${clockText(Math.floor(score))}.${Math.floor((score % 1) * 10)}`
    : `${Math.round(score * 10) / 10}`;
