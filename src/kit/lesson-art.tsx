// The parts that the games' lessons are drawn from.
import type { ComponentChildren, JSX } from 'preact';

export const INK = '#2b1747';
export const GOLD = '#ffc93c';

export interface Place {
  x: number;
  y: number;
  /** A negative size faces the other way. */
  size?: number;
  tilt?: number;
}

export const At = ({ x, y, size = 1, tilt = 0, children }: Place & { children: ComponentChildren }): JSX.Element => (
  <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(${size} ${Math.abs(size)})`}>{children}</g>
);

export const Word = ({ x, y, size = 14, fill = GOLD, children }: Place & { fill?: string; children: string }) => (
  <text x={x} y={y} font-size={size} fill={fill} stroke-width={size / 4} paint-order="stroke" text-anchor="middle">
    {children}
  </text>
);

/** A thick line with an outline. */
export const Stroke = ({ d, colour = '#fff', width = 3 }: { d: string; colour?: string; width?: number }) => (
  <g fill="none">
    <path d={d} stroke-width={width + 3} />
    <path d={d} stroke={colour} stroke-width={width} />
  </g>
);

export const Arrow = (place: Place): JSX.Element => (
  <At {...place}>
    <path d="M-9-3H1V-8L10 0 1 8V3H-9Z" fill="#fff" />
  </At>
);

export const Flight = ({ d }: { d: string }): JSX.Element => <path d={d} fill="none" stroke-dasharray="1 5" />;

export const Bang = (place: Place): JSX.Element => (
  <At {...place}>
    <path d="M0-11 3-4 10-7 6 0 11 6 3 5 0 12-3 5-11 6-6 0-10-7-3-4Z" fill={GOLD} />
  </At>
);

interface Person extends Place {
  shirt: string;
  hair: string;
  skin?: string;
  /** Paths from the feet, for a pose. */
  arms?: string;
  legs?: string;
  /** What is worn or held. */
  children?: ComponentChildren;
}

export const RUNNING = 'M-2-12-9-6-14-8M2-12 8-7 7 0';
export const REACHING = 'M0-23 17-26M0-20 16-19';

/** A big-headed figure, 50 tall, standing at its place and facing right. */
export function Figure({ shirt, hair, skin = '#ffd2a8', arms, legs, children, ...place }: Person): JSX.Element {
  return (
    <At {...place}>
      <Stroke d={legs ?? 'M-3-12-4 0M3-12 4 0'} colour="#5a4a8c" />
      <Stroke d={arms ?? 'M-5-23-11-15M5-23 11-15'} colour={skin} />
      <path d="M-5-27H5L9-10H-9Z" fill={shirt} />
      <circle cy="-37" r="12" fill={skin} />
      <path d="M-12-32C-18-54 14-56 12-40Q2-40-2-45-5-36-12-32Z" fill={hair} />
      <path d="M1-37v2M8-37v2M2-30.5q2.5 1.5 5 0" fill="none" />
      {children}
    </At>
  );
}

/** It shows a number, so that it can have any count of sides. */
export const Die = ({ face, ...place }: Place & { face: number }): JSX.Element => (
  <At {...place}>
    <rect x="-11" y="-11" width="22" height="22" rx="6" fill="#fff" />
    <text y="6" font-size="17" fill={INK} stroke="none" text-anchor="middle">
      {face}
    </text>
  </At>
);
